import { type Character, nameOf } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { counted, phrase } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { nells } from "../content-schema.ts";
import { diceFor, guideFor } from "../rules/casting.ts";
import type { Effect, Wish } from "../state.ts";
import { command, schoolOf, type Turn, type World } from "../types.ts";
import { takeEffect, together, whoSeesSpell, wishFields, wishOf } from "./effects.ts";
import { checkManna, mageCalled, neededFor, spend } from "./manna.ts";
import { fail } from "./mishaps.ts";
import { badgeFor, faces, rollerOf } from "./rolling.ts";

export function suggestionFor(world: World, school: string, nells: number, wish: Wish): Omit<Effect, "kind"> {
  const { guide, die } = schoolOf(world, school);
  return {
    title: `spell of ${counted(nells, "nell")} of ${school}`,
    wish: { ...wish, school },
    guide: guideFor(guide, nells),
    dice: diceFor(nells, die),
  };
}

const MOST_OPEN = 10;

export function checkFreeOfMishaps({ world }: Turn, { id, name }: Character): void {
  const own = world.state.matters.filter(({ character }) => character === id);
  if (own.some(({ kind }) => kind === "mishap")) refuse("mishap", `${name} must first counter the mishap, or bear it.`);
  if (own.length >= MOST_OPEN)
    refuse("limit", `At most ${MOST_OPEN} spells of one caster can wait for the Storyteller.`);
}

export const castCommand = command({
  type: "anaams.cast",
  summary: "Casts a simple spell: `nells` of one school, towards a `wish`. The manna is spent whether or not it works.",
  by: "player",
  fields: { character: field.id, school: field.name, nells, ...wishFields, faces },
  decide({ character: id, school, nells, faces, ...wanted }, turn) {
    const mage = mageCalled(turn, id);
    checkFreeOfMishaps(turn, mage);
    const wish = wishOf(turn, mage, wanted);
    const { name } = checkManna(turn.world, mage, school, nells);
    turn.host.takeTurn?.(id);
    const target = neededFor(turn.world, mage, name, nells);
    const notes = [{ text: `“${wish.text}”` }, ...spend(turn, mage, name, nells)];
    const dice = rollerOf(turn, faces);
    const { line, success } = dice.under(mage, name, target);
    const result = success
      ? takeEffect(turn, mage, suggestionFor(turn.world, name, nells, wish))
      : fail(turn, dice, mage, { school: name, nells });
    const deed = { by: mage, with: `${counted(nells, "nell")} of ${name}`, roll: line };
    const landed = success ? result.blows.map((blow) => ({ ...blow, ...deed })) : [];
    turn.tell({
      ...together({ rolls: [line], notes }, result),
      blows: landed.length > 0 ? landed : [{ ...deed, result: success ? "effect" : "fail" }, ...result.blows],
      audience: whoSeesSpell(turn, mage, wish),
      icon: "magic",
      title: phrase`${nameOf(mage)} casts ${counted(nells, "nell")} of ${name}`,
      success,
      badge: badgeFor(success),
      rule: "anaams-casting",
    });
  },
});
