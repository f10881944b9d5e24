import { counted, listed } from "../../../../src/kit/phrase.ts";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import type { BelongingView } from "../../../../src/kit/view.ts";
import type { GearTraits, ItemMagic } from "../../content-schema.ts";
import type { BookView, PowerView, TraitsView } from "../../view/traits.ts";
import { bonusWords, bookWords } from "../magic/items/words.ts";
import type { Hero } from "../types.ts";

const uses = { melee: "", thrown: ", thrown", "melee-or-thrown": ", can be thrown", bow: ", shoots" };

export const describeTraits = ({ weapon, armor, shield }: GearTraits): string[] => [
  ...(weapon ? [`${weapon.damage}${uses[weapon.use]}${weapon.hands === 2 ? ", two hands" : ""}`] : []),
  ...(armor ? [`armor ${armor.rating}`] : []),
  ...(shield ? [`${shield} shield`] : []),
];

export const describeMagic = ({
  plus,
  bonuses = [],
  spells = [],
  charges,
  daily,
  consumed,
}: ItemMagic = {}): string[] => [
  ...(plus ? [signed(plus)] : []),
  ...bonuses.map(({ to, value, which }) => `${signed(value)} ${which ?? bonusWords[to]}`),
  ...(spells.length > 0 ? [`casts ${listed(spells.map(({ name }) => name))}${consumed ? ", once" : ""}`] : []),
  ...(charges ? [`${counted(charges, "charge")}${daily ? ", and one comes back each day" : ""}`] : []),
];

export function describePower(power: PowerView): string {
  const name = `${power.name}${power.known ? "" : " (secret)"}`;
  if (power.kind === "always-on") {
    const what = power.which ? `${power.which}${power.to === "casting" ? " spells" : ""}` : bonusWords[power.to];
    return `${name}: ${signed(power.value)} ${what}${power.switch === "off" ? ", turned off" : ""}`;
  }
  const { spell, uses } = power;
  const left = uses === undefined ? "" : uses === 0 ? ", spent" : `, ${counted(uses, "use")}`;
  return `${name}${spell.name === power.name ? "" : `: casts ${spell.name}`}${left}`;
}

export const describeBook = ({ kind, magic, branches, exposed }: BookView): string =>
  exposed ? "A fake, which teaches nothing" : `${bookWords[kind]} of ${listed(branches)}, for ${magic}s`;

export function describeGear({ id, traits }: BelongingView<TraitsView>, owner?: Hero): string {
  const charges = (owner?.details.sheet.magic.lasting ?? [])
    .filter(({ weapon }) => weapon === id)
    .map(({ name }) => `charged with ${name}`);
  return [
    ...describeTraits(traits),
    ...(traits.book ? [describeBook(traits.book)] : []),
    ...traits.powers.map(describePower),
    ...charges,
  ].join(" · ");
}

/** A chance as it is shown. Past 100 a skill still helps in a contest, so it is not cut off there. */
export const percent = (needed: number): string => `${Math.max(0, needed)}%`;
