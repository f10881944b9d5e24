import type { Side } from "../../../src/kit/character.ts";

// Who fights whom in a round. Fighters go by their place in one list, and NOBODY is no place.

export const NOBODY = -1;

export interface Combatant {
  readonly side: Side;
  readonly hidden: boolean;
  /** Can be attacked by someone who has not been told to. */
  readonly exposed: boolean;
  readonly attack: "melee" | "throw" | "shoot" | undefined;
  readonly offGuard: boolean;
}

/** The party's enemies are the foes, and theirs the party. A bystander has none, and is nobody's. */
const areEnemies = (a: Combatant, b: Combatant): boolean =>
  a.side !== b.side && a.side !== "bystander" && b.side !== "bystander";

/**
 * A target for each attacker who has none in `kept`: an enemy who is attacking them, or else the least attacked in reach. What hidden
 * foes do never moves the choice of anyone in sight.
 */
export function targetsOf(
  cast: readonly Combatant[],
  kept: readonly number[],
  reaches: (attacker: number, target: number) => boolean,
): readonly number[] {
  if (cast.every(({ attack }, index) => !attack || kept[index] !== NOBODY)) return kept;
  const targets = cast.map(() => NOBODY);
  const crowds = cast.map(() => 0);
  const firstEnemies = cast.map(() => NOBODY);
  function aim(attacker: Combatant, index: number, target: number): void {
    const attacked = cast[target];
    targets[index] = target;
    if (!attacked || attacker.hidden) return;
    crowds[target] = (crowds[target] ?? 0) + 1;
    if (firstEnemies[target] === NOBODY && attacker.exposed && areEnemies(attacker, attacked))
      firstEnemies[target] = index;
  }
  function seek(attacker: Combatant, index: number): number {
    let target = firstEnemies[index] ?? NOBODY;
    if (target !== NOBODY && reaches(index, target)) return target;
    target = NOBODY;
    cast.forEach((other, place) => {
      if (
        other.exposed &&
        areEnemies(other, attacker) &&
        (target === NOBODY || (crowds[place] ?? 0) < (crowds[target] ?? 0)) &&
        reaches(index, place)
      )
        target = place;
    });
    return target;
  }
  cast.forEach((each, index) => each.attack && kept[index] !== NOBODY && aim(each, index, kept[index] ?? NOBODY));
  for (const hidden of [false, true]) {
    cast.forEach(
      (each, index) =>
        each.attack && each.hidden === hidden && kept[index] === NOBODY && aim(each, index, seek(each, index)),
    );
  }
  return targets;
}

export interface Pairing {
  readonly attacker: number;
  readonly target: number;
  /** They attack each other, on one roll each. */
  readonly mutual: boolean;
  /** The defences that the target has made already this round. Missing if they make none against this. */
  readonly earlier?: number;
}

/** Two who attack each other share one exchange, and every other attack meets a weaker defence. */
export function pairingsOf(cast: readonly Combatant[], targets: readonly number[]): Pairing[] {
  const pairings: Pairing[] = [];
  const defences = cast.map(() => 0);
  const isMutual = (attacker: number, target: number) =>
    targets[target] === attacker && cast[attacker]?.attack === "melee" && cast[target]?.attack === "melee";
  targets.forEach((target, attacker) => {
    if (target <= attacker || !isMutual(attacker, target)) return;
    pairings.push({ attacker, target, mutual: true, earlier: undefined });
    defences[attacker] = defences[target] = 1;
  });
  // Those in sight go first, so that a hidden attacker changes nothing in their exchanges.
  for (const hidden of [false, true]) {
    cast.forEach((each, attacker) => {
      const target = targets[attacker] ?? NOBODY;
      if (!each.attack || each.hidden !== hidden || target === NOBODY || isMutual(attacker, target)) return;
      const earlier = each.attack === "shoot" || cast[target]?.offGuard ? undefined : (defences[target] ?? 0);
      if (earlier !== undefined) defences[target] = earlier + 1;
      pairings.push({ attacker, target, mutual: false, earlier });
    });
  }
  return pairings;
}
