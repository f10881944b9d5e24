import { DiceError, parse } from "../../dice/index.ts";
import { MOST_DICE } from "../../dice/limits.ts";
import { withoutTrailingLabel } from "../../dice/parse.ts";
import { type Audience, onlooker } from "../../kit/audience.ts";
import { nameOf } from "../../kit/character.ts";
import type { InlineRoll, Post } from "../../kit/entries.ts";
import { phraseFor } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Steps } from "../../kit/steps.ts";
import type { Decision } from "../engine/decision.ts";
import { NO_PICTURE, picturesOf } from "../maps/pictures.ts";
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
  /** An uploaded picture to show with it. */
  readonly picture?: string;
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

/** Gives the test of whether words in double brackets name a note that the actor can read. Dice always stay dice. */
export function linksFor({ actor, state }: Decision): (typed: string) => boolean {
  const titlesOf = (page: Page) => (canRead(actor, page) ? [page.title, ...formerTitlesOf(actor, page)] : []);
  let titles: Set<string> | undefined;
  return (typed) => {
    titles ??= new Set(
      Object.values(state.table.notebook)
        .flatMap(titlesOf)
        .map((title) => title.toLowerCase()),
    );
    return titles.has(typed.trim().toLowerCase()) && !isOnlyDice(typed.trim());
  };
}

function* rollInline(decision: Decision, text: string, heard: Audience): Steps<InlineRoll[]> {
  const explaining = <Result>({ start, end, notation }: InlineDice, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      const why = /\d/.test(notation) ? error.message : "No note has that title, either.";
      return refuse("bad-roll", `“${text.slice(start, end).slice(0, 40)}” cannot be rolled. ${why}`);
    }
  };
  const found = inlineDice(text, linksFor(decision));
  // All are read before any is rolled, so that a slip of the pen spends no dice.
  for (const each of found) {
    explaining(each, () => parse(each.notation));
    yield 0;
  }
  let dice = 0;
  const rolls: InlineRoll[] = [];
  for (const each of found) {
    const request = { purpose: "In a post", notation: each.notation, audience: heard };
    const { total, label, working, faces, source } = explaining(each, () => decision.roll(request));
    dice += Math.max(faces.length, 1);
    if (dice > MOST_DICE) refuse("limit", `A post rolls at most ${MOST_DICE.toLocaleString("en")} dice.`);
    yield rolls.push({ start: each.start, end: each.end, total, label, working, source }) / found.length;
  }
  return rolls;
}

/** Posts, rolling any dice in the text, and gives the entry's id. */
export function* saying(
  decision: Decision,
  text: string,
  speaking: Speaking,
  heard: Audience = "everyone",
): Steps<string> {
  checkNoSlash(text);
  const voice = voiceOf(decision, text, speaking);
  const { picture, everywhere } = speaking;
  // Or else whoever had learned the id of a map's picture, or a handout's, could post it and so read it.
  if (picture !== undefined && picturesOf(decision.state).has(picture)) refuse("no-picture", NO_PICTURE);
  const words = {
    ...voice,
    text,
    rolls: yield* rollInline(decision, text, heard),
    ...(picture !== undefined && { picture }),
  };
  const entry = decision.post(words, heard, { everywhere });
  if (picture !== undefined) decision.record({ type: "picture-posted", entry, picture });
  return entry;
}
