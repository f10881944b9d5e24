import { oneLine } from "../../../../src/kit/phrase.ts";
import { firstValues, type Labelled, labelReader } from "../labelled.ts";
import { type Headings, linesOf } from "../page.ts";
import { casterIn, classifies, headingAbove, type Section, sectionIn } from "./heading.ts";

const SPELLINGS = {
  name: "(?:spell )?name|spell(?= :)",
  level: "(?:effective )?(?:spell )?level|lvl.",
  school: "schools?(?: of magic)?|type(?= :)",
  sphere: "spheres?",
  caster: "class(?:es)?(?= :)|caster(?= :)",
  range: "range|rng.|r(?=:|\\s\\d+ (?:y|f|['\"]))",
  duration: "duration|dur.|d(?=:|\\s\\d+ (?:r[dno]|turn|h[or]))",
  components: "components?|comps?.|c(?=:)",
  castingTime: "cast(?:ing|.) time|time to cast|c.t.",
  areaOfEffect: "area of [ae]ff(?:ect|.)|a.o?.e.|(?:area|targets?)(?= :)",
  savingThrow: "saving thr[a-z]{1,3}|saves?|s.t.(?=:)|sv",
  description: "explanation/description|(?:description|explanation|effect)(?= :)",
};

type Key = keyof typeof SPELLINGS;
type Group = Labelled<Key>[];

/** One spell, still in the text's own words. */
export interface WrittenSpell {
  readonly name: string | null;
  /** Whether the name may be some other line. */
  readonly doubtful?: boolean;
  readonly values: Partial<Record<Key, string>>;
  /** What stands with the name: schools, a class, a level. */
  readonly heading: string;
  /** What the last heading of the book said. */
  readonly section: Section;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const readLabels = labelReader(SPELLINGS);
const FIGURES: readonly Key[] = ["range", "duration", "components", "castingTime", "areaOfEffect", "savingThrow"];
const LONGEST_INTERRUPTION = 120;

export function findSpells(text: string, headings: Headings): WrittenSpell[] {
  const titles = new Set(linesOf(text, headings).flatMap(({ level, start }) => (level === undefined ? [] : [start])));
  const groups = grouped(text, readLabels(text)).filter(isSpell);
  let section: Section = {};
  let from = 0;
  const heads = groups.map((group) => {
    const values = firstValues(group);
    const lead = text.slice(from, group[0]?.start);
    const head = headingAbove(lead, values.name !== undefined, (start) => titles.has(from + start));
    const start = from + head.start;
    for (const line of lead.slice(0, head.start).split("\n")) section = { ...section, ...sectionIn(line) };
    // A class and level may stand between two labels, as in a block of two columns.
    const between = group.slice(1).map((field, at) => text.slice(group[at]?.end, field.start));
    const last = group.at(-1);
    from = (last?.key === "description" ? last.start : last?.end) ?? from;
    const [under = ""] = /^\s*[^\n]{1,60}\n/.exec(text.slice(from, from + 70)) ?? [];
    const classed = casterIn(under) && classifies(oneLine(under)) && !/spells/i.test(under) ? under : "";
    from += classed.length;
    const heading = oneLine([head.words, ...between.filter(casterIn), classed].join(" "));
    return { name: values.name ?? head.name, doubtful: head.doubtful, values, heading, section, start, body: from };
  });
  return heads.map(({ body, ...head }, at) => {
    const end = heads[at + 1]?.start ?? text.length;
    return { ...head, end, text: description(text.slice(body, end)) };
  });
}

/** A new spell starts where a label comes again, or after a paragraph. */
function grouped(text: string, fields: Group): Group[] {
  const groups: Group[] = [];
  for (const field of fields) {
    const group = groups.at(-1) ?? [];
    const last = group.at(-1);
    const gap = text.slice(last?.end, field.start);
    const wordsBetween = gap.trim() !== "" && (gap.includes("\n\n") || !group.some(({ key }) => FIGURES.includes(key)));
    const apart =
      gap.length > LONGEST_INTERRUPTION ||
      (wordsBetween && (isSpell(group) || !classifies(oneLine(gap))) && !/^\W*reversible\W*$/i.test(gap));
    const repeats = group.some(({ key }) => key === field.key) || (field.key === "name" && isSpell(group));
    if (!last || apart || repeats || last.key === "description") groups.push([field]);
    else group.push(field);
  }
  return groups;
}

function isSpell(group: Group): boolean {
  const given = FIGURES.filter((figure) => group.some(({ key, value }) => key === figure && value !== ""));
  return given.length >= 3 || (given.includes("range") && given.includes("duration"));
}

/** Without the book's headings, and with lines that were wrapped joined again. */
const description = (text: string): string =>
  text
    .replace(/^(?:explanation\/)?(?:description|explanation|effect) ?:|^[.;]/i, "")
    .split("\n")
    .filter((line) => !sectionIn(line))
    .join("\n")
    .split(/\n{2,}/)
    .map(oneLine)
    .filter(Boolean)
    .join("\n\n");
