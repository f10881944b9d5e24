import type { Outcome as CardOutcome } from "../../../kernel/card.ts";
import { whoSees } from "../../../kernel/character.ts";
import { gathered } from "../../../kernel/rolls.ts";
import { tally, type Part } from "../../../kernel/tally.ts";
import type { Arm } from "../character/fighting.ts";
import { armorOf } from "../character/gear.ts";
import { bonuses } from "../character/powers.ts";
import { discharge } from "../magic/effects.ts";
import { isWorking } from "../magic/kinds.ts";
import { together, type Result, type Working } from "../magic/working.ts";
import { damageAdjustment } from "../rules/abilities.ts";
import { damageOf } from "../rules/damage.ts";
import { outcomeOf, succeeds, winners, type Outcome } from "../rules/skill-roll.ts";
import type { Tactic } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";
import { attempt, lostContest, type Lost, type Tried } from "./attempts.ts";
import type { Exchange, Side } from "./exchanges.ts";
import { damageOutcome, offSheet } from "./wounds.ts";

type Round = Pick<Working, "ask" | "world" | "options">;

/** One roll of an exchange, and what came of it. */
export interface Stroke {
  readonly side: Side;
  readonly tried: Tried;
  readonly outcome: Outcome;
  /** Missing for a defence. */
  readonly arm?: Arm;
  readonly hit?: { readonly damage?: CardOutcome; readonly charge?: Required<Result>; readonly tactic?: Tactic };
}

const shown = ({ hidden, name }: RoaCharacter) => (hidden ? "something unseen" : name);

const keyOf = ({ fighter, opponent, strikes }: Side) =>
  `${fighter.id}/${strikes.length > 0 ? "at" : "from"}/${opponent.id}`;

function purposeOf({ opponent, strikes: [lead] }: Side): string {
  return lead ? `${lead.arm.name} against ${shown(opponent)}` : `Defend against ${shown(opponent)}`;
}

/** Asks for an exchange's rolls, stage by stage: the contest, any further attacks, and then damage. */
export function fightOut({ sides }: Exchange, round: Round): Stroke[] | undefined {
  const { ask, options } = round;
  const tries = sides.map((side) => ({
    key: keyOf(side),
    roller: side.fighter,
    purpose: purposeOf(side),
    needed: side.needed,
  }));
  const lost: Lost = (tried, all) =>
    sides[all.indexOf(tried)]?.unopposed ? !succeeds(tried) : lostContest(options)(tried, all);
  // A defence that fails against a miss has lost nothing.
  const opening = attempt(
    ask,
    options,
    tries,
    (tried, all) => lost(tried, all) && (all.some(succeeds) || sides[all.indexOf(tried)]?.strikes.length !== 0),
  );
  if (!opening) return undefined;
  const strokes = sides.map((side, index) => {
    const own = opening[index];
    return own && strokesOf(side, own, opening[1 - index], round);
  });
  return gathered(strokes)?.flat();
}

function strokesOf(side: Side, own: Tried, answer: Tried | undefined, round: Round): Stroke[] | undefined {
  const { ask, options } = round;
  // Further attacks are held against the opponent's one roll.
  const prevails = (tried: Tried) =>
    side.unopposed || !answer ? succeeds(tried) : winners([tried, answer], options.doublesBeatPlain)[0] === true;
  const further = (prevails(own) ? side.strikes.slice(1) : []).map(({ arm, needed }, index) => ({
    key: `${own.key}/${index + 2}`,
    roller: side.fighter,
    purpose: `${arm.name} against ${shown(side.opponent)}`,
    needed,
  }));
  const followed = attempt(ask, options, further, (tried) => !prevails(tried));
  if (!followed) return undefined;

  return gathered(
    [own, ...followed].map((tried, index): Stroke | undefined => {
      const stroke = { side, tried, outcome: outcomeOf(tried, prevails(tried)), arm: side.strikes[index]?.arm };
      if (!stroke.arm || !prevails(tried)) return stroke;
      const hit = strike(stroke, stroke.arm, index === 0 ? side.tactic : undefined, round);
      return hit && { ...stroke, hit };
    }),
  );
}

const halved = (armor: readonly Part[]): Part[] =>
  armor.map((part) => ({ ...part, label: `Half of ${part.label.toLowerCase()}`, value: Math.floor(part.value / 2) }));

function strike({ side, tried, outcome }: Stroke, arm: Arm, tactic: Tactic | undefined, round: Round): Stroke["hit"] {
  if (tactic?.damage === "none") return { tactic };
  const { ask, options } = round;
  const { fighter, opponent } = side;
  const audience = whoSees(fighter);
  const purpose = `${arm.name} damage to ${shown(opponent)}`;
  const rolled = ask.roll({
    key: `${tried.key}/damage`,
    character: fighter.id,
    purpose,
    notation: arm.damage,
    audience,
  });
  const held = fighter.sheet.lasting.find(
    (each) => each.weapon !== undefined && each.weapon === arm.gear?.id && isWorking(each),
  );
  const charge = held && discharge(round, fighter, held, opponent);
  if (!rolled || (held && !charge)) return undefined;

  const strength = { label: "Strength", value: damageAdjustment(fighter.sheet.abilities.strength) };
  const damage = damageOf({
    force: tally([
      { label: arm.name, value: rolled.total, audience },
      { label: tactic?.name ?? "", value: tactic?.damage ?? 0 },
      ...offSheet(fighter, [strength, ...bonuses(fighter, "damage", { weapon: arm.gear })]),
    ]),
    armor: offSheet(opponent, tactic?.halvesArmor ? halved(armorOf(opponent)) : armorOf(opponent)),
    greatFeat: outcome === "great-feat",
    doubleBeforeArmor: options.doubleBeforeArmor,
  });
  return { damage: damageOutcome(opponent, damage, rolled.typed), charge: charge && together([charge]), tactic };
}
