import { Fragment } from "react";
import { Link } from "wouter";
import type { Foe, Table } from "../../../documents/adventures/format.ts";
import { isPlain, linesOf, rangeText, rowsFrom } from "../../../documents/adventures/plain-lines.ts";
import { happeningsOf } from "../../../documents/adventures/walk.ts";
import { listed, sameName, sentences } from "../../../kit/phrase.ts";
import { messageOf } from "../../../kit/ui/api.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { classes } from "../../../kit/ui/classes.ts";
import { LongText, Text, Tick } from "../../../kit/ui/fields.tsx";
import { effectWords } from "../booklet/words.ts";
import { LeafForm, type LeafProps, LeafTools, NewLeaf, NoLeaf, useLeafDraft } from "../keyed/leaf.tsx";
import { useTold } from "../keyed/told.tsx";
import { useCreatures } from "../keyed/use-creatures.ts";
import type { Opened } from "../use-shelf.ts";
import styles from "./tables.module.css";
import { RollButtons } from "./tables.tsx";

export function TableList({ booklet }: { booklet: Opened }) {
  const { tell, told } = useTold();
  const { tables } = booklet.adventure;
  return (
    <Chapter title="Tables" tools={<NewLeaf booklet={booklet} part="tables" />}>
      {tables.length === 0 && <small>Wandering foes, rumours and whatever else is left to the dice.</small>}
      <ul className="lines">
        {tables.map(({ name }, index) => (
          <li key={index} className={classes("row nowrap", styles.listedTable)}>
            <Link href={`/tables/${index}`} className="grow">
              {name}
            </Link>
            <RollButtons of={{ booklet: booklet.id, table: name }} tell={tell} />
          </li>
        ))}
      </ul>
      {told}
    </Chapter>
  );
}

export function TableLeaf({ booklet, index, editing }: LeafProps) {
  const { tell, told } = useTold();
  const table = booklet.adventure.tables[index];
  if (editing && (!table || isPlain(table))) return <TableForm booklet={booklet} old={table} />;
  if (!table) return <NoLeaf booklet={booklet} />;
  const { name, dice, rows } = table;
  // A script names its tables, and its own editor keeps those links whole.
  const isScripted = !isPlain(table) || namesDrawn(booklet).some((each) => sameName(each, name));
  return (
    <>
      <LeafTools edit={isScripted ? `/edit/tables/${index}` : `/tables/${index}/edit`} />
      <div className="row">
        <h2 className="page-title grow">
          {name} <small>{dice}</small>
        </h2>
        <RollButtons of={{ booklet: booklet.id, table: name }} tell={tell} />
      </div>
      {told}
      <div className={styles.rows}>
        {rows.map((row, at) => (
          <Fragment key={at}>
            <b>{rangeText(row) || (row.weight === undefined ? "•" : `× ${row.weight}`)}</b>
            <p>{sentences(row.text ?? row.say, effectWords(row)) || foesText(row.foes) || "Nothing."}</p>
          </Fragment>
        ))}
      </div>
    </>
  );
}

const namesDrawn = ({ adventure }: Opened) =>
  Object.values(happeningsOf(adventure))
    .flat(2)
    .flatMap(({ consequences }) => consequences.flatMap(([, { draw }]) => draw ?? []));

const foesText = (foes: readonly Foe[] = []) =>
  listed(foes.map(({ name, count = 1 }) => (count === 1 ? name : `${name} × ${count}`)));

function TableForm({ booklet, old }: { booklet: Opened; old?: Table }) {
  const creatures = useCreatures(booklet);
  const draft = useLeafDraft(booklet.id, "tables", old, {
    name: old?.name ?? "",
    lines: old ? linesOf(old) : "",
    wandering: old?.wandering ?? false,
  });
  const { typed, set } = draft;
  const read = () => rowsFrom(typed.lines, creatures, old);
  function summary() {
    try {
      const { dice, rows } = read();
      const foes = foesText(rows.flatMap((row) => row.foes ?? []));
      return sentences(
        dice === undefined ? "Each line is as likely as the next." : `It is rolled with ${dice}.`,
        foes && `It can bring in ${foes}.`,
      );
    } catch (error) {
      return typed.lines.trim() === "" ? "" : messageOf(error);
    }
  }
  const entry = () => ({ name: typed.name, section: old?.section, wandering: typed.wandering, ...read() });
  return (
    <LeafForm booklet={booklet} part="tables" {...{ old, draft, entry }}>
      <Text
        label="Name"
        required
        maxLength={80}
        autoFocus={!old}
        value={typed.name}
        onChange={(name) => set({ name })}
      />
      <LongText
        label="Its lines"
        hint="One result to a line, with its numbers or with none. Creatures that are counted come into the scene."
        placeholder={"1-3: 2d4 goblins\n4-5: an ogre, singing\n6: The torch gutters"}
        rows={8}
        grows
        value={typed.lines}
        onChange={(lines) => set({ lines })}
      />
      <small>{summary()}</small>
      <Tick
        label="Its foes wander"
        hint="It is then on the cards of the places."
        value={typed.wandering}
        onChange={(wandering) => set({ wandering })}
      />
    </LeafForm>
  );
}
