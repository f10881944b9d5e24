import { useState } from "react";
import { capitalise } from "../../../src/kit/phrase.ts";
import { Text } from "../../../src/kit/ui/fields.tsx";
import { Form } from "../../../src/kit/ui/form.tsx";
import { wholeFrom } from "../../../src/kit/ui/numbers.ts";
import { NumberRow } from "../../../src/kit/ui/sheet/number-row.tsx";
import type { AnyCommand } from "../../../src/kit/ui/table/commands.ts";
import { useOwnMagic, useTable, useTap } from "../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../content-schema.ts";
import { abilities } from "../rules/abilities.ts";
import { magicSkills } from "../rules/magic.ts";
import { trainable } from "../rules/training.ts";
import { Learning } from "./downtime/learning.tsx";
import { OverrideMagic } from "./magic/override.tsx";
import type { Hero } from "./types.ts";

type NumberName = Extract<AnyCommand, { type: "roa.set-number" }>["number"];

export default function Override({ character: hero }: { character: Hero }) {
  const { id: character, details } = hero;
  const { send } = useTable();
  const tap = useTap();
  const ownMagic = useOwnMagic();
  const { value: library } = useLibrary<Content>();
  const { sheet, meters } = details;
  const [fresh, setFresh] = useState({ skill: "", rating: "" });
  const numbers: (readonly [NumberName, string, number])[] = [
    ...meters.map(({ key, name, value }) => [key as NumberName, name, value] as const),
    ["full-health", "Full health", sheet.fullHealth],
    ["armor", "Own armor", sheet.ownArmor],
    ...abilities.map((ability) => [ability, capitalise(ability), sheet.abilities[ability]] as const),
    ...(sheet.luck ? [["luck", "Luck", sheet.luck.left] as const] : []),
    ["intelligence", "Intelligence", sheet.intelligence],
    ...trainable.map(
      (ability) => [`${ability}-advantage`, `Genetic advantage in ${ability}`, sheet.genetic[ability]] as const,
    ),
  ];
  const setSkill = (skill: string, rating: number | null) =>
    ({ type: "roa.set-skill", character, skill, rating }) as const;

  async function addSkill() {
    await send(setSkill(fresh.skill, wholeFrom(fresh.rating, "The rating")));
    setFresh({ skill: "", rating: "" });
  }
  return (
    <div className="stack">
      <p className="muted">
        Each change is announced in the story. Of a foe, players learn only that something changed.
      </p>
      <div>
        {numbers.map(([number, label, value]) => (
          <NumberRow
            key={number}
            label={label}
            value={value}
            onSet={(to) => send({ type: "roa.set-number", character, number, value: to })}
          />
        ))}
      </div>
      <div>
        <h3 className="label">Skills</h3>
        {sheet.skills.map(({ name, rating }) => (
          <NumberRow
            key={name}
            label={name}
            value={rating}
            onSet={(to) => send(setSkill(name, to))}
            onRemove={() => tap(setSkill(name, null))}
          />
        ))}
      </div>
      <Form submit="Add the skill" onSubmit={addSkill}>
        <div className="grid">
          <Text
            label="New skill"
            required
            suggestions={[...(library?.skills.map(({ name }) => name) ?? []), ...magicSkills]}
            value={fresh.skill}
            onChange={(skill) => setFresh({ ...fresh, skill })}
          />
          <Text
            label="Its rating"
            inputMode="numeric"
            required
            value={fresh.rating}
            onChange={(rating) => setFresh({ ...fresh, rating })}
          />
        </div>
      </Form>
      <Learning character={character} sheet={sheet} />
      {ownMagic && <OverrideMagic character={hero} />}
    </div>
  );
}
