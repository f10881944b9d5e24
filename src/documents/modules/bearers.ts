import type { Span } from "../../kit/styled-text.ts";
import { keyWords } from "./naming.ts";
import type { Pages } from "./pages.ts";
import type { FoundFoe } from "./reading.ts";

// “Each has 1d6 sp” is a sum for every one of a place's foes.

const BEARS = "(?:also )?(?:has|have|carries|carry|wears?)";
const WHO = String.raw`((?:[\p{L}-]+ ){0,2}?)`;
const FOR_EACH = new RegExp(
  String.raw`^\W*(?:each (?:of (?:the |these )?)?${WHO}${BEARS}|(?:the |these )?${WHO}(?:each ${BEARS}|${BEARS} [^,;]{1,40}[.p] (?:each|apiece)\W*$)|each ${WHO}(?=\d|d\d))`,
  "iu",
);
const NEXT_BEARER = new RegExp(
  String.raw`[,;]? (?:and|but|while) (?=each |(?:the|their) ${WHO}${BEARS})|[,;] (?=each |(?:the|their) ${WHO}${BEARS})`,
  "giu",
);
const HOLDERS = /\b(?:chests|sacks|bags|coffers|boxes|urns|jars|pots|coffins|niches|statues|corpses|bodies|lockers)\b/i;

/** A sentence that begins with what each has, cut wherever it turns to somebody else. */
export function byBearer(pages: Pages, sentence: Span): Span[] {
  const cuts = FOR_EACH.test(pages.words(sentence)) ? pages.matches(NEXT_BEARER, sentence) : [];
  return [sentence.start, ...cuts.map(({ end }) => end)].map((start, at) => ({
    start,
    end: cuts[at]?.start ?? sentence.end,
  }));
}

/** How many foes have what a clause names, where that is beyond doubt. `before` is the sentence before it. */
export function bearersOf(clause: string, before: string, foes: readonly FoundFoe[]): number | undefined {
  const match = FOR_EACH.exec(clause);
  if (!match) return undefined;
  const who = keyWords(match.slice(1).join(" ")).filter((word) => !/^(?:they|them|one|these)$/.test(word));
  if (who.length === 0 && HOLDERS.test(before)) return undefined;
  const meant = foes.filter(({ called }) => who.every((word) => keyWords(called).includes(word)));
  const count = meant[0]?.count;
  return meant.length === 1 && typeof count === "number" && count > 1 ? count : undefined;
}
