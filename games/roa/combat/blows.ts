import type { Outcome as CardOutcome } from "../../../src/kit/card.ts";
import { whoSees } from "../../../src/kit/character.ts";
import { type Part, tally } from "../../../src/kit/tally.ts";
import type { Arm } from "../character/fighting.ts";
import { armorOf } from "../character/gear.ts";
import { bonuses } from "../character/powers.ts";
import { damageOutcome, offSheet } from "../health/wounds.ts";
import { discharge } from "../magic/casting/effects.ts";
import { type Result, together, type Working } from "../magic/casting/working.ts";
import { isWorking } from "../magic/types.ts";
import { attempt, type Lost, lostContest, type Tried } from "../rolls/attempts.ts";
import { damageAdjustment } from "../rules/abilities.ts";
import { damageOf } from "../rules/damage.ts";
import { playExchange } from "../rules/exchange.ts";
import { type Outcome, succeeds } from "../rules/skill-roll.ts";
import type { Tactic } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Exchange, Side } from "./exchanges.ts";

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

/** Asks for an exchange's rolls, and gives its strokes once all are in. */
export function fightOut({ sides }: Exchange, round: Round): Stroke[] | undefined {
  const { ask, options } = round;
  const lost: Lost = (tried, all) =>
    sides[all.indexOf(tried)]?.unopposed ? !succeeds(tried) : lostContest(options)(tried, all);
  // A defence that fails against a miss has lost nothing.
  const worthLuck: Lost = (tried, all) =>
    lost(tried, all) && (all.some(succeeds) || sides[all.indexOf(tried)]?.strikes.length !== 0);
  const strokes: Stroke[] = [];
  const settled = playExchange<Side, Tried>(sides, {
    doublesBeatPlain: options.doublesBeatPlain,
    opening() {
      const tries = sides.map((side) => ({
        key: keyOf(side),
        roller: side.fighter,
        purpose: purposeOf(side),
        needed: side.needed,
      }));
      return attempt(ask, options, tries, worthLuck);
    },
    further({ strikes, fighter, opponent }, own, wins) {
      const tries = strikes
        .slice(1)
        .map(({ arm, needed }, index) => ({
          key: `${own.key}/${index + 2}`,
          roller: fighter,
          purpose: `${arm.name} against ${shown(opponent)}`,
          needed,
        }));
      return attempt(ask, options, tries, (tried) => !wins(tried));
    },
    stroke(side, tried, index, won, outcome) {
      const stroke = { side, tried, outcome, arm: side.strikes[index]?.arm };
      const hit =
        won && stroke.arm ? strike(stroke, stroke.arm, index === 0 ? side.tactic : undefined, round) : undefined;
      strokes.push({ ...stroke, hit });
      return hit !== undefined || !won || !stroke.arm;
    },
  });
  return settled ? strokes : undefined;
}

const halved = (armor: readonly Part[]): Part[] =>
  armor.map((part) => ({ ...part, label: `Half of ${part.label.toLowerCase()}`, value: Math.floor(part.value / 2) }));

/** All that is added to a weapon's roll. */
export function forceOf(fighter: RoaCharacter, arm: Arm, tactic: Tactic | undefined): Part[] {
  const strength = { label: "Strength", value: damageAdjustment(fighter.sheet.abilities.strength) };
  return [
    { label: tactic?.name ?? "", value: typeof tactic?.damage === "number" ? tactic.damage : 0 },
    ...offSheet(fighter, [strength, ...bonuses(fighter, "damage", { weapon: arm.gear })]),
  ];
}

export const armorAgainst = (opponent: RoaCharacter, tactic: Tactic | undefined): Part[] =>
  offSheet(opponent, tactic?.halvesArmor ? halved(armorOf(opponent)) : armorOf(opponent));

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

  const damage = damageOf({
    force: tally([
      { label: arm.name, value: rolled.total, audience, source: rolled.source },
      ...forceOf(fighter, arm, tactic),
    ]),
    armor: armorAgainst(opponent, tactic),
    greatFeat: outcome === "great-feat",
    doubleBeforeArmor: options.doubleBeforeArmor,
  });
  return { damage: damageOutcome(opponent, damage, rolled.typed), charge: charge && together([charge]), tactic };
}
