import { type Part, plus, tally, type Tally } from "../../../src/kit/tally.ts";
import { INVISIBLE } from "../character/conditions.ts";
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
import { helplessness } from "../character/health.ts";
import { steadily } from "../character/steady.ts";
import { is } from "../powers/nature.ts";
import type { RuleSet } from "../rules/abilities.ts";
import {
  AGAINST_HELPLESS,
  AGAINST_INVISIBLE,
  AT_LONG_RANGE,
  EACH_EXTRA_DEFENCE,
  SECOND_WEAPON,
  shieldCover,
} from "../rules/combat.ts";
import { NOBODY, type Pairing, pairingsOf } from "../rules/pairing.ts";
import { type Tactic, tactics } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { World } from "../types.ts";
import { type Fighter, isAttack, isMelee } from "./order.ts";
import { combatantOf } from "./plan.ts";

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

const isOffGuard = ({ character, order }: Fighter) =>
  (order.kind === "all-out" && !order.outOfReach) || helplessness(character) !== undefined;

const chanceWith = {
  guarded: steadily((character, arms: readonly Arm[]) => ({
    skills: meleeParts(character, arms),
    chances: arms.map((arm) => meleeChance(character, arms, arm)),
  })),
  plain: steadily((character, arms: readonly Arm[]) => unguarded(character, arms, false)),
  allOut: steadily((character, arms: readonly Arm[]) => unguarded(character, arms, true)),
};

const unguarded = (character: RoaCharacter, arms: readonly Arm[], allOut: boolean) => ({
  skills: arms.map(({ skill }) => skillPart(character, skill)),
  chances: arms.map((arm) => attackChance(character, arm, allOut)),
});

const loosing = steadily((character, weapon: string | undefined): readonly Arm[] =>
  weaponsOf(character)
    .filter(({ id }) => id === weapon)
    .map(armFrom),
);

function armsOf({ character, order }: Fighter): readonly Arm[] {
  return isMelee(order) ? meleeArms(character, order.unarmed) : loosing(character, order.weapon);
}

function attacking(attacker: Fighter, target: Fighter, mutual: boolean, rules: RuleSet): Side | undefined {
  const { character, order } = attacker;
  const arms = armsOf(attacker);
  const shield = order.kind === "shoot" && !helplessness(target.character) && shieldOf(target.character)?.traits.shield;
  const guarded = mutual && order.kind === "melee";
  const tactic = isMelee(order) && order.tactic ? tactics[order.tactic] : undefined;
  const loosed = isMelee(order) ? undefined : weaponsOf(character).find(({ id }) => id === order.weapon);
  const far = 2 * (order.distance ?? 0) > ((loosed && rangeOf(character, loosed)) ?? Infinity);
  const { skills, chances } = chanceWith[guarded ? "guarded" : order.kind === "all-out" ? "allOut" : "plain"](
    character,
    arms,
  );
  const circumstances: Part[] = [];
  if (far) circumstances.push({ label: "Long range", value: AT_LONG_RANGE });
  if (is(target.character, INVISIBLE)) circumstances.push({ label: "Invisible target", value: AGAINST_INVISIBLE });
  if (helplessness(target.character)) circumstances.push({ label: "Helpless target", value: AGAINST_HELPLESS });
  if (shield) circumstances.push({ label: "Shield", value: -shieldCover(shield, rules) });
  if (order.kind === "shoot" && order.cover) circumstances.push({ label: "Cover", value: -order.cover });
  if (order.situation) circumstances.push(...order.situation);
  const strikes = arms.map((arm, index) => {
    const own =
      index > 0
        ? [{ label: "Further attack", value: SECOND_WEAPON }]
        : tactic
          ? [{ label: tactic.name, value: tactic.chance }]
          : [];
    return { arm, needed: plus(chances[index] ?? tally([]), ...own, ...circumstances) };
  });
  const unopposed = order.kind === "shoot" || isOffGuard(target);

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
  const needed = plus(
    defenceChance(character, order.kind === "defend"),
    { label: "Outnumbered", value: earlier * EACH_EXTRA_DEFENCE },
    ...(attacker.order.defence ?? []),
  );
  return {
    fighter: character,
    opponent: attacker.character,
    needed,
    skills: [defencePart(character)],
    strikes: [],
    unopposed: false,
  };
}

/** The attack, and then the counter or the defence that meets it. */
function sidesOf(
  attacker: Fighter,
  target: Fighter,
  { mutual, earlier }: Pairing,
  rules: RuleSet,
): Exchange["sides"] | undefined {
  const answer = mutual
    ? attacking(target, attacker, mutual, rules)
    : earlier === undefined
      ? undefined
      : defending(target, attacker, earlier);
  const attack = attacking(attacker, target, mutual, rules);
  return attack && (answer ? [attack, answer] : [attack]);
}

export function exchangesOf(world: World, fighters: readonly Fighter[], rules: RuleSet): Exchange[] {
  const cast = fighters.map((each) => combatantOf(world, each));
  const targets = fighters.map(({ order }) =>
    isAttack(order) && !order.outOfReach
      ? fighters.findIndex(({ character }) => character.id === order.target)
      : NOBODY,
  );
  const exchanges: Exchange[] = [];
  for (const pairing of pairingsOf(cast, targets)) {
    const attacker = fighters[pairing.attacker];
    const target = fighters[pairing.target];
    const kind = cast[pairing.attacker]?.attack;
    const sides = attacker && target && sidesOf(attacker, target, pairing, rules);
    if (sides && kind) exchanges.push({ kind, sides });
  }
  return exchanges;
}
