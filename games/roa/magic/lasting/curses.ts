import { z } from "zod";
import { isDark, moonAt } from "../../../../src/kit/calendar.ts";
import type { Note, Offer } from "../../../../src/kit/card.ts";
import { hasCondition, whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { placed } from "../../../../src/kit/keyed.ts";
import { capitalise } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { HOUR } from "../../../../src/kit/time.ts";
import { DAZZLED } from "../../character/conditions.ts";
import { isDead } from "../../character/health.ts";

import { reviewWound } from "../../health/falling.ts";
import { abilities } from "../../rules/abilities.ts";
import { type CurseName, curseNames, curses } from "../../rules/curses.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, command, rollSecretly, type Turn } from "../../types.ts";
import type { Curse } from "../types.ts";

export const curseText = ({ kind, form, strength }: Curse): string =>
  `${curses[kind].name}${form === undefined ? "" : `, ${form}`}${strength > 1 ? `, ${strength} times over` : ""}`;

const draw = <Thing>(turn: Turn, purpose: string, things: readonly Thing[] = []): Thing | undefined =>
  things[things.length > 1 ? rollSecretly(turn, purpose, `1D${things.length}`) - 1 : 0];

/** Takes points off abilities, or gives them back. */
function shift(turn: Turn, id: string, points: Curse["sapped"], sign: 1 | -1): void {
  if (!points) return;
  const scores = { ...characterIn(turn.world, id).sheet.abilities };
  for (const each of abilities) scores[each] = Math.max(1, scores[each] + sign * (points[each] ?? 0));
  turn.change(id, { type: "set", fields: { abilities: scores } });
  reviewWound(turn, id, "correction");
}

/** Lays a curse, or one drawn from the thirteen. The same one again doubles it. Its victim is told nothing. */
export function layCurse(turn: Turn, id: string, wanted?: CurseName): { kind: CurseName; notes: Note[] } {
  const kind = wanted ?? draw(turn, "Which curse", curseNames) ?? "warts";
  const { name, sheet } = characterIn(turn.world, id);
  const { saps, years, forms, text } = curses[kind];
  const old = sheet.curses.find((each) => each.kind === kind);
  const curse: Curse = old
    ? { ...old, strength: 2 * old.strength }
    : { kind, form: draw(turn, "The curse’s form", forms), strength: 1, known: false };
  const ability = draw(turn, "Which ability", saps);
  const loss = ability ? Math.min(rollSecretly(turn, "Points lost", "1D6"), sheet.abilities[ability] - 1) : 0;
  const sapped = ability && { ...curse.sapped, [ability]: (curse.sapped?.[ability] ?? 0) + loss };
  turn.change(id, {
    type: "set",
    fields: { curses: placed(sheet.curses, { ...curse, sapped }, (each) => each === old) },
  });
  if (ability && !curse.asleep) shift(turn, id, { [ability]: loss }, -1);
  if (years) turn.age(id, years);
  showCurses(turn, characterIn(turn.world, id));
  return {
    kind,
    notes: [
      {
        text: `${name} is cursed: ${curseText(curse)}. ${text}${ability ? ` ${capitalise(ability)} −${loss}.` : ""}`,
        audience: "storyteller",
      },
    ],
  };
}

/** For each secret curse that has come since `before`. */
export const offersToReveal = ({ id, name, sheet }: RoaCharacter, before: readonly Curse[]): Offer[] =>
  sheet.curses
    .filter((curse) => !curse.known && !before.includes(curse))
    .map(({ kind }) => ({
      label: `Let ${name} know of the curse`,
      command: { type: "roa.change-curse", character: id, curse: kind, change: "reveal" },
    }));

const WOLF = "In wolf shape";

/** Two curses come and go with the sky. The night after a day of full moon counts as that day's. */
export function showCurses(turn: Turn, character: RoaCharacter): void {
  if (character.sheet.curses.length === 0) return;
  const { time } = turn.world;
  const show = (kind: CurseName, name: string, now: () => boolean) => {
    const curse = character.sheet.curses.find((each) => each.kind === kind);
    const shows = curse && !curse.asleep && now();
    if (shows === undefined || shows === hasCondition(character, name)) return;
    if (shows) turn.setCondition(character.id, { name });
    else turn.endCondition(character.id, name);
  };
  show("nocturnal", DAZZLED, () => !isDark(time));
  show("lycanthropy", WOLF, () => isDark(time) && moonAt(time - 12 * HOUR) === "full moon");
}

/** Curses sleep where the mana is dead, and wake on leaving it, however their victim came or went. */
export function lullCurses(turn: Turn, character: RoaCharacter): void {
  const { id, scene, sheet } = character;
  if (sheet.curses.length === 0 || isDead(character)) return;
  const asleep = turn.world.state.places[scene]?.mana === "dead";
  const turning = sheet.curses.filter((curse) => (curse.asleep ?? false) !== asleep);
  if (turning.length === 0) return;
  turn.change(id, { type: "set", fields: { curses: sheet.curses.map((curse) => ({ ...curse, asleep })) } });
  for (const { sapped } of turning) shift(turn, id, sapped, asleep ? 1 : -1);
  showCurses(turn, characterIn(turn.world, id));
}

export const curseCommand = command({
  type: "roa.change-curse",
  summary:
    "Lays a curse in secret, makes one known, or lifts one as a wish or a god can. Lost points come back, but not years.",
  by: "storyteller",
  fields: { character: field.id, curse: z.enum(curseNames), change: z.enum(["lay", "reveal", "lift"]) },
  decide({ character: id, curse: kind, change }, turn) {
    const character = turn.seen(id);
    const card = { icon: "magic", rule: "curses" } as const;
    if (change === "lay") {
      const { notes } = layCurse(turn, id, kind);
      const offers = offersToReveal(characterIn(turn.world, id), character.sheet.curses);
      turn.tell({ ...card, audience: "storyteller", title: `A curse falls on ${character.name}`, notes, offers });
      return;
    }
    const all = character.sheet.curses;
    const curse = all.find((each) => each.kind === kind) ?? refuse("not-found", `${character.name} has no such curse.`);
    const others = all.filter((each) => each !== curse);
    turn.change(id, {
      type: "set",
      fields: { curses: change === "lift" ? others : [...others, { ...curse, known: true }] },
    });
    const audience = change === "lift" && !curse.known ? "storyteller" : whoKnowsSheet(character);
    if (change === "reveal") {
      turn.tell({
        ...card,
        audience,
        title: `${character.name} is cursed: ${curseText(curse)}`,
        notes: [{ text: curses[kind].text }],
        notable: true,
      });
      return;
    }
    if (!curse.asleep) shift(turn, id, curse.sapped, 1);
    for (const name of [DAZZLED, WOLF]) if (hasCondition(character, name)) turn.endCondition(id, name);
    showCurses(turn, characterIn(turn.world, id));
    turn.tell({ ...card, audience, title: `${character.name} is free of a curse: ${curseText(curse)}` });
  },
});
