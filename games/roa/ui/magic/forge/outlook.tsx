import { moneyText, SILVER } from "../../../../../src/kit/money.ts";
import { tally } from "../../../../../src/kit/tally.ts";
import { Working } from "../../../../../src/kit/ui/working.tsx";
import type { KnownSpell } from "../../../magic/spell.ts";
import { levelParts } from "../../../rules/casting.ts";
import { monthlyCost, safeWeekChance, whyNotResearch } from "../../../rules/research.ts";
import { percent } from "../../gear/describe.ts";
import type { Hero } from "../../types.ts";
import oddsStyles from "../odds.module.css";
import { skillIn } from "../skill.ts";
import styles from "./outlook.module.css";

interface Props {
  readonly character: Hero;
  readonly spell: KnownSpell;
}

const chanceOf = ({ character, spell }: Props) =>
  tally([{ label: "Skill", value: skillIn(character, spell) }, ...levelParts(spell.level)]);

/** What a spell would mean for the one who researches it. */
export function Outlook({ character, spell }: Props) {
  const { level } = spell;
  const skill = skillIn(character, spell);
  const whyNot = whyNotResearch(skill, level);
  const figures = {
    Level: level,
    "To cast": percent(chanceOf({ character, spell }).total),
    "A month": moneyText(SILVER * monthlyCost(level)),
    "Accident a week": `${100 - safeWeekChance(skill, level)}%`,
  };
  return (
    <div className={styles.outlook} role="status">
      <dl className={oddsStyles.odds} data-part="odds">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {whyNot && <b className="danger small">{whyNot.message}</b>}
    </div>
  );
}

/** How the level and the chance to cast come about. */
export function OutlookWorking({ character, spell }: Props) {
  const { level, working, magic } = spell;
  const mana = character.details.meters.find(({ key }) => key === `${magic}-mana`)?.full ?? 0;
  return (
    <small className="box">
      {working.map((line, index) => (
        <span key={index} className="block">
          {line}
        </span>
      ))}
      <Working tally={chanceOf({ character, spell })} />, before {magic === "priest" && "god, "}armor and place.
      {level > mana && ` It takes ${level} mana, and ${character.name} has ${mana} at most.`}
    </small>
  );
}
