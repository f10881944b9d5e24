import { Clover, Shield } from "lucide-react";
import { lazy, useState } from "react";
import { chanceAtMost } from "../../../src/dice/chance.ts";
import { abilities, benchPress } from "../rules/abilities.ts";
import { difficulties } from "../rules/difficulty.ts";
import { capitalise, listed } from "../../../src/kit/phrase.ts";
import { signed } from "../../../src/kit/ui/numbers.ts";
import { useTable, useTap } from "../../../src/kit/ui/table/context.ts";
import { Opener } from "../../../src/kit/ui/dialog.tsx";
import { Options } from "../../../src/kit/ui/fields.tsx";
import { Working } from "../../../src/kit/ui/working.tsx";
import { percent } from "./gear/describe.ts";
import { InForce } from "./magic/in-force.tsx";
import { Resistance } from "./magic/resistance.tsx";
import { Spells } from "./magic/spells.tsx";
import { Study } from "./magic/study.tsx";
import { Orders } from "./combat/orders.tsx";
import { Routine } from "./downtime/routine.tsx";
import { useFight, type Hero } from "./types.ts";

const OtherRoll = lazy(() => import("./other-roll.tsx"));

export function Sheet({ character }: { character: Hero }) {
  const fight = useFight();
  const { sheet } = character.details;
  return (
    <>
      <InForce character={character} />
      {fight && character.played && <Orders character={character} fight={fight} />}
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
      {sheet.spells.length > 0 && <Spells character={character} />}
      <Skills character={character} />
      {sheet.techniques.length > 0 && (
        <div className="only-sheet">
          <h3 className="label">Techniques</h3>
          <p>{listed(sheet.techniques)}</p>
        </div>
      )}
      <Study character={character} />
      {character.played && !character.dead && <Resistance character={character} />}
      {character.side !== "foe" && !character.dead && <Routine character={character} />}
    </>
  );
}

function Abilities({ character: { id, played, down, details } }: { character: Hero }) {
  const { showStory } = useTable();
  const tap = useTap();
  const [count = 1, sides = 20] = details.sheet.checkDice.split("D").map(Number);
  return (
    <div className="tiles" role="group" aria-label="Abilities">
      {abilities.map((ability) => {
        const value = details.sheet.abilities[ability];
        const chance = `${Math.round(100 * chanceAtMost(count, sides, value))}%`;
        return (
          <button
            key={ability}
            disabled={!played || down}
            aria-label={`${capitalise(ability)} ${value}, ${chance} to succeed`}
            onClick={() => tap({ type: "roa.roll", character: id, ability }, showStory)}
          >
            <strong>{value}</strong>
            {capitalise(ability === "power" ? ability : ability.slice(0, 3))}
            <small>{chance}</small>
          </button>
        );
      })}
    </div>
  );
}

const difficultyOptions = difficulties.map(({ name, adjustment }) => ({
  value: String(adjustment),
  label: adjustment === 0 ? `${name} task` : `${name} ${signed(adjustment)}`,
}));

function Skills({ character }: { character: Hero }) {
  const { showStory } = useTable();
  const tap = useTap();
  const [adjustment, setAdjustment] = useState(0);
  const { id, played, down, details } = character;
  function rolled() {
    setAdjustment(0);
    showStory();
  }
  return (
    <div>
      <div className="section-head">
        <h3 className="label">Skills</h3>
        {played && (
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
        {details.sheet.skills.map(({ name, chance, next }) => (
          <li key={name}>
            <button
              className="line"
              disabled={!played || down}
              onClick={() => tap({ type: "roa.roll", character: id, skill: name, adjustment }, rolled)}
            >
              <span className="grow" title={`${Math.ceil(next.wanted)} more experience for the next point`}>
                <b>{name}</b>
                <span className="progress" style={{ width: `${100 * next.share}%` }} />
              </span>{" "}
              <strong>{percent(chance.total + adjustment)}</strong>
            </button>
          </li>
        ))}
      </ul>
      {played && <Opener className="quiet" title="Another roll" dialog={<OtherRoll character={character} />} />}
    </div>
  );
}
