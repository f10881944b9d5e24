import { capitalise } from "../../../../src/kit/phrase.ts";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { fullMana, practises } from "../../character/magic.ts";
import { levelsIn, spellLevelsFor } from "../../creation/limits.ts";
import { magics } from "../../rules/magic.ts";
import type { Sheet } from "../../sheet.ts";
import type { Schooling } from "./beginner.ts";
import { Budget } from "./budget.tsx";

/** A caster whose numbers come to no mana at all can never cast, which is seldom meant. */
export const ManaWarning = ({ sheet }: { sheet: Sheet }) =>
  magics.some((magic) => practises(sheet, magic) && fullMana(sheet, magic) === 0) && (
    <p className="callout" role="status" data-warn>
      These numbers give no mana. Raise Power to 10, or a magic skill above 50%.
    </p>
  );

interface Props {
  readonly sheet: Sheet;
  readonly schooling: Schooling;
  readonly onChange: (spells: readonly string[]) => void;
}

export function FirstSpells({ sheet, schooling: { offered, taken }, onChange }: Props) {
  const names = taken.map(({ name }) => name);
  return magics.map((magic) => {
    const spells = offered.filter((spell) => spell.magic === magic);
    if (spells.length === 0) return null;
    const left = spellLevelsFor(sheet, magic) - levelsIn(taken, magic);
    return (
      <div key={magic} className="stack tight">
        <Budget title={`${capitalise(magic)} spells`} left={left} unit="level" />
        {spells.map(({ name, level, text }) => (
          <Tick
            key={name}
            label={`${name}, level ${level}`}
            hint={text}
            picture={<Emblem kind="spell" name={name} />}
            value={names.includes(name)}
            onChange={(on) => onChange(on ? [...names, name] : names.filter((each) => each !== name))}
          />
        ))}
      </div>
    );
  });
}
