import { X } from "lucide-react";
import { type Foe, MOST_TEXT, type Place } from "../../../documents/adventures/format.ts";
import { treasureFrom, treasureLine } from "../../../documents/adventures/plain-lines.ts";
import { countOf } from "../../../documents/modules/counts.ts";
import * as field from "../../../kit/fields.ts";
import { singular } from "../../../kit/nouns.ts";
import { named, sameName } from "../../../kit/phrase.ts";
import { refuse } from "../../../kit/refusal.ts";
import { LongText, Text } from "../../../kit/ui/fields.tsx";
import type { Opened } from "../use-shelf.ts";
import { LeafForm, useLeafDraft } from "./leaf.tsx";
import styles from "./place-form.module.css";
import { useCreatures } from "./use-creatures.ts";

interface TypedFoe {
  readonly name: string;
  readonly count: string;
  readonly printed: string;
}

const noFoe: TypedFoe = { name: "", count: "", printed: "" };

/** `H3` follows `H2`, and `5` follows `4a`. */
function keyAfter(last?: Place): string {
  const [, letters = "", number] = /^(\D*)(\d+)[a-z]?$/i.exec(last?.key ?? "0") ?? [];
  return number === undefined ? "" : `${letters}${Number(number) + 1}`;
}

const typedFrom = (old: Place | undefined, last: Place | undefined) => ({
  key: old ? (old.key ?? "") : keyAfter(last),
  name: old?.name ?? "",
  section: (old ?? last)?.section ?? "",
  text: old?.text ?? "",
  notes: old?.notes ?? "",
  foes: (old?.foes ?? []).map(({ name, count = 1, printed = "" }): TypedFoe => ({
    name,
    count: String(count),
    printed,
  })),
  treasure: (old?.treasure ?? []).map(treasureLine).join("\n"),
});

function countFrom({ name, count }: TypedFoe): Foe["count"] {
  const typed = count.trim() || "1";
  const read = /^\d+ ?[-–] ?\d+$/.test(typed) ? countOf(typed).count : /^\d+$/.test(typed) ? Number(typed) : typed;
  const isSound =
    typeof read === "number" ? read >= 1 && read <= 100 : /d/i.test(read) && field.notation.safeParse(read).success;
  return isSound ? read : refuse("invalid", `How many of ${name}? Give a number up to 100, or dice such as 2d4.`);
}

/** A place is written on this one page. What the page does not show, such as its traps, stays as it is. */
export function PlaceForm({ booklet, old }: { booklet: Opened; old?: Place }) {
  const { places } = booklet.adventure;
  const creatures = useCreatures(booklet);
  const draft = useLeafDraft(booklet.id, "places", old, typedFrom(old, places.at(-1)));
  const { typed, set } = draft;
  const given = (text: string) => text.trim() || undefined;
  const sections = places.flatMap(({ section }) => section ?? []);

  const entry = () => ({
    ...old,
    name: given(typed.name) ?? `Room ${given(typed.key) ?? refuse("invalid", "Give it a key or a name.")}`,
    key: given(typed.key),
    section: given(typed.section),
    text: given(typed.text),
    notes: given(typed.notes),
    foes: typed.foes
      .filter(({ name }) => given(name))
      .map((foe) => ({
        ...named(old?.foes ?? [], foe.name),
        name: foe.name.trim(),
        count: countFrom(foe),
        printed: given(foe.printed),
      })),
    treasure: typed.treasure
      .split("\n")
      .filter(given)
      .map((line) => old?.treasure?.find((each) => treasureLine(each) === line) ?? treasureFrom(line)),
  });
  // There is always an empty row, so that nothing has to be tapped to add one.
  const rows = typed.foes.at(-1)?.name === "" ? typed.foes : [...typed.foes, noFoe];

  return (
    <LeafForm booklet={booklet} part="places" {...{ old, draft, entry }}>
      <div className={styles.pair}>
        <Text label="Key" maxLength={40} value={typed.key} onChange={(key) => set({ key })} />
        <Text label="Name" maxLength={80} autoFocus={!old} value={typed.name} onChange={(name) => set({ name })} />
      </div>
      <LongText
        label="Read aloud"
        className={styles.writing}
        grows
        maxLength={MOST_TEXT}
        value={typed.text}
        onChange={(text) => set({ text })}
      />
      <LongText
        label="Secret notes"
        hint="Dice such as 2d6 roll with a tap, and “room 6” opens that room."
        className={styles.writing}
        grows
        maxLength={MOST_TEXT}
        value={typed.notes}
        onChange={(notes) => set({ notes })}
      />
      {rows.map((foe, index) => {
        const change = (fields: Partial<TypedFoe>) => set({ foes: rows.with(index, { ...foe, ...fields }) });
        const kind = named(old?.foes ?? [], foe.name)?.kind ?? foe.name;
        const isUnknown =
          given(kind) !== undefined &&
          !creatures.some((each) => sameName(each, kind) || sameName(each, singular(kind)));
        return (
          <div key={index} className="stack tight" role="group" aria-label={`Foe ${index + 1}`}>
            <div className={styles.foe}>
              <Text
                label={index === 0 ? "Foe" : "Another foe"}
                maxLength={80}
                suggestions={creatures}
                value={foe.name}
                onChange={(name) => change({ name })}
              />
              <Text
                label="How many"
                placeholder="1, or 2d4"
                value={foe.count}
                onChange={(count) => change({ count })}
              />
              {index < rows.length - 1 && (
                <button
                  type="button"
                  className="icon"
                  aria-label={`Take out ${foe.name}`}
                  onClick={() => set({ foes: rows.toSpliced(index, 1) })}
                >
                  <X />
                </button>
              )}
            </div>
            {(isUnknown || foe.printed !== "") && (
              <Text
                label="Statistics, as printed"
                hint={
                  isUnknown && creatures.length > 0
                    ? "Neither the Library nor this booklet has a creature of just that name."
                    : undefined
                }
                maxLength={5000}
                value={foe.printed}
                onChange={(printed) => change({ printed })}
              />
            )}
          </div>
        );
      })}
      <LongText
        label="Treasure"
        hint="One to a line, such as “40 gold”, “2 torches” or “Ruby, worth 50 gold”."
        rows={2}
        grows
        value={typed.treasure}
        onChange={(treasure) => set({ treasure })}
      />
      <Text
        label="Section"
        hint="Such as the level that it is on."
        maxLength={80}
        suggestions={sections}
        value={typed.section}
        onChange={(section) => set({ section })}
      />
    </LeafForm>
  );
}
