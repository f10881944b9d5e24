import { capitalise } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { LongText, Text } from "../../../../src/kit/ui/fields.tsx";
import { countSoFar, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { filled, type Pair } from "../../../../src/kit/ui/pairs.tsx";
import { useNewcomerDraft } from "../../../../src/kit/ui/sheet/newcomer-draft.ts";
import { asKnown } from "../../character/magic.ts";
import { ratedAt, untrained } from "../../character/skills.ts";
import type { Content } from "../../content-schema.ts";
import { abilities, type Abilities, averageAbilities } from "../../rules/abilities.ts";
import { blankSheet, type Sheet } from "../../sheet.ts";
import { SpellPicks } from "../magic/finder.tsx";
import { useJoinLabel } from "./allowed.ts";
import { ManaWarning } from "./first-spells.tsx";
import { GearPairs, numbersFrom, SkillPairs } from "./typed-lists.tsx";

const blank = {
  name: "",
  calling: "",
  age: "",
  purse: "",
  notes: "",
  abilities: { strength: "10", dexterity: "10", constitution: "10", appearance: "10", power: "10" },
  skills: [{ name: "", value: "" }] as readonly Pair[],
  gear: [{ name: "", value: "1" }] as readonly Pair[],
  spells: [] as readonly string[],
};

/** As much of a sheet as mana depends on, from a form that may be half filled in. */
function sketchOf(draft: typeof blank, library: Content): Sheet {
  const sheet = blankSheet({ ...averageAbilities, power: countSoFar(draft.abilities.power) });
  const skills = filled(draft.skills).map(({ name, value }) => ratedAt(sheet, untrained(name), countSoFar(value)));
  return {
    ...sheet,
    skills,
    spells: library.spells
      .filter(({ name }) => draft.spells.includes(name))
      .map((spell) => asKnown({ ...sheet, skills }, spell)),
  };
}

export default function Typed({ library }: { library: Content }) {
  const { draft, set, join } = useNewcomerDraft("typed", blank);
  const field = (key: "name" | "calling" | "age" | "purse" | "notes") => ({
    value: draft[key],
    onChange: (typed: string) => set({ [key]: typed }),
  });

  function create() {
    const scores = abilities.map((each) => [each, wholeFrom(draft.abilities[each], capitalise(each))]);
    return join({
      type: "roa.create-character",
      ...draft,
      age: draft.age.trim() === "" ? undefined : wholeFrom(draft.age, "Age"),
      purse: draft.purse.trim() || 0,
      abilities: Object.fromEntries(scores) as Abilities,
      skills: numbersFrom(draft.skills),
      gear: numbersFrom(draft.gear),
      spells: [...draft.spells],
    });
  }
  return (
    <DialogForm submit={useJoinLabel()} onSubmit={create}>
      <div className="grid">
        <Text label="Name" required maxLength={80} {...field("name")} />
        <Text label="Profession" maxLength={80} {...field("calling")} />
        <Text label="Age" inputMode="numeric" {...field("age")} />
        <Text label="Purse" placeholder="2 gold 5 silver" {...field("purse")} />
      </div>
      <fieldset>
        <legend>Abilities: 3 to 18, and 10 is average. Health equals Constitution.</legend>
        <div className="grid narrow">
          {abilities.map((ability) => (
            <Text
              key={ability}
              label={capitalise(ability)}
              inputMode="numeric"
              value={draft.abilities[ability]}
              onChange={(typed) => set({ abilities: { ...draft.abilities, [ability]: typed } })}
            />
          ))}
        </div>
      </fieldset>
      <SkillPairs library={library} pairs={draft.skills} onChange={(skills) => set({ skills })} />
      <GearPairs library={library} pairs={draft.gear} onChange={(gear) => set({ gear })} />
      {library.spells.length > 0 && (
        <SpellPicks spells={library.spells} value={draft.spells} onChange={(spells) => set({ spells })} />
      )}
      <ManaWarning sheet={sketchOf(draft, library)} />
      <LongText label="Background" {...field("notes")} />
    </DialogForm>
  );
}
