/** Lower case and without accents, so that both databases find the same, and none reads a word as its own syntax. */
export const searchWords = (text: string): string[] =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]{1,100}/gu) ?? [];
