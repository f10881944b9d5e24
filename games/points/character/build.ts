import type { Newcomer, Ware } from "../../../src/kit/character.ts";
import { placed } from "../../../src/kit/keyed.ts";
import { listed, named, sameName } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { type Content, type Draft, itemTraits, type Traits } from "../content-schema.ts";
import { attackKinds } from "../rules/actions.ts";
import { attributes, byAttribute, pointsFor, sumOfPoints } from "../rules/attributes.ts";
import { experienceFor } from "../rules/levels.ts";
import { blankSheet, type Sheet, type Skill } from "../sheet.ts";
import { fullName, noSuchSkill, unlearned, whyNotBuyRank, whyOverCap } from "./ranks.ts";
import { armorRating, type Doer, doerOf, movementOf } from "./ratings.ts";

export const wares = ({ items }: Pick<Content, "items">): Ware<Traits>[] =>
  items.map(({ name, price, text, ...traits }) => ({ name, price, text, traits, kind: kindOf(traits) }));

function kindOf({ container, mount, uses }: Traits): string {
  if (container || mount) return container ? "Container" : "Mount";
  if (attackKinds.some((kind) => uses.includes(kind))) return "Weapon";
  return uses.some((use) => use.endsWith("-defence")) ? "Armor" : "Gear";
}

/** What has a use is equipped, and the rest is packed. A name that the library lacks is a plain item. */
export const kitOf = (content: Content, names: readonly string[]): Newcomer<Sheet, Traits>["belongings"] =>
  names.map((name) => {
    const { price, traits = itemTraits.parse({}) } = named(wares(content), name) ?? {};
    const ready = traits.container || traits.uses.length + traits.helps.length > 0;
    return { name, quantity: 1, ready, price, traits };
  });

/** A draft worked out as far as it goes, so that the creator can show totals while it is still wrong. */
export interface Build {
  readonly newcomer: Newcomer<Sheet, Traits>;
  readonly doer: Doer;
  /** What stops it from joining. */
  readonly problems: readonly Refusal[];
  readonly warnings: readonly string[];
}

type Note = (problem: Refusal | undefined) => void;

function withAttributes(content: Content, draft: Draft, level: number, note: Note): Sheet {
  const race = named(content.races, draft.race ?? "");
  const calling = named(content.classes, draft.class ?? "");
  if (draft.race && !race) note(refusal("not-found", `There is no race called “${draft.race}”.`));
  if (draft.class && !calling) note(refusal("not-found", `There is no class called “${draft.class}”.`));
  if (race?.choice && !draft.raceChoice) note(refusal("choice", `${race.name}: choose the attribute that it changes.`));

  const experience = experienceFor(level);
  const experiencePool = attributes.reduce((left, each) => left - (draft.spent[each] ?? 0), experience);
  if (experiencePool < 0) {
    note(refusal("short-of-experience", `That is ${(-experiencePool).toLocaleString("en")} experience too much.`));
  }
  const pools = byAttribute((each) => pointsFor(draft.spent[each] ?? 0));
  const points = byAttribute((each) => {
    const chosen = draft.raceChoice === each ? (race?.choice ?? 0) : 0;
    return Math.max(
      0,
      sumOfPoints(pools[each], (race?.modifiers[each] ?? 0) + (calling?.modifiers[each] ?? 0) + chosen),
    );
  });
  const guild = calling && { name: calling.name, cap: calling.cap, caps: calling.caps, titles: calling.titles };
  const sheet = {
    ...blankSheet,
    race: race?.name,
    caps: race?.caps ?? {},
    guild,
    experience,
    experiencePool,
    points,
    pools,
  };
  for (const each of attributes) note(whyOverCap(sheet, each, points[each]));
  return sheet;
}

function withSkills(content: Content, draft: Draft, level: number, start: Sheet, note: Note): Sheet {
  let { skills, pools } = start;
  function change(name: string, to: (skill: Skill) => Skill): void {
    const skill = named(skills, name) ?? unlearned(content, name);
    if (skill) skills = placed(skills, to(skill), (other) => sameName(other.name, name));
    else note(noSuchSkill(name));
  }
  const adjust = (name: string, by: number) =>
    change(name, (skill) => ({ ...skill, adjustment: skill.adjustment + by }));

  const calling = named(content.classes, draft.class ?? "");
  for (const { name, by } of calling?.ranks ?? []) adjust(name, by);
  if (calling?.choice && draft.classChoice) adjust(draft.classChoice, calling.choice);
  else if (calling?.choice) note(refusal("choice", `${calling.name}: choose the skill that it changes.`));

  for (const { name, specialism, rank } of draft.skills) {
    for (let bought = 0; bought < rank; bought++) {
      change(fullName(name, specialism), (skill) => {
        if (skill.bought >= level)
          note(refusal("new-skill", `At level ${level}, ${skill.name} can be bought up to +${level}.`));
        note(whyNotBuyRank({ ...start, pools }, skill));
        pools = { ...pools, [skill.attribute]: sumOfPoints(pools[skill.attribute], -skill.rankPrice) };
        return { ...skill, bought: skill.bought + 1 };
      });
    }
  }
  return { ...start, skills, pools };
}

function warningsFor(doer: Doer, { experiencePool }: Sheet): string[] {
  const open = attackKinds.filter((kind) => armorRating(doer, kind).total === 0);
  return [
    ...(movementOf(doer).total <= 1 ? ["This character can hardly move: 1 metre a turn. Dexterity would help."] : []),
    ...(open.length > 0 ? [`With an armor rating of 0, every ${listed(open)} attack hits. Dexterity would help.`] : []),
    ...(experiencePool > 0
      ? [`${experiencePool.toLocaleString("en")} experience is left, to spend at a trainer.`]
      : []),
  ];
}

export function build(content: Content, draft: Draft, level: number): Build {
  const problems: Refusal[] = [];
  const note: Note = (problem) => {
    if (problem && !problems.some(({ message }) => message === problem.message)) problems.push(problem);
  };
  const sheet = withSkills(content, draft, level, withAttributes(content, draft, level, note), note);
  const calling = named(content.classes, draft.class ?? "");
  const belongings = kitOf(content, [...(calling?.kit ?? []), ...(named(content.races, draft.race ?? "")?.kit ?? [])]);
  const doer = doerOf({ sheet, belongings: belongings.map((each, index) => ({ ...each, id: String(index) })) });
  const { name, notes } = draft;
  const what = [sheet.race, calling?.name].filter(Boolean).join(" ");
  return {
    newcomer: { name, notes, calling: what, belongings, purse: calling?.purse, sheet },
    doer,
    problems,
    warnings: warningsFor(doer, sheet),
  };
}
