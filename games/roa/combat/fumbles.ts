import type { Offer } from "../../../src/kit/card.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import type { Outcome } from "../rules/skill-roll.ts";
import { OFF_BALANCE, PRONE } from "../rules/tactics.ts";
import type { Gear, RoaCharacter } from "../sheet.ts";

/** A fumble changes no number by itself. These are what the Storyteller can make of one with a tap. */
export function fumbleOffers({ id: character, name }: RoaCharacter, outcome: Outcome, held?: Gear): Offer[] {
  const forRound = (condition: string) => ({
    type: "set-condition",
    character,
    name: condition,
    seconds: ROUND_SECONDS,
  });
  if (outcome === "fumble") return [{ label: `${name} is off balance`, command: forRound(OFF_BALANCE) }];
  if (outcome !== "great-fumble") return [];
  const drop = held &&
    !held.fixed && { type: "move-belonging", from: character, to: "ground", belonging: held.id, quantity: 1 };
  return [
    { label: `${name} falls`, command: forRound(PRONE) },
    ...(drop ? [{ label: `${name} drops the ${held.name.toLowerCase()}`, command: drop }] : []),
    {
      label: `${name} is hurt`,
      command: { type: "roa.harm", character, damage: "1D3", armor: false, cause: "Fumble" },
    },
  ];
}
