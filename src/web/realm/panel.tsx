import { Hourglass } from "lucide-react";
import { lazy, type MouseEvent, Suspense, useEffect, useRef } from "react";
import { Link } from "wouter";
import { dateText } from "../../kit/calendar.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { Entries } from "../story/entries.tsx";
import { NextStep } from "../story/next-step.tsx";
import { Prompts } from "../story/prompts.tsx";
import { useBookmark } from "../story/use-bookmark.ts";
import { Waiting } from "../story/waiting.tsx";
import { useLive } from "../table/use-live.ts";
import { distanceTo, nameAt } from "./journey.ts";
import { Leads, type Picking } from "./leads.tsx";
import { Drawn } from "./map/drawn.tsx";
import { growths, landmarks } from "./map/symbols.ts";
import { MarketButton } from "./market.tsx";
import { Now } from "./now.tsx";
import { OfferList } from "./offered.tsx";
import styles from "./panel.module.css";
import { lastPassage } from "./passage.ts";
import { People } from "./people.tsx";
import { Stay } from "./stay.tsx";
import { under, useRealm } from "./use-realm.ts";

const Desk = lazy(() => import("./storyteller/desk.tsx"));

const typical = {
  fields: "corn",
  heath: "gorse",
  forest: "tree",
  hills: "hill",
  mountains: "peak",
  marsh: "reeds",
  lake: "wave",
} as const;

function Heading() {
  const realm = useRealm();
  const { view, storyteller } = useTable();
  const { here, party, spots, land } = realm;
  const icon = spots.find(({ id }) => id === party.spot)?.icon;
  const goal = party.path.at(-1);
  const { now, table } = view.campaign;
  return (
    <header className={styles.heading}>
      <svg viewBox={icon ? "-30 -38 60 58" : "-22 -24 44 42"} aria-hidden>
        <Drawn parts={icon ? landmarks[icon] : growths[typical[land.hexes[party.hex]?.terrain ?? "heath"]]} />
      </svg>
      <div>
        <p className="label">
          <span className="on-phone">{dateText(now.time, table.months)} · </span>
          {goal === undefined ? `${storyteller ? "The party is" : "You are"} at` : `Bound for ${nameAt(realm, goal)}`}
        </p>
        <h2>{here.name}</h2>
        <small className="block">{here.about}</small>
      </div>
    </header>
  );
}

/** The map in words, for anyone who would rather read it or has to. */
function Places({ onPick }: Picking) {
  const realm = useRealm();
  const hoursTo = (hex: string) => realm.routes[hex]?.hours ?? Number.MAX_VALUE;
  return (
    <details className="fold">
      <summary>Known places</summary>
      <ul className="lines" aria-label="Known places">
        {realm.spots
          .toSorted((a, b) => hoursTo(a.hex) - hoursTo(b.hex))
          .map(({ id, name, about, hex, known }) => (
            <li key={id}>
              <button className="line" onClick={() => onPick(hex)}>
                <span className="grow">
                  <b className={known === "unknown" ? "secret-part" : undefined}>{name}</b>
                  <small className="block">
                    {about}
                    {{ seen: "", heard: " · only heard of", unknown: " · unknown to the players" }[known]}
                  </small>
                </span>
                <small>{distanceTo(realm, hex)}</small>
              </button>
            </li>
          ))}
      </ul>
    </details>
  );
}

/** Beside the map: where the party is, what has just happened, and all that it can do there. */
export function Panel(picking: Picking) {
  const { magic, storyteller, me } = useTable();
  const { connection, entries, after } = useLive();
  const { here, party, options } = useRealm();
  const scroller = useRef<HTMLElement>(null);
  useBookmark(scroller);
  useEffect(() => {
    if (after !== null || !connection.reader.following) connection.reader.toEnd().catch(complain);
  }, [connection, after]);

  // Whoever makes a choice wants to see what comes of it.
  const toTop = () => scroller.current?.scrollTo(0, 0);
  const onAnswer = ({ target }: MouseEvent) => {
    if ((target as Element).closest("button:not([aria-haspopup], [aria-expanded], [title='Show the way'])")) toTop();
  };
  const inspected = storyteller && picking.picked;
  useEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [party.hex, inspected]);

  const rest = [...under(options, "travel/"), ...under(options, "camp/")];
  const business = [...under(options, "sell-spoils"), ...under(options, "pay-off/")];
  return (
    <section ref={scroller} className={classes("stack", styles.panel)} aria-label="Where you are" tabIndex={0}>
      <Suspense>{storyteller && <Desk picked={picking.picked} />}</Suspense>
      <Heading />
      <div className={classes("stack tight", styles.passage)} role="log" aria-label="The latest" aria-live="polite">
        <Entries entries={lastPassage(entries)} />
      </div>
      <div className="stack" role="presentation" onClick={onAnswer}>
        <Waiting />
        <Prompts />
        {magic && <magic.Prompts />}
        <Now />
        <NextStep />
        {here.news !== "" && <p className="callout small">{here.news}</p>}
        {here.people.length > 0 && party.doing === "roaming" && me.role !== "spectator" && (
          <div className="row fill">
            <Opener title="Stay a while" dialog={<Stay />}>
              <Hourglass /> Stay a while
            </Opener>
            <MarketButton />
          </div>
        )}
        <OfferList options={business} />
        <People />
        <Leads {...picking} />
        {rest.length > 0 && (
          <section className="stack tight" aria-label="Where to go">
            <h3 className="label">Where to go</h3>
            <OfferList options={rest} />
          </section>
        )}
      </div>
      <Places {...picking} />
      <Link href="/" className="button quiet">
        Read the whole story, or say something
      </Link>
    </section>
  );
}
