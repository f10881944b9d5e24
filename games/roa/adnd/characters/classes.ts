/** The four groups that AD&D's classes fall into. */
type Group = "warrior" | "priest" | "rogue" | "wizard";

export interface ClassLevel {
  readonly group: Group;
  readonly level: number;
}

const GROUPS: readonly (readonly [Group, names: string, letters: string])[] = [
  ["warrior", "fighter|warrior|paladin|ranger|barbarian|cavalier", "F|Ftr|P|Pal|R|Rgr"],
  ["priest", "cleric|priest(?:ess)?|druid|shaman", "C|Cl|Clr|Pr|Dr"],
  ["rogue", "thief|rogue|bard|assassin|monk", "T|Th|Thf|B"],
  [
    "wizard",
    "magic[- ]?user|mage|wizard|illusionist|necromancer|conjurer|diviner|enchant(?:er|ress)|invoker|abjurer|transmuter",
    "M|MU|Wiz",
  ],
];

export const CLASS_NAME = new RegExp(`\\b(?:${GROUPS.map(([, names]) => `(${names})`).join("|")})\\b`, "gi");
const SHORT = `(?:${GROUPS.map(([, , letters]) => `(${letters})`).join("|")})(\\d{1,2})`;
/** `F6` or `F4/MU3`, as a run-in line has it. */
export const SHORT_CLASS = new RegExp(`(?<=^|[ ;,(/])${SHORT}(?=[;:,/).]| [^A-Z]|$)`, "gm");

const groupOf = (match: RegExpExecArray): Group =>
  GROUPS.find((_, at) => match[at + 1] !== undefined)?.[0] ?? "warrior";

/** Pairs classes with levels in the order written. One level serves them all, and none gives level 0. */
export function classesIn(words: string): ClassLevel[] {
  const short = [...words.matchAll(SHORT_CLASS)].map((match) => ({
    group: groupOf(match),
    level: Number(match.at(-1)),
  }));
  const groups = [...words.matchAll(CLASS_NAME)].map(groupOf);
  if (groups.length === 0) return short;
  const ordinals = [...words.matchAll(/\b(\d{1,2})(?:st|nd|rd|th)\b/gi)].map(([, level]) => Number(level));
  const labelled = /\b(?:levels?|lvl)\.?:? ?(\d{1,2}(?: ?\/ ?\d{1,2}){0,3})(?!\d)/i.exec(words)?.[1];
  const bare = (labelled ?? words).match(/(?<!\d|\b(?:age|aged) )\d{1,2}(?!\d)/gi)?.map(Number) ?? [];
  const levels = ordinals.length > 0 ? ordinals : bare;
  return groups.map((group, at) => ({ group, level: levels[at] ?? levels[0] ?? 0 }));
}

/** By the 2nd edition: so many points for so many levels. */
const PROGRESS: Readonly<Record<Group, readonly [points: number, levels: number]>> = {
  warrior: [1, 1],
  priest: [2, 3],
  rogue: [1, 2],
  wizard: [1, 3],
};

export function thac0Of({ group, level }: ClassLevel): number {
  const [points, levels] = PROGRESS[group];
  return 20 - points * Math.floor((Math.max(1, level) - 1) / levels);
}
