import type { Outcome as CardOutcome } from "../../../src/kit/card.ts";
import { whoSees } from "../../../src/kit/character.ts";
import { type Part, tally } from "../../../src/kit/tally.ts";
import type { Arm } from "../character/fighting.ts";
import { armorOf } from "../character/gear.ts";
import { bonuses } from "../character/powers.ts";
import { steadily } from "../character/steady.ts";
import { damageOutcome, offSheet } from "../health/wounds.ts";
import { discharge } from "../magic/casting/effects.ts";
import { type Result, together, type Working } from "../magic/casting/working.ts";
import { isWorking } from "../magic/types.ts";
import { immunityTo, shrugging, WEAPONS } from "../powers/nature.ts";
import { scorch } from "../powers/regeneration.ts";
import { powersOnHit } from "../powers/use.ts";
import { attempt, type Lost, lostContest, type Tried } from "../rolls/attempts.ts";
import { damageAdjustment } from "../rules/abilities.ts";
import { damageOf } from "../rules/damage.ts";
import { playExchange } from "../rules/exchange.ts";
import { type Outcome, succeeds } from "../rules/skill-roll.ts";
import type { Tactic } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Turn } from "../types.ts";
import type { Exchange, Side } from "./exchanges.ts";

type Round = Pick<Working, "ask" | "world" | "options">;

/** One roll of an exchange, and what came of it. */
export interface Stroke {
  readonly side: Side;
  readonly tried: Tried;
  readonly outcome: Outcome;
  /** Missing for a defence. */
  readonly arm?: Arm;
  /** `after` is what comes with the blow: a charge, or a creature's power. */
  readonly hit?: { readonly damage?: CardOutcome; readonly after?: Required<Result>; readonly tactic?: Tactic };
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
      const arm = side.strikes[index]?.arm;
      const hit =
        won && arm ? strike({ side, tried, outcome }, arm, index === 0 ? side.tactic : undefined, round) : undefined;
      strokes.push({ side, tried, outcome, arm, hit });
      return hit !== undefined || !won || !arm;
    },
  });
  return settled ? strokes : undefined;
}

const halved = (armor: readonly Part[]): Part[] =>
  armor.map((part) => ({ ...part, label: `Half of ${part.label.toLowerCase()}`, value: Math.floor(part.value / 2) }));

/** All that is added to a weapon's roll. */
const forceOf = steadily((fighter, arm: Arm): Part[] => {
  const strength = { label: "Strength", value: damageAdjustment(fighter.sheet.abilities.strength) };
  return offSheet(fighter, [strength, ...bonuses(fighter, "damage", { weapon: arm.gear })]).filter(
    ({ value }) => value !== 0,
  );
});

const armorAgainst = steadily((opponent, tactic: Tactic | undefined): Part[] =>
  offSheet(opponent, tactic?.halvesArmor ? halved(armorOf(opponent)) : armorOf(opponent)),
);

/** What a blow counts as, against those who are proof against some. */
function marksOf(fighter: RoaCharacter, { gear, name, essences = [] }: Arm): string[] {
  const silver = /\bsilver/i.test(`${name} ${gear?.traits.weapon?.ammunition ?? ""}`);
  const charged = fighter.sheet.lasting.some((each) => each.weapon !== undefined && each.weapon === gear?.id);
  const magic =
    charged ||
    (["attack", "damage"] as const).some((to) => bonuses(fighter, to, { weapon: gear }).some(({ value }) => value > 0));
  return [WEAPONS, ...essences, ...(silver ? ["silver"] : []), ...(magic ? ["magic"] : [])];
}

function strike({ side, tried, outcome }: Stroke, arm: Arm, tactic: Tactic | undefined, round: Round): Stroke["hit"] {
  if (tactic?.damage === "none") return { tactic };
  const { ask, options } = round;
  const { fighter, opponent } = side;
  const hasDefences =
    opponent.sheet.powers !== undefined || opponent.conditions.length > 0 || opponent.sheet.lasting.length > 0;
  const immunity = hasDefences ? immunityTo(opponent, marksOf(fighter, arm)) : undefined;
  if (immunity) return { after: together([shrugging(opponent, immunity)]) };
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
      { label: tactic?.name ?? "", value: tactic?.damage ?? 0 },
      ...forceOf(fighter, arm),
    ]),
    armor: armorAgainst(opponent, tactic),
    greatFeat: outcome === "great-feat",
    doubleBeforeArmor: options.doubleBeforeArmor,
  });
  const carried = powersOnHit(round, fighter, arm.name, opponent, { key: tried.key, wounds: damage.amount > 0 });
  if (!carried) return undefined;
  const { essences } = arm;
  const results = [
    ...(charge ? [charge] : []),
    ...carried,
    ...(essences ? [{ apply: (turn: Turn) => scorch(turn, opponent.id, essences, damage.amount) }] : []),
  ];
  return {
    damage: damageOutcome(opponent, damage, rolled.typed),
    after: results.length > 0 ? together(results) : undefined,
    tactic,
  };
}
