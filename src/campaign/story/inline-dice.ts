export interface InlineDice {
  readonly start: number;
  readonly end: number;
  readonly notation: string;
}

/** People quote notation and commands to explain them, so what is in code is passed over. */
const CODE = /```[^]*?(?:```|$(?![^]))|`[^`\n]*`/g;

const DICE = /\[\[((?:[^[\]\n]|\[[^[\]\n]*\])+)\]\]|^[ \t]*\/r(?:oll)?[ \t]+(.+)$/;

const pieces = new RegExp(`${CODE.source}|${DICE.source}`, "gim");

export const withoutCode = (text: string): string => text.replace(CODE, "``");

/** Finds `[[2d6]]` anywhere in a post, and `/r 2d6` at the start of a line. `[[Old Mill]]` may be a link instead. */
export const inlineDice = (text: string, isLink: (title: string) => boolean): InlineDice[] =>
  [...text.matchAll(pieces)].flatMap(({ 0: whole, 1: bracketed, 2: slashed, index: start }) => {
    const notation = bracketed !== undefined && isLink(bracketed) ? undefined : (bracketed ?? slashed);
    return notation === undefined ? [] : [{ start, end: start + whole.length, notation }];
  });
