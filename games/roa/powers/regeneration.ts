import { sumBy } from "../../../src/kit/arithmetic.ts";
import type { Note } from "../../../src/kit/card.ts";
import { everyoneIn } from "../../../src/kit/cast.ts";
import { nameOf, whoSees } from "../../../src/kit/character.ts";
import type { Happening } from "../../../src/kit/module.ts";
import { phrase, sameName } from "../../../src/kit/phrase.ts";
import { fullHealth, isDead, isDown } from "../character/health.ts";
import { fallingOf, setDamage } from "../health/falling.ts";
import { effectsOfKind } from "../magic/types.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Due, rollSecretly, type Turn, type World } from "../types.ts";
import { meetPower, powersOf } from "./nature.ts";
import type { CreaturePower } from "./schema.ts";

/** What can still be healed of it. */
const isKnitting = (character: RoaCharacter): boolean =>
  character.sheet.damage > (character.sheet.scorched ?? 0) &&
  !isDead(character) &&
  powersOf(character, "round").some(heals);

const heals = (power: CreaturePower) => effectsOfKind(power, "heal").length > 0;

/** It is down, and will be up again unless it is burnt. */
export const willRise = (character: RoaCharacter): boolean =>
  isDown(character) && isKnitting(character) && (character.sheet.scorched ?? 0) < fullHealth(character.sheet);

/** Only what it cannot heal kills a creature that regenerates. */
export const mostDamageOf = (character: RoaCharacter): number =>
  powersOf(character, "round").some(({ unless }) => unless?.length) &&
  !isDead(character) &&
  (character.sheet.scorched ?? 0) < fullHealth(character.sheet)
    ? 2 * fullHealth(character.sheet) - 1
    : Infinity;

/** After damage of some essences has landed. The least touch of them keeps one that is down from rising. */
export function scorch(turn: Turn, id: string, essences: readonly string[], amount: number): Note[] {
  const character = characterIn(turn.world, id);
  const { damage, scorched = 0 } = character.sheet;
  const stopped = powersOf(character, "round").find(({ unless }) =>
    unless?.some((name) => essences.some((each) => sameName(each, name))),
  );
  const total = isDown(character) ? damage : Math.min(damage, scorched + amount);
  if (!stopped || total <= scorched) return [];
  turn.change(id, { type: "set", fields: { scorched: total } });
  const audience = character.sheet.powersMet?.includes(stopped.name) ? whoSees(character) : "storyteller";
  return [
    {
      text: phrase`${nameOf(character)} ${isDown(character) ? "will not rise from that" : "cannot heal that"}.`,
      audience,
    },
  ];
}

function knit(turn: Turn, id: string): Happening[] {
  const before = characterIn(turn.world, id);
  if (!isKnitting(before)) return [];
  const powers = powersOf(before, "round").filter(heals);
  const rolled = sumBy(
    powers.flatMap((power) => effectsOfKind(power, "heal")),
    ({ healing }) => rollSecretly(turn, "Regeneration", healing),
  );
  const { damage, scorched = 0 } = before.sheet;
  // A roll of nothing must not leave it healing for ever.
  setDamage(turn, id, Math.max(scorched, damage - Math.max(1, rolled)), "magic");
  const watched = before.scene in turn.world.state.fights;
  if (watched) for (const { name } of powers) meetPower(turn, id, name);
  const closing = { text: phrase`${nameOf(before)}’s wounds close by themselves.`, audience: whoSees(before) };
  return [
    ...(watched ? [closing] : []),
    ...fallingOf(turn, before).map((note) => ({ ...note, stops: isDown(before) })),
  ];
}

export const regenerationDue = ({ characters, time }: World): Due[] =>
  everyoneIn(characters)
    .filter((each) => each.sheet.powers && isKnitting(each))
    .map(({ id }) => ({
      time: time - (time % ROUND_SECONDS) + ROUND_SECONDS,
      character: id,
      unforeseen: "What creatures regenerate.",
      happen: (turn) => knit(turn, id),
    }));
