import { DiceError } from "../dice/index.ts";
import { MOST_DICE } from "../dice/limits.ts";
import { onlooker, type Audience } from "../kernel/audience.ts";
import { nameOf } from "../kernel/character.ts";
import { phraseFor } from "../kernel/phrase.ts";
import { refuse } from "../kernel/refusal.ts";
import type { Decision } from "./decision.ts";
import type { InlineRoll, Post } from "./entries.ts";
import { inlineDice } from "./inline-dice.ts";

/** Whom a post is spoken as: a character that the seat plays, any name, or else the seat itself. */
interface Speaking {
  readonly character?: string;
  readonly as?: string;
}

const outOfCharacter = /^\s*[([]?OOC\b/i;

function voiceOf(decision: Decision, text: string, { character, as }: Speaking): Pick<Post, "voice" | "speaker"> {
  const { role, name } = decision.seat;
  if (as !== undefined && role !== "storyteller") refuse("forbidden", "Only the Storyteller can speak under any name.");
  const speaker = as ?? (character === undefined ? undefined : phraseFor(onlooker, nameOf(decision.played(character))));
  if (outOfCharacter.test(text)) return { voice: "player", speaker: name };
  if (speaker !== undefined) return { voice: "character", speaker };
  return { voice: role === "storyteller" ? "narration" : "player", speaker: name };
}

function rollInline(decision: Decision, text: string, heard: Audience): InlineRoll[] {
  let dice = 0;
  return inlineDice(text).map(({ start, end, notation }) => {
    try {
      const { total, label, working, faces, source } = decision.roll({
        purpose: "In a post",
        notation,
        audience: heard,
      });
      dice += Math.max(faces.length, 1);
      if (dice > MOST_DICE) refuse("limit", `A post rolls at most ${MOST_DICE.toLocaleString("en")} dice.`);
      return { start, end, total, label, working, source };
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      return refuse("bad-roll", `“${text.slice(start, end).slice(0, 40)}” cannot be rolled. ${error.message}`);
    }
  });
}

/** Posts, rolling any dice in the text, and gives the entry's id. */
export const say = (decision: Decision, text: string, speaking: Speaking, heard: Audience = "everyone"): string =>
  decision.post({ ...voiceOf(decision, text, speaking), text, rolls: rollInline(decision, text, heard) }, heard);
