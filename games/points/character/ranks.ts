import { capitalise, named } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import type { Content, Guild } from "../content-schema.ts";
import { type Attribute, type ByAttribute, pointsFor, sumOfPoints } from "../rules/attributes.ts";
import { HIGHEST_RANK } from "../rules/levels.ts";
import { rankOf, type Skill } from "../sheet.ts";
import { withoutSpecialism } from "./ratings.ts";

// What may be bought, in the creator and from a trainer alike.

export const fullName = (name: string, specialism?: string): string => (specialism ? `${name} (${specialism})` : name);

/** A skill or a spell of the library with no rank yet, by a name such as `Reading (Latin)`. */
export function unlearned({ skills, spells }: Pick<Content, "skills" | "spells">, name: string): Skill | undefined {
  const base = (named(skills, name) ?? named(spells, name)) ? name : withoutSpecialism(name);
  const skill = named(skills, base);
  const entry = skill ?? named(spells, base);
  if (!entry) return undefined;
  return {
    name: entry.name + name.slice(base.length),
    attribute: skill?.attribute ?? "wisdom",
    rankPrice: entry.rankPrice,
    uses: entry.uses,
    spell: !skill,
    bought: 0,
    adjustment: 0,
  };
}

export const noSuchSkill = (name: string): Refusal =>
  refusal("not-found", `There is no skill or spell called “${name}”.`);

const rankCap = (guild: Guild | undefined, skill: string): number =>
  guild ? (named(guild.caps, withoutSpecialism(skill))?.rank ?? guild.cap) : HIGHEST_RANK;

export const titleFor = (guild: Guild | undefined, rank: number): string | undefined =>
  guild?.titles.toSorted((a, b) => a.rank - b.rank).findLast((title) => title.rank <= rank)?.name;

interface Buyer {
  readonly race?: string;
  readonly caps: Partial<ByAttribute>;
  readonly guild?: Guild;
  readonly experiencePool: number;
  readonly points: ByAttribute;
  readonly pools: ByAttribute;
}

/** `today` is the day of the calendar, for a purchase from a trainer. */
export function whyNotBuyRank({ guild, pools }: Buyer, skill: Skill, today?: number): Refusal | undefined {
  const { name, attribute, rankPrice } = skill;
  const cap = rankCap(guild, name);
  if (rankOf({ ...skill, bought: skill.bought + 1 }) > cap) {
    return refusal(
      "rank-cap",
      `${guild ? `The ${guild.name}’s guild` : "A guild"} teaches ${name} only up to +${cap}.`,
    );
  }
  if (today !== undefined && skill.learnedOn === today) {
    return refusal("new-skill", `A new skill starts at +1, so ${name} can be raised tomorrow at the soonest.`);
  }
  if (pools[attribute] >= rankPrice) return undefined;
  const pool = `the ${capitalise(attribute)} pool holds ${pools[attribute]}`;
  return refusal("short-of-points", `A rank of ${name} costs ${rankPrice} points, and ${pool}.`);
}

export function whyOverCap({ race, caps }: Buyer, attribute: Attribute, points: number): Refusal | undefined {
  const cap = caps[attribute];
  return cap !== undefined && points > cap
    ? refusal("attribute-cap", `${race ?? "This race’s"} ${capitalise(attribute)} stops at ${cap}.`)
    : undefined;
}

export function whyNotTrain(buyer: Buyer, attribute: Attribute, experience: number): Refusal | undefined {
  if (experience > buyer.experiencePool) {
    return refusal(
      "short-of-experience",
      `The experience pool holds only ${buyer.experiencePool.toLocaleString("en")}.`,
    );
  }
  return whyOverCap(buyer, attribute, sumOfPoints(buyer.points[attribute], pointsFor(experience)));
}
