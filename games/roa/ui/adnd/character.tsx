import { useRef, useState } from "react";
import { capitalise } from "../../../../src/kit/phrase.ts";
import { LongText, Text } from "../../../../src/kit/ui/fields.tsx";
import { useShelf } from "../../../../src/kit/ui/library/use-shelf.tsx";
import { coinsOf, copperIn, Money } from "../../../../src/kit/ui/money.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { filled, type Pair, Pairs } from "../../../../src/kit/ui/pairs.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { draftOf } from "../../adnd/characters/draft.ts";
import type { ConvertedCharacter } from "../../adnd/conversion.ts";
import type { Content } from "../../content-schema.ts";
import { abilities, type Abilities } from "../../rules/abilities.ts";
import { Beside } from "./beside.tsx";
import { corrected, type Correcting } from "./corrections.ts";
import { Outcomes } from "./outcomes.tsx";

const pairsOf = (numbers: Readonly<Record<string, number>>): readonly Pair[] =>
  Object.entries(numbers).map(([name, value]) => ({ name, value: String(value) }));

const numbersOf = (pairs: readonly Pair[]) =>
  Object.fromEntries(filled(pairs).map(({ name, value }) => [name, wholeFrom(value, name)]));

interface Props {
  readonly character: ConvertedCharacter;
  readonly library: Content;
  readonly correcting: Correcting;
}

export function CharacterForm({ character, library, correcting }: Props) {
  const { send } = useTable();
  const shelf = useShelf();
  const stored = useRef(new Set<string>());
  const { name, calling, armor, health, text: notes } = character;
  const [{ draft, items, sources }] = useState(() => draftOf(character, library));
  const scores = Object.fromEntries(abilities.map((each) => [each, String(character.abilities[each])])) as Record<
    keyof Abilities,
    string
  >;
  const lists = { skills: pairsOf(draft.skills), gear: pairsOf(draft.gear), coins: coinsOf(draft.purse) };
  const [typed, field] = corrected(
    { name, calling, notes, armor: String(armor), health: String(health), ...scores, ...lists },
    correcting,
  );
  const { skills, gear, coins } = typed;

  const fixed = () => ({
    name: typed.name,
    calling: typed.calling,
    notes: typed.notes,
    abilities: Object.fromEntries(
      abilities.map((each) => [each, wholeFrom(typed[each], capitalise(each))]),
    ) as Abilities,
    armor: wholeFrom(typed.armor, "Armor"),
    health: wholeFrom(typed.health, "Health"),
    skills: numbersOf(skills),
    gear: numbersOf(gear),
    purse: copperIn(coins),
    spells: draft.spells,
  });
  /** Gear gets its rules from the library, so the magic items go there first. */
  async function withItems(shared: boolean) {
    const whole = fixed();
    const lacking = items.filter((item) => item.name in whole.gear && !stored.current.has(item.name));
    if (lacking.length > 0)
      await send({ type: "save-entries", entries: lacking.map((entry) => ({ kind: "gear", entry, shared })) });
    for (const item of lacking) stored.current.add(item.name);
    return whole;
  }
  const join = {
    label: "Join the party",
    run: async () => send({ type: "roa.create-character", ...(await withItems(false)) }),
  };
  const save = {
    label: "Save as ready-made",
    run: () =>
      withItems(true)
        .then((entry) => shelf.save({ kind: "characters", entry, shared: true }))
        .then((saved) => `${saved} is in the library, for a player to choose.`),
  };
  return (
    <Outcomes main={join} other={save} onDone={correcting.onSaved}>
      <div className="stack tight">
        {(["name", "calling", ...abilities, "armor", "health"] as const).map((key) => (
          <Beside key={key} source={sources[key]}>
            <Text label={capitalise(key)} required={key !== "calling"} maxLength={80} {...field(key)} />
          </Beside>
        ))}
        <Beside source={sources.skills}>
          <Pairs
            legend="Skills"
            labels={["Skill", "Rating"]}
            suggestions={library.skills.map((skill) => skill.name)}
            pairs={skills}
            onChange={field("skills").onChange}
          />
        </Beside>
        <Beside source={sources.gear}>
          <Pairs
            legend="Gear"
            labels={["Item", "Count"]}
            suggestions={library.gear.map((item) => item.name)}
            fresh="1"
            pairs={gear}
            onChange={field("gear").onChange}
          />
        </Beside>
        <Beside source={sources.purse}>
          <Money label="Purse" {...field("coins")} />
        </Beside>
        {character.spells.length > 0 && (
          <Beside source={sources.spells}>
            <p>
              <b>Spells known:</b> {draft.spells.join(", ") || "none"}
            </p>
          </Beside>
        )}
      </div>
      <LongText label="Notes" {...field("notes")} />
      {shelf.question}
    </Outcomes>
  );
}
