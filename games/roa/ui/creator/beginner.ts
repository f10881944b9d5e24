import { named } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { asKnown } from "../../character/magic.ts";
import type { Content, Profession } from "../../content-schema.ts";
import { canBeTaught, firstSpells, whyNotSpells } from "../../creation/limits.ts";
import { averageAbilities } from "../../rules/abilities.ts";
import type { Sheet } from "../../sheet.ts";

/** What point-buy and a life story both ask for. Without `spells`, the master chooses. */
export const blankBeginner = {
  step: 0,
  name: "",
  profession: "",
  notes: "",
  abilities: averageAbilities,
  spells: undefined as readonly string[] | undefined,
};

/** The age that a beginner starts at, where the campaign allows it. */
export const USUAL_AGE = 21;

/** The library's first, until another is chosen. */
export const professionCalled = ({ professions }: Content, name: string): Profession =>
  named(professions, name) ?? professions[0] ?? refuse("not-found", "The library has no professions.");

/** The spells that are open to a beginner, and those of them that are taken. */
export function schooling(library: Content, profession: Profession, sheet: Sheet, chosen?: readonly string[]) {
  const known = profession.spells.flatMap((name) => named(library.spells, name) ?? []);
  const offered = (known.length > 0 ? known : library.spells)
    .map((spell) => asKnown(sheet, spell))
    .filter((spell) => canBeTaught(sheet, spell));
  const taken = chosen ? offered.filter(({ name }) => chosen.includes(name)) : firstSpells(sheet, offered);
  return { offered, taken, whyNot: whyNotSpells(sheet, taken) };
}

export type Schooling = ReturnType<typeof schooling>;
