import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { FoundCreature, FoundPlace, FoundTable } from "../../documents/modules/reading.ts";
import { counted } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import { CheckThis, Doubts } from "./doubts.tsx";
import styles from "./findings.module.css";
import { PlaceRow } from "./place-row.tsx";
import { useReview } from "./review.ts";

const AT_ONCE = 60;

/** Shows a long list a stretch at a time. */
export function Some<Each>({
  of,
  step = AT_ONCE,
  children,
}: {
  of: readonly Each[];
  step?: number;
  children: (some: readonly Each[]) => ReactNode;
}) {
  const [shown, setShown] = useState(step);
  return (
    <>
      {of.length > 0 && children(of.slice(0, shown))}
      {of.length > shown && (
        <button onClick={() => setShown(shown + step)}>Show more of the other {of.length - shown}</button>
      )}
    </>
  );
}

export const PlaceList = ({ places }: { places: readonly FoundPlace[] }) => (
  <ul className={styles.places} aria-label="Places">
    {places.map((place) => (
      <PlaceRow key={place.start} place={place} />
    ))}
  </ul>
);

/** One section at a time, which follows the page that is open. */
export function Places() {
  const { reading, at, turnTo } = useReview();
  const [last, setLast] = useState(0);
  if (at >= 0 && at !== last) setLast(at);
  const sections: [FoundPlace, ...FoundPlace[]][] = [];
  for (const place of reading.places) {
    const open = sections.at(-1);
    if (open && open.length < AT_ONCE && (open[0].section === place.section || reading.places.length <= 12))
      open.push(place);
    else sections.push([place]);
  }
  const shown = sections.find((places) => places.some(({ end }) => end > last)) ?? sections.at(-1);
  if (!shown)
    return <p className="empty">No keyed places were found. Select a room’s title in the text, and make it a place.</p>;
  return (
    <>
      {sections.length > 1 && (
        <select
          className={classes("quiet", styles.section)}
          aria-label="Section"
          value={shown[0].start}
          onChange={({ target }) => turnTo(Number(target.value))}
        >
          {sections.map((places) => (
            <option key={places[0].start} value={places[0].start}>
              {places[0].section ?? "No section"}, {counted(places.length, "place")}
            </option>
          ))}
        </select>
      )}
      <PlaceList places={shown} />
    </>
  );
}

function TableCard({ table }: { table: FoundTable }) {
  const { turnTo, correct } = useReview();
  const { start, end, name, dice, rows, doubts } = table;
  return (
    <article className={classes("stack tight", styles.card)} aria-label={name}>
      <div className="spread">
        <h3>
          <Dices /> {name}
        </h3>
        {doubts.length > 0 ? <CheckThis /> : <small>{dice.toUpperCase()}</small>}
      </div>
      <dl className={styles.rows}>
        {rows.slice(0, 6).map(({ from, to, text }, at) => (
          <div key={at}>
            <dt>{from === to ? from : `${from}–${to}`}</dt>
            <dd className="clip">{text}</dd>
          </div>
        ))}
      </dl>
      {rows.length > 6 && <small>and {rows.length - 6} more</small>}
      <Doubts doubts={doubts} />
      <div className="row tight">
        <button className="quiet on-desk" onClick={() => turnTo(start)}>
          Show in the text
        </button>
        <button className="quiet" onClick={() => correct({ start, end, is: "no-table" })}>
          Not a table
        </button>
      </div>
    </article>
  );
}

export const Tables = ({ tables }: { tables: readonly FoundTable[] }) => (
  <Some of={tables}>
    {(some) => (
      <div className={styles.cards}>
        {some.map((table) => (
          <TableCard key={`${table.start} ${table.name}`} table={table} />
        ))}
      </div>
    )}
  </Some>
);

function Creature({ creature: { name, printed, imported, start } }: { creature: FoundCreature }) {
  const { turnTo } = useReview();
  return (
    <li>
      <button className="list-row" onClick={() => turnTo(start)}>
        <Emblem kind="creature" name={name} />
        <span className="grow">
          <b>{name}</b>
          {imported && <span className="block small">{imported.figures}</span>}
          <small>{printed}</small>
          {imported?.doubts.map((doubt) => (
            <small key={doubt} className={styles.guess}>
              {doubt}
            </small>
          ))}
        </span>
      </button>
    </li>
  );
}

export function Creatures() {
  const { creatures, entries } = useReview().reading;
  return (
    <>
      {creatures.length === 0 && (
        <p className="empty">No statistics were found. Select a creature’s name in the text, and make it a foe.</p>
      )}
      <Some of={creatures}>
        {(some) => (
          <ul className="list" aria-label="Creatures">
            {some.map((creature) => (
              <Creature key={creature.name} creature={creature} />
            ))}
          </ul>
        )}
      </Some>
      {entries.length > 0 && <h3>Spells and magic items, for the library</h3>}
      <Some of={entries}>
        {(some) => (
          <ul className="bullets">
            {some.map(({ entry, doubts }, at) => (
              <li key={at}>
                {entry.name} <small className={styles.guess}>{doubts.join(" ")}</small>
              </li>
            ))}
          </ul>
        )}
      </Some>
    </>
  );
}
