import { plainCharacters } from "../dice/characters.ts";

const alike = new Intl.Collator("en", { sensitivity: "base" });
const ALPHABET = Array.from({ length: 26 }, (_, place) => String.fromCharCode(97 + place));
const SPELLINGS = [...ALPHABET, ...ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second))];

/** A collator takes these for letters of their own, but people type one for the other. */
const standIns = new Map([
  ["þ", "th"],
  ["ς", "σ"],
  ["ى", "ي"],
  ["ی", "ي"],
  ["ک", "ك"],
  ["ة", "ه"],
  ["ٱ", "ا"],
]);

/** Letters such as ł, ø and æ have no accent to take off, but the collator knows what they are filed under. */
function standInFor(letter: string): string {
  const found = standIns.get(letter) ?? SPELLINGS.find((plain) => alike.compare(plain, letter) === 0) ?? letter;
  standIns.set(letter, found);
  return found;
}

const UNUSUAL = /(?![a-z])[\p{sc=Latin}ςىیکةٱ]/gu;
/** What cannot be seen, Arabic's stretching stroke, and the dot that Hindi may leave out. */
const UNSPOKEN = /\p{Default_Ignorable_Code_Point}|\u0640|\u093C/gu;
/** Marks that writers leave off. In Thai, Hindi or Japanese a mark is part of the spelling, and stays. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{N}])\p{M}+/gu;
const KATAKANA = /[ァ-ヶ]/g;

const hiraganaOf = (katakana: string) => String.fromCharCode(katakana.charCodeAt(0) - 0x60);

/** Text as every search compares it: `Łódź` is `lodz`, and `ﾄﾞﾗｺﾞﾝ` is `どらごん`. The story is filed this way, so a change needs a migration. */
export function searchable(text: string): string {
  if (!/[^\n -~]/.test(text)) return text.toLowerCase();
  const bare = text.normalize("NFKD").replace(UNSPOKEN, "").replace(ACCENTS, "");
  // By way of capitals, ı becomes i and ß becomes ss.
  const letters = bare.toUpperCase().toLowerCase().replace(UNUSUAL, standInFor);
  return plainCharacters(letters.normalize().replace(KATAKANA, hiraganaOf));
}

/** Whether every word that was typed is somewhere in the texts. */
export function hasWords(typed: string, ...texts: readonly string[]): boolean {
  const words = searchable(typed).match(/\S+/g);
  const whole = words ? searchable(texts.join("\n")) : "";
  return words?.every((word) => whole.includes(word)) ?? true;
}
