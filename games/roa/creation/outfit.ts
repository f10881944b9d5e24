import { sumBy } from "../../../src/kit/arithmetic.ts";
import type { Newcomer, Ware } from "../../../src/kit/character.ts";
import { looselyNamed, named } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { displacedBy, handsFor } from "../character/gear.ts";
import type { Content, Draft, Profession } from "../content-schema.ts";
import { enchantedWith } from "../magic/items/ready-made.ts";
import type { Spell } from "../magic/spell.ts";
import type { CreaturePower } from "../powers/schema.ts";
import type { Sheet, Traits } from "../sheet.ts";

export type Arrival = Newcomer<Sheet, Traits>;

export const librarySpell = (content: Content, name: string): Spell =>
  looselyNamed(content.spells, name) ?? refuse("unknown-spell", `The library has no spell called “${name}”.`);

export const libraryPower = (content: Content, name: string): CreaturePower =>
  looselyNamed(content.powers, name) ?? refuse("not-found", `The library has no power called “${name}”.`);

export const libraryProfession = (content: Content, name: string): Profession =>
  looselyNamed(content.professions, name) ?? refuse("not-found", `The library has no profession called “${name}”.`);

export const wares = ({ gear }: Content): Ware<Traits>[] =>
  gear.map(({ name, price, text, light, like, magic, ...own }) => {
    const { weapon, armor, shield } = (like !== undefined && named(gear, like)) || {};
    const plain = { ...(weapon && { weapon }), ...(armor && { armor }), ...(shield && { shield }), ...own };
    const traits = magic ? { ...plain, ...enchantedWith(magic, plain.weapon !== undefined) } : plain;
    const kind = traits.weapon ? "Weapons" : (traits.armor ?? traits.shield) ? "Armor" : "Gear";
    return { name, price, text, kind, traits };
  });

/** Armor is worn, and the first things listed that fit two hands are held. */
export function outfit(content: Content, gear: Draft["gear"]): Arrival["belongings"] {
  const library = wares(content);
  const belongings: Arrival["belongings"][number][] = [];
  for (const [typed, quantity] of Object.entries(gear)) {
    const { name = typed, price, traits = {} }: Partial<Ware<Traits>> = looselyNamed(library, typed) ?? {};
    const worn = !traits.weapon && traits.powers?.some(({ kind }) => kind === "always-on") === true;
    const usable = worn || traits.armor !== undefined || (handsFor(traits) > 0 && traits.weapon?.use !== "thrown");
    const item = { name, quantity, price, ready: false, traits };
    belongings.push({ ...item, ready: usable && displacedBy(belongings, item).length === 0 });
  }
  return belongings;
}

const worthOf = ({ gear: library }: Content, gear: Draft["gear"]): number =>
  sumBy(Object.entries(gear), ([name, count]) => count * (looselyNamed(library, name)?.price ?? 0));

/** What is left of a beginner's purse with other gear than the profession's. A cheaper kit leaves no more than the purse. */
export const purseAfter = (content: Content, usual: Pick<Profession, "gear" | "purse">, gear: Draft["gear"]): number =>
  usual.purse - Math.max(0, worthOf(content, gear) - worthOf(content, usual.gear));
