import { type Dice, roll } from "../../../src/dice/index.ts";
import type { Ending } from "../../../src/kit/rehearsal.ts";
import { fullHealth } from "../character/health.ts";
import { bleedsWhenDown } from "../health/falling.ts";
import { consciousness, SURVIVAL_DIE, survivalTarget } from "../rules/damage.ts";
import type { Combatant } from "../rules/pairing.ts";
import type { RoaCharacter } from "../sheet.ts";

/** A fight that lasts longer is counted as a stalemate. */
export const MOST_ROUNDS = 300;

export function winnerOf(combatants: readonly Pick<Combatant, "side" | "exposed">[]): Ending["winner"] | undefined {
  const party = combatants.some(({ side, exposed }) => exposed && side === "party");
  const foes = combatants.some(({ side, exposed }) => exposed && side === "foe");
  return party === foes ? (party ? undefined : "neither") : party ? "party" : "foe";
}

function diesWhenTended(character: RoaCharacter, dice: Dice): boolean {
  const { wound, abilities } = character.sheet;
  if (wound && wound.kind !== "bleeding") return wound.kind === "fatal";
  return bleedsWhenDown(character) && roll(SURVIVAL_DIE, dice).total > survivalTarget(abilities.constitution).total;
}

/** Whoever is bleeding at the end gets first aid at once, whichever side has won. */
export function endingOf(
  cast: readonly RoaCharacter[],
  wounds: readonly number[],
  winner: Ending["winner"] | undefined,
  rounds: number,
  dice: Dice,
): Ending {
  const [fell, died]: [string[], string[]] = [[], []];
  cast.forEach((character, index) => {
    const state = consciousness(fullHealth(character.sheet), wounds[index] ?? 0);
    if (state !== "conscious") fell.push(character.id);
    if (state === "dead" || (state === "unconscious" && diesWhenTended(character, dice))) died.push(character.id);
  });
  return { winner: winner ?? "neither", rounds, fell, died };
}
