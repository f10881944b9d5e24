const NAMES = {
  strength: "Strength|Str|St|S",
  intelligence: "Intelligence|Int|In|I",
  wisdom: "Wisdom|Wis|Wi|W",
  dexterity: "Dexterity|Dex|Dx|De|D",
  constitution: "Constitution|Con|Co|Cn|C",
  charisma: "Charisma|Cha|Chr|Ch",
  comeliness: "Comeliness|Com|Cms",
};

export type Score = keyof typeof NAMES;

/** One person's ability scores, as written. */
export interface Scores {
  readonly values: Partial<Record<Score, string>>;
  readonly start: number;
  end: number;
}

const scores = Object.keys(NAMES) as Score[];
const NAME = `(?:${Object.values(NAMES).join("|")})`;
const VALUE = "\\d{1,2}(?: ?[/(] ?(?:100|\\d\\d)%?\\)?)?";
const PAIR = new RegExp(`(?<![\\p{L}\\d'])(${NAME})\\.?[ \\t]{0,20}[:=]?[ \\t]{0,20}(${VALUE})(?!\\d|[d-]\\d)`, "giu");
const TABLE = new RegExp(
  `^[ \\t]{0,20}((?:${NAME}(?:[ \\t]{1,20}|$)){6,7})\\n{1,2}[ \\t]{0,20}((?:\\d{1,2}(?:/\\d\\d)?(?:[ \\t]{1,20}|$)){6,7})`,
  "gim",
);
const WHOLE_NAMES = scores.map((score) => [score, new RegExp(`^(?:${NAMES[score]})$`, "i")] as const);
const FEWEST = 5;
/** A sheet may list what each score gives before it comes to the next. */
const LONGEST_GAP = 200;

const scoreOf = (name: string): Score | undefined => WHOLE_NAMES.find(([, names]) => names.test(name))?.[0];

/** Every run of scores, as pairs such as `Str 17` or as a row of names over a row of numbers. */
export function findScores(text: string): Scores[] {
  const found: Scores[] = [];
  for (const { 0: whole, 1: name = "", 2: value, index } of text.matchAll(PAIR)) {
    const score = scoreOf(name);
    if (score === undefined || (name.length < 3 && /^[a-z]/.test(name))) continue;
    // `C5;` is a cleric's level.
    if (
      whole.length <= 3 &&
      name === "C" &&
      !whole.includes(" ") &&
      text.charAt(index + whole.length) === ";" &&
      index - (found.at(-1)?.end ?? -Infinity) > 2
    )
      continue;
    let run = found.at(-1);
    if (!run || index - run.end > LONGEST_GAP || score in run.values)
      found.push((run = { values: {}, start: index, end: index }));
    run.values[score] = value;
    run.end = index + whole.length;
  }
  for (const { 0: whole, 1: names = "", 2: row = "", index } of text.matchAll(TABLE)) {
    const cells = row.trim().split(/\s+/);
    const pairs = names
      .trim()
      .split(/\s+/)
      .map((name, at) => [scoreOf(name) ?? name, cells[at]] as const);
    found.push({ values: Object.fromEntries(pairs), start: index, end: index + whole.length });
  }
  return found.filter(({ values }) => Object.keys(values).length >= FEWEST).sort((a, b) => a.start - b.start);
}
