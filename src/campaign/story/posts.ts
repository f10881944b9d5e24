import { DiceError, parse } from "../../dice/index.ts";
import { MOST_DICE } from "../../dice/limits.ts";
import { withoutTrailingLabel } from "../../dice/parse.ts";
import { type Audience, onlooker } from "../../kit/audience.ts";
import { nameOf } from "../../kit/character.ts";
import type { InlineRoll, Post } from "../../kit/entries.ts";
import { phraseFor, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import type { Page } from "../notebook/state.ts";
import { canRead, formerTitlesOf } from "../notebook/view.ts";
import { inlineDice, type InlineDice } from "./inline-dice.ts";
import { checkNoSlash } from "./slash-commands.ts";

/** Whom a post is spoken as: a character that the seat plays, any name, or else the seat itself. */
export interface Speaking {
  readonly character?: string;
  readonly as?: string;
  readonly outOfCharacter?: boolean;
  /** It reaches every scene of a split party. */
  readonly everywhere?: boolean;
}

const OUT_OF_CHARACTER = /^\s*[([]?OOC\b/i;

export function voiceOf(
  decision: Decision,
  text: string,
  { character, as, outOfCharacter }: Speaking,
): Pick<Post, "voice" | "speaker"> {
  const { role, name } = decision.seat;
  if (as !== undefined && role !== "storyteller") refuse("forbidden", "Only the Storyteller can speak under any name.");
  const speaker = as ?? (character === undefined ? undefined : phraseFor(onlooker, nameOf(decision.played(character))));
  if (outOfCharacter === true || OUT_OF_CHARACTER.test(text)) return { voice: "player", speaker: name };
  if (speaker !== undefined) return { voice: "character", speaker };
  return { voice: role === "storyteller" ? "narration" : "player", speaker: name };
}

function isOnlyDice(text: string): boolean {
  try {
    parse(text);
    return /d[\d%]/i.test(text) && withoutTrailingLabel(text) === text;
  } catch (error) {
    if (error instanceof DiceError) return false;
    throw error;
  }
}

/** Whether words in double brackets name a note that the actor can read. Dice stay dice, whatever a note is called. */
export function isLinkFor({ actor, state }: Decision, typed: string): boolean {
  const wanted = typed.trim();
  const isTitle = (page: Page) => [page.title, ...formerTitlesOf(actor, page)].some((each) => sameName(each, wanted));
  return (
    Object.values(state.table.notebook).some((page) => canRead(actor, page) && isTitle(page)) && !isOnlyDice(wanted)
  );
}

function rollInline(decision: Decision, text: string, heard: Audience): InlineRoll[] {
  const explaining = <Result>({ start, end, notation }: InlineDice, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      const why = /\d/.test(notation) ? error.message : "No note has that title, either.";
      return refuse("bad-roll", `“${text.slice(start, end).slice(0, 40)}” cannot be rolled. ${why}`);
    }
  };
  const found = inlineDice(text, (title) => isLinkFor(decision, title));
  // All are read before any is rolled, so that a slip of the pen spends no dice.
  for (const each of found) explaining(each, () => parse(each.notation));
  let dice = 0;
  return found.map((each) => {
    const request = { purpose: "In a post", notation: each.notation, audience: heard };
    const { total, label, working, faces, source } = explaining(each, () => decision.roll(request));
    dice += Math.max(faces.length, 1);
    if (dice > MOST_DICE) refuse("limit", `A post rolls at most ${MOST_DICE.toLocaleString("en")} dice.`);
    return { start: each.start, end: each.end, total, label, working, source };
  });
}

/** Posts, rolling any dice in the text, and gives the entry's id. */
export function say(decision: Decision, text: string, speaking: Speaking, heard: Audience = "everyone"): string {
  checkNoSlash(text);
  const voice = voiceOf(decision, text, speaking);
  return decision.post({ ...voice, text, rolls: rollInline(decision, text, heard) }, heard, speaking.everywhere);
}
