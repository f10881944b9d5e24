import { namesOf } from "../../../../src/kit/phrase.ts";
import { Choice, LongText, optionsNamed, Text } from "../../../../src/kit/ui/fields.tsx";
import { useShelf } from "../../../../src/kit/ui/library/use-shelf.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import type { ConvertedItem } from "../../adnd/conversion.ts";
import type { Content, GearEntry } from "../../content-schema.ts";
import { describeMagic } from "../gear/describe.ts";
import { spellFigures } from "../magic/words.ts";
import { Beside } from "./beside.tsx";
import { corrected, type Correcting } from "./corrections.ts";
import { Outcomes, shelved } from "./outcomes.tsx";

const fieldsOf = ({ entry: { name, text, like = "", magic } }: ConvertedItem) => ({
  name,
  text,
  like,
  plus: String(magic?.plus ?? ""),
  charges: String(magic?.charges ?? ""),
});

/** The library's entry for a magic item, with its corrections. */
export function correctedItem(item: ConvertedItem, changed?: object): GearEntry {
  const { name, text, like, plus, charges } = { ...fieldsOf(item), ...changed };
  const numberIn = (typed: string, label: string) => (typed.trim() ? wholeFrom(typed, label) : undefined);
  const magic = { ...item.entry.magic, plus: numberIn(plus, "Plus"), charges: numberIn(charges, "Charges") };
  return { ...item.entry, name, text, like: like || undefined, magic };
}

interface Props {
  readonly item: ConvertedItem;
  readonly library: Content;
  readonly correcting: Correcting;
}

export function ItemForm({ item, library, correcting }: Props) {
  const shelf = useShelf();
  const [, field] = corrected(fieldsOf(item), correcting);
  const { spells = [], bonuses, consumed } = item.entry.magic ?? {};
  const kinds = library.gear.filter(({ weapon, armor, shield }) => weapon ?? armor ?? shield);
  const options = [{ value: "", label: "Neither" }, ...optionsNamed(namesOf(kinds))];
  const save = {
    label: "Save to the library",
    run: () =>
      shelf.save({ kind: "gear", entry: correctedItem(item, correcting.changed), shared: false }).then(shelved),
  };
  const applied = [
    ...describeMagic({ bonuses }),
    ...spells.flatMap((spell) =>
      spell.effects[0]?.kind === "narrate" ? [] : `${spell.name}. ${spellFigures(spell, { inItem: true })}`,
    ),
  ];
  return (
    <Outcomes main={save} onDone={correcting.onSaved}>
      <div className="stack tight">
        <Beside source={item.sources.name}>
          <Text label="Name" required maxLength={80} {...field("name")} />
        </Beside>
        <Beside source={item.sources.magic}>
          <div className="grid narrow">
            {!consumed && <Choice label="Weapon or armor" options={options} {...field("like")} />}
            {!consumed && <Text label="Plus" {...field("plus")} />}
            {!consumed && spells.length > 0 && (
              <Text label="Charges" inputMode="numeric" placeholder="No limit" {...field("charges")} />
            )}
            {consumed && <p>A {consumed}, which is used once.</p>}
          </div>
        </Beside>
      </div>
      {applied.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <LongText label="What it does" hint="You play whatever is not listed above." {...field("text")} />
      {shelf.question}
    </Outcomes>
  );
}
