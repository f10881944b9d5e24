import type { Part } from "../../../kernel/tally.ts";
import type { BonusTarget, Gear, RoaCharacter } from "../sheet.ts";

export const inUse = (gear: Gear): boolean => gear.ready && gear.quantity > 0;

/** What always-on powers add. A weapon's attack and damage count only for blows with that weapon. */
export function bonuses(character: RoaCharacter, to: BonusTarget, weapon?: Gear): Part[] {
  const ofBlow = to === "attack" || to === "damage";
  return character.belongings
    .filter((gear) => (ofBlow && gear.traits.weapon ? gear.id === weapon?.id : inUse(gear)))
    .flatMap((gear) => gear.traits.powers ?? [])
    .flatMap((power) =>
      power.kind === "always-on" && power.to === to
        ? [{ label: power.name, value: power.value, audience: power.known ? "everyone" : "storyteller" } as const]
        : [],
    );
}
