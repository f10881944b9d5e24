/** The statistics that the conversion reads. A creature has each at most once. */
export const FIGURES = ["armorClass", "hitDice", "hitPoints", "thac0", "attacks", "damage"] as const;

export type Statistic =
  | (typeof FIGURES)[number]
  | "name"
  | "climate"
  | "frequency"
  | "magicResistance"
  | "dexterity"
  | "constitution"
  | "ability"
  | "missileAttacks"
  | "specialAttacks"
  | "specialDefenses"
  | "special"
  | "experience"
  | "movement"
  | "size"
  | "morale"
  | "save"
  | "senses"
  | "other";

/**
 * How much a label needs around it to count as one. A `term` is never ordinary English, an `abbreviation` belongs to a
 * run-in line, a `word` may just be prose, a `heading` needs its colon, and a `score` needs its number.
 */
type Form = "term" | "abbreviation" | "word" | "heading" | "score";

export interface Label {
  readonly statistic: Statistic;
  readonly form: Form;
}

// A space stands for any spacing or none, and a full stop is optional.
const SPELLINGS: readonly (readonly [Statistic, Form, string])[] = [
  ["armorClass", "term", "armou?r class"],
  ["hitDice", "term", "hit dice|hit die"],
  ["thac0", "term", "thac[0oø]|to hit a.c. 0"],
  ["attacks", "term", "(?:no.|number|num.|#) (?:of )?attacks?|melee attacks?"],
  ["damage", "term", "(?:damage|dmg.|dam.) (?:/|per) (?:attacks?|att.)"],
  ["magicResistance", "word", "magic(?:al)? resist(?:ance|.)"],
  ["missileAttacks", "word", "(?:missile|ranged) attacks?"],
  ["specialAttacks", "word", "(?:special|spec.|sp.) att(?:acks?|.)"],
  ["specialDefenses", "word", "(?:special|spec.|sp.) def(?:en[cs]es?|.)"],
  ["experience", "word", "(?:level / )?x.p. value|level / x.p.|experience(?: points| value)?"],
  ["climate", "word", "climate / terrain|climate|terrain"],
  ["frequency", "word", "frequency"],
  ["hitPoints", "word", "hit points"],
  ["attacks", "word", "attacks? per round|attacks? / round|attack\\(s\\)|attacks?(?! bonus)"],
  ["damage", "word", "damage"],
  [
    "other",
    "word",
    "(?:no.|number|#) (?:appearing|app.|encountered|enc.)|hoard class|% in lair|lair (?:chance|probability)|attack bonus",
  ],
  ["other", "word", "organi[sz]ation|activ(?:ity|e) cycle|diet|intelligence|treasure(?: type)?|loot|alignment"],
  ["size", "word", "size"],
  ["movement", "word", "move(?:ment)?(?: rate)?|speed"],
  ["morale", "word", "morale"],
  ["senses", "word", "senses"],
  ["save", "word", "save as"],
  ["other", "word", "psionic ability|saving throws?|saves?"],
  ["name", "heading", "(?:monster |creature )?name"],
  ["special", "heading", "special(?: abilities| qualities)?"],
  ["armorClass", "abbreviation", "a.c."],
  ["hitDice", "abbreviation", "h.d."],
  ["hitPoints", "abbreviation", "hps?|htk"],
  ["attacks", "abbreviation", "(?:#|no.) at(?:t|k)?s?.|at[tk]s?."],
  ["damage", "abbreviation", "dmg.|dam.|dm|dg.|d / a"],
  ["magicResistance", "abbreviation", "mr"],
  ["specialAttacks", "abbreviation", "sa"],
  ["specialDefenses", "abbreviation", "sd"],
  ["experience", "abbreviation", "(?:cl / )?xp|exp"],
  ["movement", "abbreviation", "mv"],
  ["size", "abbreviation", "sz"],
  ["morale", "abbreviation", "ml"],
  ["save", "abbreviation", "sv"],
  ["other", "abbreviation", "al|int|tt|thac[0o]s"],
  ["dexterity", "score", "dexterity|dex|d"],
  ["constitution", "score", "constitution|con|co|cn|c"],
  ["ability", "score", "strength|str|wisdom|wis|charisma|cha|ch|s|i|w"],
  ["attacks", "score", "at"],
];

const pattern = (spelling: string): string => spelling.replaceAll(" ", "\\s{0,3}").replaceAll(".", "\\.?");

/** Matches any label, with one group for each row of spellings. */
export const ANY_LABEL = new RegExp(
  `(?<![\\p{L}\\d'/])(?:${SPELLINGS.map(([, , spelling]) => `(${pattern(spelling)})`).join("|")})(?![\\p{L}'])`,
  "giu",
);

export function labelOf(match: readonly (string | undefined)[]): Label {
  const row = match.findIndex((group, index) => index > 0 && group !== undefined) - 1;
  const [statistic, form] = SPELLINGS[row] ?? ["other", "word"];
  return { statistic, form };
}

export const isFigure = (statistic: Statistic): boolean => FIGURES.some((figure) => figure === statistic);

const WHOLE_LABEL = new RegExp(`^(?:${ANY_LABEL.source})$`, "iu");

/** The statistic that a table's heading names, if the heading is a label and nothing more. */
export function wholeLabel(heading: string): Statistic | null {
  const match = WHOLE_LABEL.exec(heading);
  return match && labelOf(match).statistic;
}
