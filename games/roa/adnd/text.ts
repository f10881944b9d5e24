import { oneLine } from "../../../src/kit/phrase.ts";
const FRACTIONS: Readonly<Record<string, string>> = { "½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅛": "1/8" };

/** Undoes what typesetting, editors, terminals and Markdown add. Tabs and runs of spaces stay: they mark columns. */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/(?![\t\n])\p{Cc}(?:\[[\d;]{0,20}m)?/gu, "")
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff¹²³†‡]/g, "")
    .replace(/(\d?)([½¼¾⅓⅛])/g, (_, whole: string, part: string) => `${whole && `${whole} `}${FRACTIONS[part] ?? ""}`)
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[⁄∕]/g, "/")
    .replace(/×|(?<=\d)\*(?=\d)/g, "x")
    .replace(/[*_`\\]/g, "")
    .replace(/\.{3,}|[\u2500-\u257f]+/g, "\t")
    .split("\n")
    .map(plainLine)
    .join("\n");
}

function plainLine(line: string): string {
  if (!/[\p{L}\d]/u.test(line) && line.trim().length > 2) return "";
  return line
    .replace(/^ {0,8}(?:[>•·▪▶►-] |#{1,6} ){1,4}/, "")
    .replace(/ #{2,6} {0,4}$/, "")
    .replaceAll("|", "\t")
    .trimEnd();
}

/** With lines that were wrapped joined again. A table keeps its rows. */
export const paragraphsOf = (text: string): string =>
  text
    .split(/\n{2,}/)
    .map((paragraph) =>
      paragraph.includes("\t") ? paragraph.split("\n").map(oneLine).join("\n").trim() : oneLine(paragraph),
    )
    .filter(Boolean)
    .join("\n\n");

/** The text with everything inside brackets blanked, so that a search finds only what lies outside them. */
export function outsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[([]|[)\]]|[^()[\]]+/g, (part) => {
    if (part === "(" || part === "[") return depth++ === 0 ? "(" : "_";
    if (part === ")" || part === "]") return depth > 0 && --depth > 0 ? "_" : ")";
    return depth > 0 ? "_".repeat(part.length) : part;
  });
}

/** Splits at each match of a global pattern that lies outside brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const match of outsideBrackets(text).matchAll(separator)) {
    parts.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

export const hasOpenBracket = (text: string): boolean => /\(_*$/.test(outsideBrackets(text));

/** Whether a value says that there is nothing to give. */
export const isNil = (value: string): boolean => /^(?:(?:nil|none|n\/a|no attacks?)\b|(?:-+|0%?|no)$)/i.test(value);

/** At most so long, and never ending in half a character. */
export const clipped = (text: string, most: number): string =>
  text
    .slice(0, most)
    .replace(/\p{Surrogate}/gu, "")
    .trim();
