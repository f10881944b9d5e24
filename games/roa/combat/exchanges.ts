import { hasCondition } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { type Part, plus, type Tally } from "../../../src/kit/tally.ts";
import {
  type Arm,
  armFrom,
  attackChance,
  defenceChance,
  defencePart,
  meleeArms,
  meleeChance,
  meleeParts,
  skillPart,
} from "../character/fighting.ts";
import { rangeOf, shieldOf, weaponsOf } from "../character/gear.ts";
import { FLED, helplessness, INVISIBLE, isDown } from "../character/health.ts";
import type { RuleSet } from "../rules/abilities.ts";
import {
  AGAINST_HELPLESS,
  AGAINST_INVISIBLE,
  AT_LONG_RANGE,
  EACH_EXTRA_DEFENCE,
  SECOND_WEAPON,
  shieldCover,
} from "../rules/combat.ts";
import { type Combatant, NOBODY, type Pairing, pairingsOf } from "../rules/pairing.ts";
import { type Tactic, tactics } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";
import { isAttack, type Order } from "./order.ts";

export interface Fighter {
  readonly character: RoaCharacter;
  readonly order: Order;
}

/** One fighter's part in an exchange. */
export interface Side {
  readonly fighter: RoaCharacter;
  readonly opponent: RoaCharacter;
  readonly needed: Tally;
  /** The skills that go into the roll, each with its rating. */
  readonly skills: readonly Part[];
  /** Goes with the first strike. */
  readonly tactic?: Tactic;
  /** What they strike with, and the chance of each. The first strikes on this side's own roll. A defence has none. */
  readonly strikes: readonly { readonly arm: Arm; readonly needed: Tally }[];
  /** The opponent has no guard up, so any success hits. */
  readonly unopposed: boolean;
}

/** An attack and whatever answers it, settled by one roll a side. */
export interface Exchange {
  readonly kind: "melee" | "throw" | "shoot";
  readonly sides: readonly [Side] | readonly [Side, Side];
}

const inMelee = ({ order }: Fighter) => order.kind === "melee" || order.kind === "all-out";

const isOffGuard = ({ character, order }: Fighter) => order.kind === "all-out" || helplessness(character) !== undefined;

function armsOf({ character, order }: Fighter): Arm[] {
  if (order.kind === "melee" || order.kind === "all-out") return meleeArms(character, order.unarmed);
  return weaponsOf(character)
    .filter(({ id }) => id === order.weapon)
    .map(armFrom);
}

function attacking(attacker: Fighter, target: Fighter, mutual: boolean, rules: RuleSet): Side | undefined {
  const { character, order } = attacker;
  const arms = armsOf(attacker);
  const shield = order.kind === "shoot" && !helplessness(target.character) && shieldOf(target.character)?.traits.shield;
  const guarded = mutual && order.kind === "melee";
  const tactic = inMelee(attacker) && order.tactic ? tactics[order.tactic] : undefined;
  const loosed = inMelee(attacker) ? undefined : weaponsOf(character).find(({ id }) => id === order.weapon);
  const far = 2 * (order.distance ?? 0) > ((loosed && rangeOf(character, loosed)) ?? Infinity);
  const strikes = arms.map((arm, index) => ({
    arm,
    needed: plus(
      guarded ? meleeChance(character, arms, arm) : attackChance(character, arm, order.kind === "all-out"),
      { label: "Further attack", value: index > 0 ? SECOND_WEAPON : 0 },
      { label: tactic?.name ?? "", value: index === 0 ? (tactic?.chance ?? 0) : 0 },
      { label: "Long range", value: far ? AT_LONG_RANGE : 0 },
      { label: "Invisible target", value: hasCondition(target.character, INVISIBLE) ? AGAINST_INVISIBLE : 0 },
      { label: "Helpless target", value: helplessness(target.character) ? AGAINST_HELPLESS : 0 },
      { label: "Shield", value: shield ? -shieldCover(shield, rules) : 0 },
      { label: "Cover", value: order.kind === "shoot" ? -(order.cover ?? 0) : 0 },
    ),
  }));
  const unopposed = order.kind === "shoot" || isOffGuard(target);
  const skills = guarded ? meleeParts(character, arms) : arms.map(({ skill }) => skillPart(character, skill));
  return (
    strikes[0] && {
      fighter: character,
      opponent: target.character,
      needed: strikes[0].needed,
      skills,
      tactic,
      strikes,
      unopposed,
    }
  );
}

function defending({ character, order }: Fighter, attacker: Fighter, earlier: number): Side {
  const needed = plus(defenceChance(character, order.kind === "defend"), {
    label: "Outnumbered",
    value: earlier * EACH_EXTRA_DEFENCE,
  });
  return {
    fighter: character,
    opponent: attacker.character,
    needed,
    skills: [defencePart(character)],
    strikes: [],
    unopposed: false,
  };
}

export function combatantOf(fighter: Fighter): Combatant {
  const { character, order } = fighter;
  const { side, hidden } = character;
  const attack = inMelee(fighter) ? "melee" : order.kind === "throw" || order.kind === "shoot" ? order.kind : undefined;
  const exposed = !hidden && !isDown(character) && !hasCondition(character, FLED);
  return { side, hidden, exposed, attack, offGuard: isOffGuard(fighter) };
}

/** The attack, and then the counter or the defence that meets it. */
export function sidesOf(attacker: Fighter, target: Fighter, { mutual, earlier }: Pairing, rules: RuleSet): Side[] {
  const answer = mutual
    ? attacking(target, attacker, mutual, rules)
    : earlier === undefined
      ? undefined
      : defending(target, attacker, earlier);
  const attack = attacking(attacker, target, mutual, rules);
  return attack ? (answer ? [attack, answer] : [attack]) : [];
}

export function exchangesOf(byId: Keyed<Fighter>, rules: RuleSet): Exchange[] {
  const fighters = Object.values(byId);
  const cast = fighters.map(combatantOf);
  const targets = fighters.map(({ order }) =>
    isAttack(order) ? fighters.findIndex(({ character }) => character.id === order.target) : NOBODY,
  );
  return pairingsOf(cast, targets).flatMap((pairing): Exchange[] => {
    const [attacker, target, kind] = [
      fighters[pairing.attacker],
      fighters[pairing.target],
      cast[pairing.attacker]?.attack,
    ];
    const [attack, answer] = attacker && target ? sidesOf(attacker, target, pairing, rules) : [];
    return attack && kind ? [{ kind, sides: answer ? [attack, answer] : [attack] }] : [];
  });
}
