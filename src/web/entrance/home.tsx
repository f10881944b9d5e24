import { ChevronRight } from "lucide-react";
import { lazy } from "react";
import { Link } from "wouter";
import { useStored } from "../../kit/ui/stored.ts";
import { type Remembered, tableOf, useRemembered } from "../shared/remembered.ts";
import { Porch } from "./porch.tsx";

const Shelf = lazy(() => import("../adventure/shelf.tsx"));

export const SeatLinks = ({ seats }: { seats: readonly Remembered[] }) => (
  <ul className="list">
    {seats.map((seat) => (
      <li key={seat.key}>
        <Link href={`~${tableOf(seat)}`} className="list-row">
          <span className="grow">
            <b>{seat.campaignName ?? "A campaign"}</b>
            {seat.seatName !== undefined && <small>as {seat.seatName}</small>}
          </span>
          <ChevronRight />
        </Link>
      </li>
    ))}
  </ul>
);

export function Home() {
  const seats = useRemembered();
  const [hostKey] = useStored("host-key", "");
  return (
    <Porch>
      {hostKey === "" ? (
        <h1>{seats.length > 0 ? "Your campaigns" : "A game table that knows the rules"}</h1>
      ) : (
        <>
          <Shelf hostKey={hostKey} />
          {seats.length > 0 && <h2>Your campaigns</h2>}
        </>
      )}
      {seats.length > 0 && <SeatLinks seats={seats} />}
      <p className="muted">
        To join a campaign, open the invitation that your Storyteller sends you.
        {hostKey === "" && " To start one, open the host’s link, which the server prints when it starts."}
      </p>
      <div className="row">
        {hostKey !== "" && (
          <Link href="/host" className="button">
            Start a campaign
          </Link>
        )}
        <Link href="/rules" className="button">
          Read the rules
        </Link>
        <Link href="/odds" className="button">
          Work out odds
        </Link>
      </div>
    </Porch>
  );
}
