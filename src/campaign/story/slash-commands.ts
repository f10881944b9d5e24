import { refuse } from "../../kit/refusal.ts";
import { withoutCode } from "./inline-dice.ts";

// The commands that people type from habit, as Roll20, Foundry and chat programs have them.

const spellings = {
  whisper: ["w", "whisper", "msg", "tell", "pm", "dm"],
  "to-storyteller": ["gm", "st"],
  "secret-roll": ["gr", "gmr", "gmroll", "sr", "selfroll"],
  "blind-roll": ["br", "broll", "blindroll"],
  "open-roll": ["pr", "publicroll"],
  emote: ["me", "em", "emote"],
  "out-of-character": ["ooc"],
  plain: ["ic", "say", "desc"],
} as const;

type Kind = keyof typeof spellings;

const kinds = Object.keys(spellings) as Kind[];

/** A second slash in the word, as in “/sighs/” or a path, makes it text. A roll's is found among the post's dice. */
const SLASH = /^[ \t]*[/／](?!r(?:oll)?[ \t]+\S)(\p{L}+)(?!\p{L}*\/)/imu;

/** For text that cannot take a command. Posting one would publish what was meant as a whisper. */
export function checkNoSlash(text: string): void {
  const [, word] = SLASH.exec(withoutCode(text)) ?? [];
  if (word === undefined) return;
  if (kindOf(word)) refuse("slash-command", `“/${word}” works only at the very start of a post of its own.`);
  if (/^r(oll)?$/i.test(word)) refuse("slash-command", "Put a space and the dice after “/r”, as in “/r 2d6”.");
  refuse(
    "slash-command",
    `There is no command “/${word.slice(0, 40)}”. Use /r, /gmroll, /w, /me or /ooc, or put a backslash before it to post it as text.`,
  );
}

const kindOf = (word: string) => kinds.find((kind) => spellings[kind].some((each) => each === word.toLowerCase()));

/** The command that a post begins with, if any, and the words that follow. */
export function slashIn(text: string): { kind?: Kind; rest: string } {
  const match = SLASH.exec(text.trimStart());
  const kind = match?.index === 0 ? kindOf(match[1] ?? "") : undefined;
  const rest = kind ? text.trimStart().slice(match?.[0].length).trim() : text;
  checkNoSlash(rest);
  return { kind, rest };
}
