import { useState } from "react";
import type { Content, Draft } from "../../../games/roa/content.ts";
import { abilities, type Abilities } from "../../../games/roa/rules/abilities.ts";
import { branches, branchSkill, magics, magicSkills, totalMana } from "../../../games/roa/rules/magic.ts";
import { capitalise, named, sameName } from "../../../kernel/phrase.ts";
import { refuse } from "../../../kernel/refusal.ts";
import { wholeFrom } from "../../shared/numbers.ts";
import { useDraft, useLibrary, useTable } from "../../table/context.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { DialogForm } from "../../ui/dialog.tsx";
import { LongText, Picks, Text } from "../../ui/fields.tsx";
import { Loading } from "../../ui/loading.tsx";
import { filled, Pairs, type Pair } from "../../ui/pairs.tsx";
import { useSocialSkills } from "./types.ts";

export default function NewCharacter() {
  const { value: library, error } = useLibrary<Content>();
  const [typing, setTyping] = useState(false);
  if (!library) return <Loading error={error} />;
  return (
    <div className="stack">
      <div className="switcher">
        <button aria-pressed={!typing} onClick={() => setTyping(false)}>
          Ready-made
        </button>
        <button aria-pressed={typing} onClick={() => setTyping(true)}>
          Type one in
        </button>
      </div>
      {typing ? (
        <Typed library={library} />
      ) : (
        <ul className="gallery">
          {library.characters.map((draft) => (
            <ReadyMade key={draft.name} draft={draft} />
          ))}
        </ul>
      )}
    </div>
  );
}

function ReadyMade({ draft: { name, calling, notes, skills, spells } }: { draft: Draft }) {
  const { characters, storyteller, send } = useTable();
  const best = Object.entries(skills)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 4)
    .map(([skill, rating]) => `${skill} ${rating}%`);
  return (
    <li className="box stack tight">
      <div className="row nowrap">
        <Avatar name={name} />
        <div>
          <h3>{name}</h3>
          <small>{calling}</small>
        </div>
      </div>
      <p className="prose">{notes}</p>
      <small className="grow">{[...best, ...spells].join(" · ")}</small>
      {named(characters, name) ? (
        <p className="muted">Already in the party.</p>
      ) : (
        <DialogForm
          submit={`${storyteller ? "Add" : "Play"} ${name}`}
          onSubmit={() => send({ type: "roa.pick-character", name })}
        />
      )}
    </li>
  );
}

const blank = {
  name: "",
  calling: "",
  notes: "",
  abilities: { strength: "10", dexterity: "10", constitution: "10", appearance: "10", power: "10" },
  skills: [{ name: "", value: "" }] as readonly Pair[],
  gear: [{ name: "", value: "1" }] as readonly Pair[],
  spells: [] as readonly string[],
};

function numbersFrom(pairs: readonly Pair[]): Record<string, number> {
  const rows = filled(pairs);
  const twice = rows.find((row) => named(rows, row.name) !== row);
  if (twice) refuse("invalid", `${twice.name} is listed twice.`);
  return Object.fromEntries(rows.map(({ name, value }) => [name, wholeFrom(value, `The number beside ${name}`)]));
}

/** A caster whose numbers come to no mana at all can never cast, which is seldom meant. */
function lacksMana({ skills, spells, abilities }: typeof blank, library: Content): boolean {
  const rating = (name: string) =>
    parseInt(skills.find((skill) => sameName(skill.name.trim(), name))?.value ?? "") || 0;
  return magics
    .filter((magic) => spells.some((spell) => named(library.spells, spell)?.magic === magic))
    .some(
      (magic) =>
        totalMana(
          Math.max(...branches.map((branch) => rating(branchSkill(magic, branch)))),
          Number(abilities.power),
        ) === 0,
    );
}

function Typed({ library }: { library: Content }) {
  const { send } = useTable();
  const social = useSocialSkills();
  const [draft, setDraft] = useDraft("new-character", blank);
  const set = (fields: Partial<typeof blank>) => setDraft({ ...draft, ...fields });
  const skills = [...library.skills.filter((skill) => social || !skill.social).map(({ name }) => name), ...magicSkills];

  async function create() {
    const scores = Object.fromEntries(
      abilities.map((each) => [each, wholeFrom(draft.abilities[each], capitalise(each))]),
    ) as Abilities;
    const lists = { skills: numbersFrom(draft.skills), gear: numbersFrom(draft.gear), spells: [...draft.spells] };
    await send({ type: "roa.create-character", ...draft, abilities: scores, ...lists });
    setDraft(undefined);
  }
  return (
    <DialogForm submit="Join the party" onSubmit={create}>
      <div className="grid">
        <Text label="Name" required maxLength={80} value={draft.name} onChange={(name) => set({ name })} />
        <Text label="Profession" maxLength={80} value={draft.calling} onChange={(calling) => set({ calling })} />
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
      <Pairs
        legend="Skills: half a year’s work makes about 50%"
        labels={["Skill", "Rating"]}
        suggestions={skills}
        pairs={draft.skills}
        onChange={(pairs) => set({ skills: pairs })}
      />
      <Pairs
        legend="Gear: weapons and armor from the list bring their rules"
        labels={["Item", "Count"]}
        fresh="1"
        suggestions={library.gear.map(({ name }) => name)}
        pairs={draft.gear}
        onChange={(gear) => set({ gear })}
      />
      <Picks
        label="Spells"
        options={library.spells.map(({ name }) => ({ value: name, label: name }))}
        value={draft.spells}
        onChange={(spells) => set({ spells })}
      />
      {lacksMana(draft, library) && (
        <p className="callout" data-warn>
          These numbers give no mana. Raise Power to 10, or a magic skill to 50%.
        </p>
      )}
      <LongText label="Background" value={draft.notes} onChange={(notes) => set({ notes })} />
    </DialogForm>
  );
}
