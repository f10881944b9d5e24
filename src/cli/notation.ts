import { text } from "node:stream/consumers";
import { refuse } from "../kit/refusal.ts";

/** Notation may begin with a minus, so a command that takes it lets unknown options through to here. */
export async function notationFrom(command: string, words: readonly string[]): Promise<string> {
  const unknown = words.find((word) => /^--[a-z]{2}/i.test(word));
  if (unknown !== undefined) refuse("invalid", `The ${command} command has no option ${unknown}.`);
  return words.join(" ") === "-" ? (await text(process.stdin)).trim() : words.join(" ");
}
