import { Clover, Shield } from "lucide-react";
import { lazy, useState } from "react";
import { chanceAtMost } from "../../../src/dice/chance.ts";
import { capitalise, listed } from "../../../src/kit/phrase.ts";
import { Options } from "../../../src/kit/ui/fields.tsx";
import { signed } from "../../../src/kit/ui/numbers.ts";
import styles from "../../../src/kit/ui/sheet/tiles.module.css";
import { ActionButton } from "../../../src/kit/ui/table/action-button.tsx";
import { type Acting, type Offer, useActing, within } from "../../../src/kit/ui/table/actions.ts";
import { Working } from "../../../src/kit/ui/working.tsx";
import { abilities, benchPress } from "../rules/abilities.ts";
import { difficulties } from "../rules/difficulty.ts";
import { Orders } from "./combat/orders.tsx";
import { Routine } from "./downtime/routine.tsx";
import { percent } from "./gear/describe.ts";
import { InForce } from "./magic/in-force.tsx";
import { leadsWithSpells } from "./magic/leading.ts";
import { Resistance } from "./magic/resistance.tsx";
import { Spells } from "./magic/spells.tsx";
import { Study } from "./magic/study.tsx";
import { CreaturePowers } from "./powers/powers.tsx";
import { type Hero, useFight } from "./types.ts";

const OtherRoll = lazy(() => import("./other-roll.tsx"));

export function Sheet({ character }: { character: Hero }) {
  const fight = useFight();
  const { sheet } = character.details;
  const spellsFirst = leadsWithSpells(sheet);
  return (
    <>
      <InForce character={character} />
      {spellsFirst && <Spells character={character} />}
      {fight && character.played && <Orders character={character} fight={fight} />}
      <CreaturePowers character={character} />
      <Abilities character={character} />
      <p className="muted small only-sheet">
        <Shield /> Armor <b>{sheet.armor.total}</b>
        {sheet.armor.parts.some(({ label }) => label !== "Armor") && (
          <>
            {" "}
            from <Working tally={sheet.armor} />
          </>
        )}
        {" · "}Lifts <b>{benchPress(sheet.abilities.strength)}</b> pounds
      </p>
      {sheet.luck && (
        <p className="muted small">
          <Clover /> Luck <b>{sheet.luck.left}</b> of {sheet.luck.full}
        </p>
      )}
      {!spellsFirst && sheet.spells.length > 0 && <Spells character={character} />}
      <Skills character={character} />
      {sheet.techniques.length > 0 && (
        <div className="only-sheet">
          <h3 className="label">Techniques</h3>
          <p>{listed(sheet.techniques)}</p>
        </div>
      )}
      <Study character={character} />
      <Resistance character={character} />
      {character.side !== "foe" && !character.dead && <Routine character={character} />}
    </>
  );
}

const abilityRolls = ({ showStory, tap }: Acting, { id, played, down, details: { sheet } }: Hero) => {
  const [count = 1, sides = 20] = sheet.checkDice.split("D").map(Number);
  return abilities.map((ability) => {
    const value = sheet.abilities[ability];
    const chance = `${Math.round(100 * chanceAtMost(count, sides, value))}%`;
    const action = {
      name: capitalise(ability),
      detail: `${value}, ${chance} to succeed`,
      disabled: !played || down,
      run: () => tap({ type: "roa.roll", character: id, ability }, showStory),
    };
    return { ability, value, chance, action };
  });
};

const skillRolls = ({ tap }: Acting, { id, played, down, details }: Hero, adjustment: number, then: () => void) =>
  details.sheet.skills.map(({ name, chance, next }) => ({
    next,
    action: {
      name,
      detail: percent(chance.total + adjustment),
      disabled: !played || down,
      run: () => tap({ type: "roa.roll", character: id, skill: name, adjustment }, then),
    },
  }));

const otherRoll = (character: Hero) =>
  character.played && { name: "Another roll", dialog: <OtherRoll character={character} /> };

export const rollActions = (table: Acting, character: Hero): Offer => [
  within(
    "Abilities",
    abilityRolls(table, character).map(({ action }) => action),
  ),
  within(
    "Skills",
    skillRolls(table, character, 0, table.showStory).map(({ action }) => action),
  ),
  otherRoll(character),
];

function Abilities({ character }: { character: Hero }) {
  const rolls = abilityRolls(useActing(), character);
  return (
    <div className={styles.tiles} role="group" aria-label="Abilities">
      {rolls.map(({ ability, value, chance, action }) => (
        <ActionButton key={ability} aria-label={`${action.name} ${action.detail}`} action={action}>
          <strong>{value}</strong>
          {capitalise(ability === "power" ? ability : ability.slice(0, 3))}
          <small>{chance}</small>
        </ActionButton>
      ))}
    </div>
  );
}

const difficultyOptions = difficulties.map(({ name, adjustment }) => ({
  value: String(adjustment),
  label: adjustment === 0 ? `${name} task` : `${name} ${signed(adjustment)}`,
}));

function Skills({ character }: { character: Hero }) {
  const table = useActing();
  const [adjustment, setAdjustment] = useState(0);

  function rolled() {
    setAdjustment(0);
    table.showStory();
  }
  return (
    <div>
      <div className="section-head">
        <h3 className="label">Skills</h3>
        {character.played && (
          <select
            className="quiet"
            aria-label="Difficulty"
            value={adjustment}
            onChange={(event) => setAdjustment(Number(event.target.value))}
          >
            <Options options={difficultyOptions} />
          </select>
        )}
      </div>
      <ul className="lines" aria-label="Skills">
        {skillRolls(table, character, adjustment, rolled).map(({ next, action }) => (
          <li key={action.name}>
            <ActionButton className="line" action={action}>
              <span className="grow" title={`${Math.ceil(next.wanted)} more experience for the next point`}>
                <b>{action.name}</b>
                <span className="progress" style={{ width: `${100 * next.share}%` }} />
              </span>{" "}
              <strong>{action.detail}</strong>
            </ActionButton>
          </li>
        ))}
      </ul>
      <ActionButton className="quiet" action={otherRoll(character)} />
    </div>
  );
}
