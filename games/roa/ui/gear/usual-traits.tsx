import { capitalise } from "../../../../src/kit/phrase.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { abilities } from "../../rules/abilities.ts";
import type { Hero } from "../types.ts";

const MOST_SKILLS = 6;

interface Props {
  readonly rollers: readonly CharacterView[];
  readonly value: string;
  readonly onChange: (trait: string) => void;
}

/** The skills that most of the rollers share, and the abilities, so that the usual request needs no typing. */
export function UsualTraits({ rollers, value, onChange }: Props) {
  const held = (rollers as readonly Partial<Hero>[])
    .flatMap(({ details }) => details?.sheet.skills ?? [])
    .map(({ name }) => name);
  const holders = (skill: string) => held.filter((each) => each === skill).length;
  const skills = [...new Set(held)].sort((a, b) => holders(b) - holders(a)).slice(0, MOST_SKILLS);
  return (
    <div className="row tight" role="group" aria-label="Often asked">
      {[...skills, ...abilities.map(capitalise)].map((trait) => (
        <button
          key={trait}
          type="button"
          className="chip"
          aria-pressed={trait === value}
          onClick={() => onChange(trait)}
        >
          {trait}
        </button>
      ))}
    </div>
  );
}
