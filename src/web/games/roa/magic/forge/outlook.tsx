import type { KnownSpell } from "../../../../../games/roa/magic/spell.ts";
import { levelParts } from "../../../../../games/roa/rules/casting.ts";
import { monthlyCost, safeWeekChance, whyNotResearch } from "../../../../../games/roa/rules/research.ts";
import { moneyText, SILVER } from "../../../../../kernel/money.ts";
import { tally } from "../../../../../kernel/tally.ts";
import { Working } from "../../../../ui/working.tsx";
import { percent } from "../../describe.ts";
import type { Hero } from "../../types.ts";
import { skillIn } from "../skill.ts";

/** What a spell would mean for the one who researches it. */
export function Outlook({ character, spell }: { character: Hero; spell: KnownSpell }) {
  const { level, working, magic } = spell;
  const skill = skillIn(character, spell);
  const chance = tally([{ label: "Skill", value: skill }, ...levelParts(level)]);
  const mana = character.details.meters.find(({ key }) => key === `${magic}-mana`)?.full ?? 0;
  const whyNot = whyNotResearch(skill, level);
  const figures = {
    Level: level,
    "To cast": percent(chance.total),
    "A month": moneyText(SILVER * monthlyCost(level)),
    "Accident a week": `${100 - safeWeekChance(skill, level)}%`,
  };
  return (
    <div className="box outlook stack tight" role="status">
      <dl className="odds">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <small>
        {working.map((line, index) => (
          <span key={index} className="block">
            {line}
          </span>
        ))}
        <Working tally={chance} />, before {magic === "priest" && "god, "}armor and place.
        {!whyNot && level > mana && ` It takes ${level} mana, and ${character.name} has ${mana} at most.`}
      </small>
      {whyNot && <b className="danger small">{whyNot.message}</b>}
    </div>
  );
}
