import { useState } from "react";
import { Chips } from "../../../../src/kit/ui/chips.tsx";
import { proficiencyPart } from "../../caster.ts";
import { castingTarget } from "../../rules/casting.ts";
import type { CasterView } from "../../view.ts";
import { nellsText } from "../words.ts";
import { Chance } from "./chance.tsx";
import { Count } from "./count.tsx";

export interface Spell {
  readonly school: string;
  readonly nells: number;
}

export const hasManna = ({ pools }: CasterView): boolean => pools.some(({ spendable }) => spendable > 0);

/** The fields for a school and its nells. A wish that the pools cannot meet is cut down to what they can. */
export function useSpell(caster: CasterView | undefined, first: Partial<Spell> = {}) {
  const [wanted, setWanted] = useState({ school: "", nells: 1, ...first });
  const pools = caster?.pools.filter(({ spendable }) => spendable > 0) ?? [];
  const pool = pools.find(({ name }) => name === wanted.school) ?? pools[0];
  if (!caster || !pool) return undefined;
  const spell: Spell = { school: pool.name, nells: Math.min(wanted.nells, pool.spendable) };
  const fromLife = spell.nells - pool.manna;
  const options = pools.map(({ name, manna }) => ({ value: name, label: `${name} ${manna}` }));
  const choose = (school: string) => setWanted({ ...wanted, school });
  return {
    spell,
    options,
    choose,
    schools: pools.length > 1 && <Chips label="School" options={options} value={spell.school} onChange={choose} />,
    nells: (
      <>
        <Count
          label="Nells"
          note={`of ${pool.name}, from ${pool.manna}`}
          least={1}
          most={pool.spendable}
          value={spell.nells}
          onChange={(nells) => setWanted({ ...spell, nells })}
        />
        {fromLife > 0 && (
          <p className="callout small" data-warn>
            The pool is short, so it takes {nellsText(fromLife)} of life manna.
          </p>
        )}
      </>
    ),
    chance: <Chance needed={castingTarget(proficiencyPart(caster, spell.school), spell.nells, caster.hindered)} />,
  };
}
