import { Link } from "wouter";
import { forget, type Remembered, useRemembered } from "../shared/remembered.ts";
import { SeatLinks } from "./seat-links.tsx";
import { Porch } from "./porch.tsx";

export interface Loss {
  readonly seat: Remembered;
  readonly deleted: boolean;
}

/** A link that has never shown this browser its table. */
export const isUntried = ({ campaignName }: Remembered): boolean => campaignName === undefined;

function wordsFor({ seat, deleted }: Loss): [string, string] {
  if (deleted)
    return [
      "This campaign has been deleted",
      `${seat.campaignName ?? "It"} is no longer on this server. Only its host can say whether a copy was kept.`,
    ];
  if (isUntried(seat))
    return [
      "This link does not open a seat",
      "It may be cut short, so copy the whole of it. If its seat has a newer link, ask the Storyteller for that.",
    ];
  return [
    "This link no longer opens a seat",
    "The seat was removed or given a new link. Ask the Storyteller for the new one, or for the invitation.",
  ];
}

/** Says why the server turned a link away. */
export function NoSeat(loss: Loss) {
  const { seat, deleted } = loss;
  const [heading, text] = wordsFor(loss);
  const others = useRemembered().filter(({ key, campaign }) => campaign === seat.campaign && key !== seat.key);
  return (
    <Porch>
      <h1>{heading}</h1>
      <p>{text}</p>
      {!isUntried(seat) && (
        <Link href="~/" className="button" onClick={() => forget(seat.key)}>
          Forget this seat
        </Link>
      )}
      {!deleted && others.length > 0 && (
        <section className="stack tight">
          <h2 className="label">You already have a seat</h2>
          <SeatLinks seats={others} />
        </section>
      )}
    </Porch>
  );
}
