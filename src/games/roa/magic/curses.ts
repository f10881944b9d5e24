import { z } from "zod";
import { isDark, moonAt } from "../../../kernel/calendar.ts";
import type { Note, Offer } from "../../../kernel/card.ts";
import { hasCondition, whoKnowsSheet } from "../../../kernel/character.ts";
import * as field from "../../../kernel/fields.ts";
import { placed } from "../../../kernel/keyed.ts";
import { capitalise } from "../../../kernel/phrase.ts";
import { refuse } from "../../../kernel/refusal.ts";
import { HOUR } from "../../../kernel/time.ts";
import { DAZZLED } from "../character/powers.ts";
import { reviewWound } from "../play/wounds.ts";
import { curseNames, curses, type CurseName } from "../rules/curses.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, command, rollSecretly, type Turn } from "../terms.ts";
import type { Curse } from "./kinds.ts";

export const curseText = ({ kind, form, strength }: Curse): string =>
  `${curses[kind].name}${form === undefined ? "" : `, ${form}`}${strength > 1 ? `, ${strength} times over` : ""}`;

const draw = <Thing>(turn: Turn, purpose: string, things: readonly Thing[] = []): Thing | undefined =>
  things[things.length > 1 ? rollSecretly(turn, purpose, `1D${things.length}`) - 1 : 0];

/** Lays a curse, or one drawn from the thirteen. The same one again doubles it. Its victim is told nothing. */
export function layCurse(turn: Turn, id: string, wanted?: CurseName): { kind: CurseName; notes: Note[] } {
  const kind = wanted ?? draw(turn, "Which curse", curseNames) ?? "warts";
  const { name, sheet } = characterIn(turn.world, id);
  const { saps, years, forms, text } = curses[kind];
  const old = sheet.curses.find((each) => each.kind === kind);
  const curse = old
    ? { ...old, strength: 2 * old.strength }
    : { kind, form: draw(turn, "The curse’s form", forms), strength: 1, known: false };
  const ability = draw(turn, "Which ability", saps);
  const loss = ability ? rollSecretly(turn, "Points lost", "1D6") : 0;
  const abilities = ability
    ? { ...sheet.abilities, [ability]: Math.max(1, sheet.abilities[ability] - loss) }
    : sheet.abilities;
  turn.change(id, { type: "set", fields: { abilities, curses: placed(sheet.curses, curse, (each) => each === old) } });
  if (years) turn.age(id, years);
  reviewWound(turn, id, "correction");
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
  const { time } = turn.world;
  const show = (kind: CurseName, name: string, now: () => boolean) => {
    if (!character.sheet.curses.some((curse) => curse.kind === kind) || now() === hasCondition(character, name)) return;
    if (now()) turn.setCondition(character.id, { name });
    else turn.endCondition(character.id, name);
  };
  show("nocturnal", DAZZLED, () => !isDark(time));
  show("lycanthropy", WOLF, () => isDark(time) && moonAt(time - 12 * HOUR) === "full moon");
}

export const curseCommand = command({
  type: "roa.change-curse",
  summary: "Lays a curse in secret, makes one known, or lifts one as a wish or a god can. Lost points stay lost.",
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
    for (const name of [DAZZLED, WOLF]) if (hasCondition(character, name)) turn.endCondition(id, name);
    showCurses(turn, characterIn(turn.world, id));
    turn.tell({ ...card, audience, title: `${character.name} is free of a curse: ${curseText(curse)}` });
  },
});
