import { z } from "zod";
import { DiceError, withFaces } from "../../dice/index.ts";
import { MOST_DICE } from "../../dice/limits.ts";
import { onlooker, type Audience } from "../../kernel/audience.ts";
import { nameOf } from "../../kernel/character.ts";
import * as field from "../../kernel/fields.ts";
import { phrase, phraseFor } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { command, type Decision } from "../decision.ts";
import type { InlineRoll, Post } from "../entries.ts";
import { inlineDice } from "../inline-dice.ts";

const audience = z
  .union([z.enum(["everyone", "storyteller"]), z.strictObject({ seats: z.array(field.id).min(1).max(100) })], {
    error: "must be everyone, storyteller or a list of seats",
  })
  .default("everyone");

/** The author always hears their own whisper. */
function hearers(decision: Decision, chosen: z.output<typeof audience>): Audience {
  if (chosen === "everyone") return chosen;
  const seats = chosen === "storyteller" ? [] : chosen.seats.map((id) => decision.seatCalled(id).id);
  return { seats: [decision.seat.id, ...seats] };
}

function voiceOf(decision: Decision, character?: string, as?: string): Pick<Post, "voice" | "speaker"> {
  const { role, name } = decision.seat;
  if (as !== undefined) {
    if (role !== "storyteller") refuse("forbidden", "Only the Storyteller can speak under any name.");
    return { voice: "character", speaker: as };
  }
  if (character === undefined) return { voice: role === "storyteller" ? "narration" : "player", speaker: name };
  return { voice: "character", speaker: phraseFor(onlooker, nameOf(decision.played(character))) };
}

function rollInline(decision: Decision, text: string, heard: Audience): InlineRoll[] {
  let dice = 0;
  return inlineDice(text).map(({ start, end, notation }) => {
    try {
      const { total, label, working, faces } = decision.roll({ purpose: "In a post", notation, audience: heard });
      dice += Math.max(faces.length, 1);
      if (dice > MOST_DICE) refuse("limit", `A post rolls at most ${MOST_DICE.toLocaleString("en")} dice.`);
      return { start, end, total, label, working };
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      return refuse("bad-roll", `“${text.slice(start, end).slice(0, 40)}” cannot be rolled. ${error.message}`);
    }
  });
}

const post = command({
  type: "post",
  summary:
    "Adds Markdown to the story. `[[2d6]]` and `/r 2d6` roll. `character` speaks as one that the seat plays, and `as` under any name (Storyteller).",
  by: "player",
  fields: { text: field.prose, character: field.id.optional(), as: field.name.optional(), audience },
  decide({ text, character, as, audience }, decision) {
    if (text.trim() === "") refuse("invalid", "A post cannot be empty.");
    const heard = hearers(decision, audience);
    decision.post({ ...voiceOf(decision, character, as), text, rolls: rollInline(decision, text, heard) }, heard);
  },
});

const roll = command({
  type: "roll",
  summary: "Rolls dice notation. `faces` gives the faces of physical dice, where the campaign allows them.",
  by: "player",
  fields: { notation: field.text(50_000), character: field.id.optional(), faces: field.faces.optional(), audience },
  decide({ notation, character, faces, audience }, decision) {
    const who = character === undefined ? decision.seat.name : nameOf(decision.played(character));
    const request = { purpose: "A free roll", notation, audience: hearers(decision, audience) };
    const rolled = faces ? withFaces(faces, (dice) => decision.roll(request, dice)) : decision.roll(request);
    decision.tell({
      audience: request.audience,
      icon: "dice",
      title: phrase`${who} rolls ${rolled.label ?? notation.trim()}`,
      rolls: [{ who, rolled }],
    });
  },
});

const rollImpartially = command({
  type: "roll-impartially",
  summary: "Lets the dice choose among outcomes, each as likely as its weight.",
  by: "storyteller",
  fields: {
    outcomes: z
      .array(z.strictObject({ text: field.line(200).min(1, "cannot be empty"), weight: field.whole(1, 10_000) }))
      .min(2)
      .max(100),
    audience,
  },
  decide({ outcomes, audience }, decision) {
    let sides = 0;
    const ranges = outcomes.map(({ text, weight }) => ({ text, from: sides + 1, to: (sides += weight) }));
    const heard = hearers(decision, audience);
    const rolled = decision.roll({ purpose: "An impartial roll", notation: `1D${sides}`, audience: heard });
    const chosen = ranges.find(({ to }) => rolled.total <= to);
    decision.tell({
      audience: heard,
      icon: "dice",
      title: `The dice decide: ${chosen?.text ?? ""}`,
      rolls: [{ who: decision.seat.name, rolled }],
      notes: ranges.map(({ text, from, to }) => ({ text: `${from === to ? from : `${from}–${to}`}: ${text}.` })),
      rule: "impartial-rolls",
    });
  },
});

export const storyCommands = [post, roll, rollImpartially];
