import type { LabelledValue } from "./fields.ts";
import { isLabelled } from "./names.ts";
import { isFigure, type Statistic } from "./vocabulary.ts";

/** The fields of one creature, or of several side by side. */
export type StatBlock = readonly LabelledValue[];

const OPENERS: readonly Statistic[] = ["name", "climate", "frequency"];
const LONGEST_INTERRUPTION = 300;

const isUnique = ({ statistic }: LabelledValue): boolean => isFigure(statistic) || OPENERS.includes(statistic);
/** Lines with a label that is not known are a part of the block. */
const wordsBefore = ({ lead }: LabelledValue): string =>
  lead.replace(/(?<=\n)[^\n]+(?=\n)/g, (line) =>
    isLabelled(line) && !/^\s*(?:room|area|table|\d)|[.!]$/i.test(line) ? "" : line,
  );
const followsWords = (field: LabelledValue): boolean => /\p{L}{2}/u.test(wordsBefore(field));

function followsParagraph(field: LabelledValue): boolean {
  const lead = wordsBefore(field);
  const blank = lead.indexOf("\n\n");
  const apart = blank >= 0 || lead.length > LONGEST_INTERRUPTION;
  return apart && /\p{L}{2}/u.test(lead.slice(Math.max(0, blank)));
}

/** Groups fields by creature. A new one starts after a new paragraph's words, or where a statistic comes again. */
export function groupFields(fields: readonly LabelledValue[]): StatBlock[] {
  const starts = [0];
  const lastSeen = new Map<Statistic, number>();
  let start = 0;
  let lastHeading = 0;
  for (const [index, field] of fields.entries()) {
    if (followsWords(field) && !followsSemicolon(field)) lastHeading = index;
    const earlier = isUnique(field) ? (lastSeen.get(field.statistic) ?? -1) : -1;
    if (index > 0 && (followsParagraph(field) || field.statistic === "name")) starts.push((start = index));
    // The creature began at its name, which may be some fields before the one that repeats.
    else if (earlier >= start) starts.push((start = lastHeading > earlier ? lastHeading : index));
    lastSeen.set(field.statistic, index);
  }
  return starts.map((from, index) => withoutStrayLabel(fields.slice(from, starts[index + 1])));
}

const followsSemicolon = ({ lead }: LabelledValue): boolean => lead.trimEnd().endsWith(";");

/** Drops a lone label in the prose before a creature's name, such as a room's `Treasure:`. */
function withoutStrayLabel(block: StatBlock): StatBlock {
  const [first, second] = block;
  const stray = first && second && !isUnique(first) && followsWords(second) && !followsSemicolon(second);
  return stray ? block.slice(1) : block;
}

export const fieldOf = (block: StatBlock, statistic: Statistic): LabelledValue | undefined =>
  block.find((field) => field.statistic === statistic);

/** Whether there is enough to call it a creature: a passing "AC 5" in prose is not one. */
export function isCreature(block: StatBlock): boolean {
  const figures = block.filter(({ statistic }) => isFigure(statistic));
  const defining = figures.some(({ statistic }) => statistic !== "attacks" && statistic !== "damage");
  const numbered = figures.some(({ value }) => /^\s*\[?-?\d/.test(value));
  // A blank form is not one either, but a block whose every figure "varies" is, and earns its warnings.
  const filledIn = figures.filter(({ value }) => /\p{L}/u.test(value)).length >= 3;
  // Prose, such as `a chief of 3 hit dice (145 XP) has Armor Class 16`, has words between all its labels.
  const isProse = figures.every(
    ({ form, margin, start, end }) =>
      form !== "abbreviation" &&
      !margin.endsWith(":") &&
      /\b(?:[a-z]+ [a-z]+|[a-z]+ [\d+-]+|and|with) $/.test(margin.slice(0, start - end)),
  );
  const isAside = figures.every(
    ({ form, margin, start, end }) => form !== "abbreviation" && /^[a-z ]+$/.test(margin.slice(start - end)),
  );
  return defining && !isAside && !isProse && figures.length >= 2 && (numbered || filledIn);
}
