import type { CreaturePower } from "../../powers/schema.ts";
import type { NamedAttack } from "../attacks.ts";

/** All that is said of a creature. */
export interface Evidence {
  readonly name: string;
  readonly hitDice: number;
  readonly attacks: readonly NamedAttack[];
  /** Its statistics, in which a bare word such as `poison` is a power. */
  readonly offence: string;
  readonly defence: string;
  /** The sentences about it, and then those about its whole kind, in which a power takes more words. */
  readonly prose: readonly string[];
}

export interface Finding {
  readonly power: Pick<CreaturePower, "name" | "trigger"> & Partial<CreaturePower>;
  /** The words that tell of it. */
  readonly words: string;
  /** It accounts for any other remark with these words. */
  readonly covers: RegExp;
  readonly guess?: string;
}

const DENIED = /\b(?:immun\w+|unaffected|not|cannot|never|no longer|resist(?:ant|ance)|unlike|cures?)\b/i;

/** The first sentence that says so, and does not deny it on the way. */
export const sentenceSaying = ({ prose }: Pick<Evidence, "prose">, saying: RegExp): string | undefined =>
  prose.find((sentence) => {
    const match = saying.exec(sentence);
    return match && !DENIED.test(sentence.slice(Math.max(0, match.index - 60), match.index + match[0].length));
  });

/** A saving throw's name is no power: one saves against poison for much else. */
const withoutSaves = (text: string) => text.replace(/\b(?:vs\.?|versus|against) \w+/gi, "");

export const states = ({ offence }: Evidence, word: RegExp): boolean =>
  sentenceSaying({ prose: withoutSaves(offence).split(";") }, word) !== undefined;

/** The words for a power that the statistics name or the prose describes. */
export const wordsFor = (evidence: Evidence, word: RegExp, saying: RegExp): string | undefined =>
  sentenceSaying(evidence, saying) ?? (states(evidence, word) ? evidence.offence : undefined);

/** A note for the Storyteller. */
export const noted = (name: string, words: string, covers: RegExp): Finding => ({
  power: { name, trigger: "always" },
  words,
  covers,
});
