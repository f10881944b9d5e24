import { useState } from "react";
import { Link } from "wouter";
import type { Place } from "../../../documents/adventures/format.ts";
import { COINS, handleOf } from "../../../documents/adventures/places.ts";
import { plural } from "../../../kit/nouns.ts";
import { counted, listed } from "../../../kit/phrase.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { classes } from "../../../kit/ui/classes.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { Tools } from "../booklet/tools.tsx";
import { TableList } from "../tables/table-leaf.tsx";
import type { Opened } from "../use-shelf.ts";
import cardStyles from "./card.module.css";
import styles from "./contents.module.css";
import { visitAt } from "./keys.ts";
import { NewLeaf, useLeafDraft } from "./leaf.tsx";
import { Levels } from "./levels.tsx";
import { PageList } from "./pages.tsx";

/** A booklet with more places than this opens with its sections shut. */
const MOST_OPEN = 60;

/** A keyed booklet's first page. */
export function Contents({ booklet }: { booklet: Opened }) {
  const { places } = booklet.adventure;
  const numbered = [...places.entries()];
  const sections = [...new Set(places.map(({ section }) => section))].map(
    (name) => [name, numbered.filter(([, { section }]) => section === name)] as const,
  );
  return (
    <div className="stack" data-part="booklet">
      <Tools booklet={booklet} />
      <Levels booklet={booklet} />
      <Chapter
        title="Places"
        tools={<NewLeaf booklet={booklet} part="places" className={places.length === 0 ? "primary" : "quiet"} />}
      >
        {places.length === 0 && (
          <small>Each is one page: what is read aloud, your notes, its foes and its treasure.</small>
        )}
        {sections.map(([name, entries]) => (
          <Section
            key={name ?? ""}
            {...{ booklet, name, entries }}
            shut={sections.length > 1 && places.length > MOST_OPEN}
          />
        ))}
      </Chapter>
      <TableList booklet={booklet} />
      <PageList booklet={booklet} />
    </div>
  );
}

interface Props {
  readonly booklet: Opened;
  readonly name?: string;
  readonly entries: readonly (readonly [number, Place])[];
  readonly shut: boolean;
}

function Section({ booklet, name, entries, shut }: Props) {
  const [open, setOpen] = useState(!shut);
  const list = open && (
    <ul className="list">
      {entries.map(([index, place]) => (
        <Row key={index} {...{ booklet, index, place }} />
      ))}
    </ul>
  );
  if (name === undefined && !shut) return list;
  return (
    <details
      className={classes("fold", styles.section)}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <b>{name ?? "Other places"}</b> {counted(entries.length, "place")}
      </summary>
      {list}
    </details>
  );
}

function Row({ booklet, index, place }: { booklet: Opened; index: number; place: Place }) {
  const { key, name, foes = [], treasure = [], doubts = [] } = place;
  const { entered, taken = [], foes: bands } = visitAt(useTable(), { booklet: booklet.id, place: handleOf(place) });
  const { isDrafted } = useLeafDraft(booklet.id, "places", place, {});
  const stocked = Object.values(bands);
  const killed = stocked.reduce((sum, { count, standing }) => sum + count - standing.length, 0);
  const isCleared = killed > 0 && stocked.every(({ standing }) => standing.length === 0);
  const gone = treasure.filter(({ name: thing = COINS }) => taken.includes(thing)).length;
  const facts = [
    foes.length > 0 &&
      `${listed(foes.map(({ name: foe, count = 1 }) => (count === 1 ? foe : `${count} ${plural(foe)}`)))}${isCleared ? ", beaten" : killed > 0 ? `, ${killed} beaten` : ""}`,
    treasure.length > 0 &&
      (gone === 0 ? "Treasure" : gone === treasure.length ? "Treasure taken" : "Some treasure taken"),
  ].filter(Boolean);
  return (
    <li>
      <Link href={`/places/${index}${isDrafted ? "/edit" : ""}`} className={classes("list-row", styles.place)}>
        {key !== undefined && <span className={cardStyles.key}>{key}</span>}{" "}
        <span className="grow">
          {name} {facts.length > 0 && <small>{facts.join(" · ")}</small>}
        </span>
        {isDrafted && <span className="badge">Not saved</span>}
        {doubts.length > 0 && (
          <span className="badge" data-tone="feat">
            {counted(doubts.length, "doubt")}
          </span>
        )}
        {entered && (
          <span className="badge" data-tone="good">
            Seen
          </span>
        )}
      </Link>
    </li>
  );
}
