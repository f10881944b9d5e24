const singular = (word: string) =>
  word
    .replace(/ves$/, "f")
    .replace(/men$/, "man")
    .replace(/(?<!s)s$/, "");

const wordsOf = (text: string) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map(singular).join(" ")} `;

/** A sheet has no race, so a name or a profession that says “elf” is taken to mean one of the Elves. */
export const isOneOf = (group: string, callings: readonly string[]): boolean =>
  callings.some((each) => wordsOf(each).includes(wordsOf(group)));
