export interface InlineDice {
  readonly start: number;
  readonly end: number;
  readonly notation: string;
}

// Code comes first, so that dice inside it are passed over: people quote notation to explain it.
const pieces = /```[^]*?(?:```|$(?![^]))|`[^`\n]*`|\[\[((?:[^[\]\n]|\[[^[\]\n]*\])+)\]\]|^\/r(?:oll)?[ \t]+(.+)$/gim;

/** Finds `[[2d6]]` anywhere in a post, and `/r 2d6` at the start of a line. */
export const inlineDice = (text: string): InlineDice[] =>
  [...text.matchAll(pieces)].flatMap((match) => {
    const notation = match[1] ?? match[2];
    return notation === undefined ? [] : [{ start: match.index, end: match.index + match[0].length, notation }];
  });
