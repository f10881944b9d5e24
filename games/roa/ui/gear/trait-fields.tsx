import { capitalise, named, sameName } from "../../../../src/kit/phrase.ts";
import { hasWords } from "../../../../src/kit/search.ts";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import { signed, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { abilities, type Ability } from "../../rules/abilities.ts";
import { difficulties } from "../../rules/difficulty.ts";
import { type Hero, useSocialSkills } from "../types.ts";

export function traitFrom(typed: string): { skill: string } | { ability: Ability } {
  const ability = abilities.find((each) => sameName(each, typed.trim()));
  return ability ? { ability } : { skill: typed };
}

export const adjustmentFrom = (typed: string): number => (typed.trim() === "" ? 0 : wholeFrom(typed, "The adjustment"));

interface Props {
  readonly label?: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Any skill or ability, by name. */
export function TraitField({ label = "Skill or ability", value, onChange }: Props) {
  const { characters } = useTable();
  const social = useSocialSkills();
  const skills = useLibrary<Content>().value?.skills ?? [];
  const known = skills.filter((skill) => social || !skill.social);
  const trained = (characters as Partial<Hero>[]).flatMap(({ details }) => details?.sheet.skills ?? []);
  const suggestions = [...abilities.map(capitalise), ...[...known, ...trained].map(({ name }) => name).sort()];
  const stranger = value.trim() !== "" && !suggestions.some((name) => hasWords(value, name));
  const hint =
    !social && named(skills, value.trim())?.social
      ? "Social skills are off in this campaign, so the party cannot roll this one."
      : stranger
        ? "Nobody here has this skill and the library does not know it, so it is rolled untrained."
        : undefined;
  return (
    <Text label={label} hint={hint} required data-first suggestions={suggestions} value={value} onChange={onChange} />
  );
}

const abilitySteps = [
  { name: "Easier", adjustment: 3 },
  { name: "Plain", adjustment: 0 },
  { name: "Harder", adjustment: -3 },
  { name: "Much harder", adjustment: -6 },
];

export function DifficultyField({ trait, value, onChange }: Props & { trait: string }) {
  const steps = "ability" in traitFrom(trait) ? abilitySteps : difficulties;
  return (
    <>
      <fieldset>
        <legend>Difficulty</legend>
        <div className="row tight">
          {steps.map(({ name, adjustment }) => (
            <button
              key={name}
              type="button"
              className="chip"
              aria-pressed={value === signed(adjustment)}
              onClick={() => onChange(signed(adjustment))}
            >
              {name}
            </button>
          ))}
        </div>
      </fieldset>
      <Text label="Adjustment" hint="Plus is easier, and minus is harder." value={value} onChange={onChange} />
    </>
  );
}
