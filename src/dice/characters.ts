const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, from 0 to 9. */
function valueOf(digit: string): number {
  let before = 0;
  while (DIGIT.test(String.fromCharCode(digit.charCodeAt(0) - before - 1))) before++;
  return before % 10;
}

function plain(character: string, at: number, typed: string): string {
  // The second is the unseen mark that makes an emoji of the sign before it.
  if (/\s|\uFE0F/.test(character)) return " ";
  // A Japanese keyboard's minus key gives the mark that lengthens a kana.
  if ("ーｰ".includes(character)) return /\p{L}/u.test(typed.charAt(at - 1)) ? character : "-";
  if (DIGIT.test(character)) return String(valueOf(character));
  if (/[\p{Pd}−➖]/u.test(character)) return "-";
  // Only the full-width forms: normalizing everything would make 6² into 62.
  return /[\uFF01-\uFF5E]/.test(character) ? character.normalize("NFKC") : character;
}

/** Digits, dashes, spaces and full-width forms as a plain keyboard has them. Each character keeps its place. */
export const plainCharacters = (typed: string): string =>
  /[^ -~]/.test(typed) ? typed.replace(/[^ -~]/g, plain) : typed;
