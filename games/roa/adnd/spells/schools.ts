import type { Branch } from "../../rules/magic.ts";
import { read, type Read } from "../sources.ts";

export const SCHOOL =
  /\b(?:abjur|alter|transmut|evoc|invoc|conjur|summon|divin|enchant|illus|phantasm|necroman|charm)(?:ations?|ions?|ing|ment|c?y|t?ic|s)?\b/i;
const EVERY_SCHOOL = new RegExp(SCHOOL.source, "gi");

const CURES =
  /\b(?:cur(?:e|es|ing)|heal(?:s|ing)?|regenerat\w+|restor(?:e|ation)|resurrection|raise dead|neutrali[sz]e poison)\b/i;
const UNDEAD = /\b(?:undead|dead|death|corpses?|skeletons?|zombies?)\b/i;
const LIVING = /\b(?:creatures?|persons?|people|animals?|monsters?|victims?|humanoids?|subjects?|beings?|plants?)\b/i;
const OBJECTS = /\b(?:objects?|items?|weapons?|stones?|swords?|staff|armou?r|arrows?)\b/i;

export const schoolsIn = (text: string): string[] => [...new Set(text.match(EVERY_SCHOOL))];

/** What tells apart the branches that one school is divided between. */
interface Subject {
  /** The name and the spheres. */
  readonly title: string;
  readonly area: string;
  readonly text: string;
}

export function readBranches(schools: readonly string[], subject: Subject): Read<Branch[]> {
  const written = schools.join(", ");
  const found = schools.map((school) => branchOf(school.toLowerCase(), written, subject));
  if (found.length === 0) {
    const branch = CURES.test(subject.title) ? "healing" : "sorcery";
    return read([branch], "", `no school of magic was found, so the branch was taken as ${branch}.`);
  }
  const doubts = new Set(found.flatMap(([, doubt]) => doubt ?? []));
  return read([...new Set(found.map(([branch]) => branch))], written, [...doubts].join(" "));
}

function branchOf(school: string, all: string, { title, area, text }: Subject): [Branch, string?] {
  if (/^(?:conjur|summon)/.test(school)) return ["conjuration"];
  if (/^(?:illus|phantasm)/.test(school)) return ["illusion"];
  if (school.startsWith("divin")) return ["divination"];
  if (/^(?:necroman|abjur)/.test(school) && CURES.test(title)) return ["healing"];
  if (school.startsWith("necroman")) {
    if (UNDEAD.test(`${title} ${area}`)) return ["necromancy"];
    if (CURES.test(text)) return ["healing", "its text speaks of healing, so necromancy was taken as healing."];
    return UNDEAD.test(text) ? ["necromancy"] : ["necromancy", "necromancy was taken not to be a healing spell."];
  }
  if (!/^(?:enchant|charm)/.test(school)) return ["sorcery"];
  if (!/enchant/i.test(all)) return ["possession"];
  const [living, objects] = [LIVING, OBJECTS].map((words) => words.test(`${title} ${area}`));
  if (living !== objects) return [living ? "possession" : "enchantment"];
  return OBJECTS.test(text) && !LIVING.test(text)
    ? ["enchantment", "it was taken to work on objects. On the living it is possession."]
    : ["possession", "it was taken to work on the living. On objects it is enchantment."];
}
