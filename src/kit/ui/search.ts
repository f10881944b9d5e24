import { searchable } from "../search.ts";

/** Whether every word that was typed is somewhere in the texts. */
export function hasWords(typed: string, ...texts: readonly string[]): boolean {
  const words = searchable(typed).match(/\S+/g);
  const whole = words ? searchable(texts.join("\n")) : "";
  return words?.every((word) => whole.includes(word)) ?? true;
}
