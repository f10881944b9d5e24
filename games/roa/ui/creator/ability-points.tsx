import { capitalise } from "../../../../src/kit/phrase.ts";
import { Stepper } from "../../../../src/kit/ui/stepper.tsx";
import { pointsIn } from "../../creation/limits.ts";
import { abilities, type Abilities, type Ability } from "../../rules/abilities.ts";
import { useLimits } from "./allowed.ts";
import { Budget } from "./budget.tsx";

const uses: Record<Ability, string> = {
  strength: "Harder blows, longer throws",
  dexterity: "Adds to most skills",
  constitution: "Your health",
  appearance: "First impressions",
  power: "Mana, and resisting spells",
};

export function AbilityPoints({ value, onChange }: { value: Abilities; onChange: (value: Abilities) => void }) {
  const left = useLimits().abilityPoints - pointsIn(value);
  return (
    <div className="stack tight">
      <Budget title="Abilities" left={left} unit="point" />
      <p className="muted small">Each is from 3 to 18, and 10 is average.</p>
      <ul className="lines">
        {abilities.map((ability) => (
          <li key={ability} className="line">
            <span className="grow">
              <b>{capitalise(ability)}</b>
              <small className="block">{uses[ability]}</small>
            </span>
            <Stepper
              label={capitalise(ability)}
              value={value[ability]}
              least={3}
              most={Math.min(18, value[ability] + Math.max(0, left))}
              onChange={(score) => onChange({ ...value, [ability]: score })}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
