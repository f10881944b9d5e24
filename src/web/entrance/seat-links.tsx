import { ChevronRight } from "lucide-react";
import { Link } from "wouter";
import { type Remembered, tableOf } from "../shared/remembered.ts";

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
