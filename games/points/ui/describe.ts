import { capitalise, counted, listed } from "../../../src/kit/phrase.ts";
import type { Lore } from "../../../src/kit/realm/lore.ts";
import { signed } from "../../../src/kit/ui/numbers.ts";
import type { BelongingView } from "../../../src/kit/view.ts";
import type { Content, ObstaclePlan, Traits } from "../content-schema.ts";
import { difficultyOf, type Use } from "../rules/actions.ts";
import { attributes, byAttribute, type ByAttribute, hitPoints } from "../rules/attributes.ts";
import { isRegion, regionNames } from "../rules/regions.ts";

export const figure = (value: number): string => value.toLocaleString("en");

export const line = (pieces: readonly (string | false | undefined)[]): string =>
  capitalise(pieces.filter(Boolean).join(" · "));

export const nameOfUse = (use: Use): string => use.replace("-", " ");

export const wornName = (worn: NonNullable<Traits["worn"]>): string =>
  isRegion(worn) ? regionNames[worn].toLowerCase() : worn.replace("-", " ");

export function describeTraits({ rank, uses, helps, worn, slots, container, mount }: Traits): string {
  const towards = listed([...uses.map(nameOfUse), ...helps]);
  return line([
    container && "container",
    mount && "mount",
    (rank !== 0 || towards !== "") && `${signed(rank)}${towards && ` to ${towards}`}`,
    worn && !container && wornName(worn),
    slots > 1 && counted(slots, "slot"),
  ]);
}

export const describeGear = ({ traits }: BelongingView<Traits>): string => describeTraits(traits);

/** The secret half of an obstacle. */
export const describePlan = ({ approaches, experience, ticks, damage }: ObstaclePlan): string =>
  line([
    listed(
      approaches.map((each) => `${each.trait} ${figure(difficultyOf(each).total)}`),
      "or",
    ) || "no prepared approach",
    experience > 0 && `${figure(experience)} experience`,
    ticks !== undefined && counted(ticks, "try", "tries"),
    damage > 0 && `${figure(damage)} damage`,
  ]);

const perAttribute = (values: Partial<ByAttribute>, words: (name: string, value: number) => string) =>
  attributes.map((each) => values[each] !== undefined && words(capitalise(each), values[each]));

const modifiersOf = (modifiers: Partial<ByAttribute>) => perAttribute(modifiers, (name, by) => `${name} ${signed(by)}`);

const priced = ({ rankPrice, uses }: Content["spells"][number]) => [
  `${counted(rankPrice, "point")} a rank`,
  listed(uses.map(nameOfUse)),
];

const figures: { readonly [Kind in Exclude<keyof Content, keyof Lore>]: (entry: Content[Kind][number]) => string } = {
  races: ({ modifiers, choice, caps }) =>
    line([
      ...modifiersOf(modifiers),
      choice !== 0 && `${signed(choice)} to any attribute`,
      ...perAttribute(caps, (name, cap) => `${name} at most ${cap}`),
    ]),
  classes: ({ modifiers, ranks, choice }) =>
    line([
      ...modifiersOf(modifiers),
      ...ranks.map(({ name, by }) => `${name} ${signed(by)}`),
      choice !== 0 && `${signed(choice)} to any skill`,
    ]),
  skills: (skill) => line([skill.attribute, ...priced(skill)]),
  spells: (spell) => line(["wisdom", ...priced(spell)]),
  items: describeTraits,
  foes: ({ level, attributes, experience, trains }) =>
    line([
      trains && `${trains} trainer`,
      `level ${level}`,
      counted(hitPoints(byAttribute((each) => attributes[each] ?? 0)).total, "hit point"),
      experience > 0 && `${figure(experience)} experience`,
    ]),
  obstacles: describePlan,
  characters: (draft) => [draft.race, draft.class].filter(Boolean).join(" "),
};

export const describeEntry = (kind: string, entry: object): string =>
  figures[kind as keyof typeof figures](entry as never);
