import { listed, looselyNamed, named } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { filled, type Pair, Pairs } from "../../../../src/kit/ui/pairs.tsx";
import type { Content } from "../../content-schema.ts";
import { magicSkills } from "../../rules/magic.ts";
import { useSkillNames } from "./allowed.ts";
import styles from "./typed-lists.module.css";

const MOST_GUESSES = 4;

export function numbersFrom(pairs: readonly Pair[]): Record<string, number> {
  const rows = filled(pairs);
  const twice = rows.find((row) => named(rows, row.name) !== row);
  if (twice) refuse("invalid", `${twice.name} is listed twice.`);
  return Object.fromEntries(rows.map(({ name, value }) => [name, wholeFrom(value, `The number beside ${name}`)]));
}

interface Props {
  readonly library: Content;
  readonly pairs: readonly Pair[];
  readonly onChange: (pairs: readonly Pair[]) => void;
}

export function SkillPairs({ library, ...list }: Props) {
  const known = [...library.skills, ...magicSkills.map((name) => ({ name }))];
  return (
    <div>
      <Pairs
        legend="Skills: half a year’s work makes about 50%"
        labels={["Skill", "Rating"]}
        suggestions={useSkillNames(library)}
        {...list}
      />
      <Unknown pairs={list.pairs} known={known} outcome="no weapon or spell uses it" />
    </div>
  );
}

export const GearPairs = ({ library, ...list }: Props) => (
  <div>
    <Pairs
      legend="Gear: weapons and armor from the list bring their rules"
      labels={["Item", "Count"]}
      fresh="1"
      suggestions={library.gear.map(({ name }) => name)}
      {...list}
    />
    <Unknown pairs={list.pairs} known={library.gear} outcome="it has no rules" />
  </div>
);

type Known = readonly { readonly name: string }[];

/** The names that hold what was typed, or that it holds. */
function guessesAt(typed: string, known: Known): string[] {
  const holds = (text: string, part: string) => text.toLowerCase().includes(part.toLowerCase());
  return known.flatMap(({ name }) => (holds(name, typed) || holds(typed, name) ? [name] : [])).slice(0, MOST_GUESSES);
}

/** Any name is allowed, but a near miss would silently lose its rules. */
function Unknown({ pairs, known, outcome }: { pairs: readonly Pair[]; known: Known; outcome: string }) {
  const strangers = filled(pairs).filter(({ name }) => !looselyNamed(known, name));
  return strangers.map(({ name }, index) => {
    const guesses = guessesAt(name, known);
    return (
      <p key={index} className={classes("callout small", styles.stranger)} data-warn>
        <b>{name}</b> is not in the library, so {outcome}.
        {guesses.length > 0 && ` Did you mean ${listed(guesses, "or")}?`}
      </p>
    );
  });
}
