import { chanceAtMost } from "../../src/dice/chance.ts";
import type { Adventuring, WrittenCharacter } from "../../src/kit/adventuring.ts";
import { named, percent, sameName } from "../../src/kit/phrase.ts";
import { foeFrom } from "./commands.ts";
import type { FreeformTypes } from "./types.ts";

const HIT_POINTS = "Hit points";

function draftOf({ name, text, figures = {} }: WrittenCharacter) {
  const all = Object.entries(figures).map(([name, value]) => ({ name, value }));
  const abilities = all.filter((each) => !sameName(each.name, HIT_POINTS));
  return { name, notes: text, hitPoints: named(all, HIT_POINTS)?.value, abilities };
}

/** A group's own game has no rules here, so an adventure rolls an ability or under on a D20. */
export const adventuring: Adventuring<FreeformTypes> = {
  names: () => ({ hero: [], foe: [] }),
  prospect(_, { sheet }, { roll = "", adjust = 0 }) {
    const ability = named(sheet.abilities, roll);
    const strength = ability && chanceAtMost(1, 20, ability.value + adjust);
    return ability && strength ? { means: ability.name, strength, text: percent(strength) } : undefined;
  },
  attempt: (_, { id, sheet }, { roll = "", adjust = 0 }, reason) => ({
    type: "freeform.ask-roll",
    characters: [id],
    notation: "1D20",
    reason,
    needed: (named(sheet.abilities, roll)?.value ?? 0) + adjust,
  }),
  hero: (_, hero) => ({ type: "freeform.create-character", ...draftOf(hero) }),
  foe: (_, foe) => foeFrom(draftOf(foe)),
  harm: (character, { dice }) => ({ type: "freeform.harm", character, damage: dice }),
};
