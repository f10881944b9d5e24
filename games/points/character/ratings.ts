import { capitalise, named, sameName } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import type { Part, Tally } from "../../../src/kit/tally.ts";
import { attackAttribute, type AttackKind, attackKinds, rating, type Rating, type Use } from "../rules/actions.ts";
import { attributePart, attributes, type ByAttribute, movement } from "../rules/attributes.ts";
import { levelOf, type PointsCharacter, rankOf } from "../sheet.ts";
import type { Item } from "./stowage.ts";

export interface Ranked {
  readonly name: string;
  readonly rank: number;
  readonly uses: readonly Use[];
  readonly spell?: boolean;
}

/** All that a rating is made from. The page has it too, to show a cost before it is paid. */
export interface Doer {
  readonly level: number;
  readonly points: ByAttribute;
  readonly skills: readonly Ranked[];
  readonly items: readonly Item[];
}

export const doerOf = ({ sheet, belongings }: Pick<PointsCharacter, "sheet" | "belongings">): Doer => ({
  level: levelOf(sheet),
  points: sheet.points,
  skills: sheet.skills.map((skill) => ({ name: skill.name, rank: rankOf(skill), uses: skill.uses })),
  items: belongings,
});

/** What is brought to bear besides the attribute. */
export interface Means {
  readonly skill?: Ranked;
  readonly item?: Item;
}

const partsOf = ({ skill, item }: Means): Part[] => [
  ...(skill ? [{ label: skill.name, value: skill.rank }] : []),
  ...(item ? [{ label: item.name, value: item.traits.rank }] : []),
];

export const equipped = ({ items }: Doer): Item[] => items.filter(({ ready, quantity }) => ready && quantity > 0);

/** The best come first. */
export const skillsFor = ({ skills }: Doer, use: Use): Ranked[] =>
  skills.filter(({ rank, uses }) => rank > 0 && uses.includes(use)).toSorted((a, b) => b.rank - a.rank);

export const itemsFor = (doer: Doer, use: Use): Item[] =>
  equipped(doer)
    .filter(({ traits }) => traits.uses.includes(use))
    .toSorted((a, b) => b.traits.rank - a.traits.rank);

export const bestMeans = (doer: Doer, use: Use): Means => ({
  skill: skillsFor(doer, use)[0],
  item: itemsFor(doer, use)[0],
});

export const withoutSpecialism = (name: string): string => name.replace(/ \(.*\)$/, "");

/** `Reading` accepts `Reading (Latin)`, but not the other way round. */
export const accepts = (wanted: string, trait: string): boolean =>
  sameName(wanted, trait) || sameName(wanted, withoutSpecialism(trait));

export const helpsWith = ({ traits }: Item, trait: string): boolean =>
  traits.helps.some((each) => accepts(each, trait));

/** The attributes, and then the skills and spells, that a task can be tried with. */
export const traitsOf = ({ points, skills }: Doer): Part[] => [
  ...attributes.map((attribute) => attributePart(attribute, points[attribute])),
  ...skills.filter(({ rank }) => rank > 0).map(({ name, rank }) => ({ label: name, value: rank })),
];

export const traitCalled = (doer: Doer, name: string): Part | undefined =>
  named(
    traitsOf(doer).map((part) => ({ name: part.label, part })),
    name,
  )?.part;

export const taskRating = (doer: Doer, trait: Part, item?: Item): Rating =>
  rating(doer.level, [trait, ...partsOf({ item })]);

/** The strongest try with a trait, or with any of its specialisms. */
export function bestTry(doer: Doer, wanted: string): { trait: string; item?: string; rating: Rating } | undefined {
  const tries = traitsOf(doer)
    .filter(({ label }) => accepts(wanted, label))
    .flatMap((trait) =>
      [undefined, ...equipped(doer).filter((item) => helpsWith(item, trait.label))].map((item) => ({
        trait: trait.label,
        item: item?.name,
        rating: taskRating(doer, trait, item),
      })),
    );
  return tries.sort((a, b) => b.rating.total - a.rating.total)[0];
}

export function attackRating(doer: Doer, kind: AttackKind, means: Means): Rating {
  const attribute = attackAttribute[kind];
  return rating(doer.level, [attributePart(attribute, doer.points[attribute]), ...partsOf(means)]);
}

export function whyNotAttackWith(kind: AttackKind, { skill, item }: Means): Refusal | undefined {
  const unfit = [skill, item && { name: item.name, uses: item.traits.uses }].find(
    (each) => each && !each.uses.includes(kind),
  );
  if (unfit) return refusal("no-use", `${unfit.name} is of no use in a ${kind} attack.`);
  if (kind === "ranged" && !item) return refusal("no-weapon", "A ranged attack needs something to shoot or throw.");
  if (kind === "magic" && !skill && !item) return refusal("no-spell", "A magic attack needs a spell or an item.");
  return undefined;
}

export interface Attack extends Means {
  readonly kind: AttackKind;
  readonly rating: Rating;
}

/** The strongest of each kind that the doer can make, the strongest of all first. There is always melee. */
export const bestAttacks = (doer: Doer): Attack[] =>
  attackKinds
    .map((kind) => ({ kind, ...bestMeans(doer, kind) }))
    .filter((attack) => !whyNotAttackWith(attack.kind, attack))
    .map((attack) => ({ ...attack, rating: attackRating(doer, attack.kind, attack) }))
    .toSorted((a, b) => b.rating.total - a.rating.total);

export const armorRating = (doer: Doer, kind: AttackKind): Rating =>
  rating(doer.level, [
    attributePart("dexterity", doer.points.dexterity),
    ...partsOf(bestMeans(doer, `${kind}-defence`)),
  ]);

export const movementOf = (doer: Doer): Tally => movement(doer.points.dexterity, partsOf(bestMeans(doer, "movement")));

/** What a healing restores and costs, or the most that a boost adds. */
export const aidRating = (doer: Doer, means: Means): Rating => rating(doer.level, partsOf(means));

/** What an ally regains for the action points given. Skill can double them, and no more. */
export const boostFor = (given: number, aid: Rating): number => given + Math.min(given, aid.total);

export const attackName = (kind: AttackKind): string => `${capitalise(kind)} attack`;
