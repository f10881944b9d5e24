import { useState } from "react";
import type { Content } from "../../../../games/roa/content.ts";
import { abilities, type Abilities } from "../../../../games/roa/rules/abilities.ts";
import { draftOf } from "../../../../importers/adnd/characters/draft.ts";
import type { ConvertedCharacter } from "../../../../importers/index.ts";
import { capitalise } from "../../../../kernel/phrase.ts";
import { wholeFrom } from "../../../shared/numbers.ts";
import { useTable } from "../../../table/context.ts";
import { LongText, Text } from "../../../ui/fields.tsx";
import { coinsOf, copperIn, Money } from "../../../ui/money.tsx";
import { filled, Pairs, type Pair } from "../../../ui/pairs.tsx";
import { Beside } from "./beside.tsx";
import { Outcomes } from "./outcomes.tsx";
import { useTyped } from "./use-typed.ts";

const pairsOf = (numbers: Readonly<Record<string, number>>): readonly Pair[] =>
  Object.entries(numbers).map(([name, value]) => ({ name, value: String(value) }));

const numbersOf = (pairs: readonly Pair[]) =>
  Object.fromEntries(filled(pairs).map(({ name, value }) => [name, wholeFrom(value, name)]));

export function CharacterForm({ character, library }: { character: ConvertedCharacter; library: Content }) {
  const { send } = useTable();
  const { name, calling, armor, health, text: notes } = character;
  const [{ draft, sources }] = useState(() => draftOf(character, library));
  const [typed, field] = useTyped({ name, calling, armor, health, notes, ...character.abilities });
  const [skills, setSkills] = useState(pairsOf(draft.skills));
  const [gear, setGear] = useState(pairsOf(draft.gear));
  const [coins, setCoins] = useState(coinsOf(draft.purse));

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
  const join = { label: "Join the party", run: () => send({ type: "roa.create-character", ...fixed() }) };
  const save = {
    label: "Save as ready-made",
    run: () => send({ type: "save-entry", kind: "characters", entry: fixed() }),
    done: `${typed.name} is in the library, for a player to choose.`,
  };
  return (
    <Outcomes main={join} other={save}>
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
            onChange={setSkills}
          />
        </Beside>
        <Beside source={sources.gear}>
          <Pairs
            legend="Gear"
            labels={["Item", "Count"]}
            suggestions={library.gear.map((item) => item.name)}
            fresh="1"
            pairs={gear}
            onChange={setGear}
          />
        </Beside>
        <Beside source={sources.purse}>
          <Money label="Purse" value={coins} onChange={setCoins} />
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
    </Outcomes>
  );
}
