import { z } from "zod";
import { withFaces } from "../../dice/index.ts";
import type { Audience } from "../../kit/audience.ts";
import { nameOf } from "../../kit/character.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { phrase } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Steps } from "../../kit/steps.ts";
import { command, type Decision } from "../engine/decision.ts";
import { openScenes } from "../seats/seating.ts";
import { plain } from "./markdown.ts";
import { saying, type Speaking, voiceOf } from "./posts.ts";
import { slashIn } from "./slash-commands.ts";
import { whisperIn } from "./whispers.ts";
import { follows } from "./witnesses.ts";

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

function threadOpenTo({ rules, state, actor }: Decision, id: string): string {
  const scene = lookUp(state.play.scenes, id);
  if (!scene || (scene.prepared && !actor.storyteller)) refuse("not-found", "There is no such scene.");
  const open = scene.keptOpen === true || id === state.play.scene || openScenes(state.play).includes(id);
  if (!open && !actor.storyteller)
    refuse("closed", `${scene.name} is closed; the Storyteller can open it for comments.`);
  if (!actor.storyteller && openScenes(state.play).includes(id) && !follows(rules, state, actor.seat, id))
    refuse("elsewhere", `None of your characters is in ${scene.name}.`);
  return id;
}

/** Posts what was typed, as any slash command at its start would have it. */
function* postTyped(decision: Decision, typed: string, speaking: Speaking, chosen: Audience): Steps {
  const { kind, rest } = slashIn(typed);
  function* send(text: string, heard = chosen, how = speaking): Steps {
    if (text.trim() === "" && how.picture === undefined) refuse("invalid", "A post cannot be empty.");
    yield* saying(decision, text, how, heard);
  }
  // A picture after a bare "/w" must not go to everyone.
  if (rest.trim() === "") return yield* send(rest, chosen, kind ? {} : speaking);
  const privately = hearers(decision, "storyteller");
  switch (kind) {
    case "whisper": {
      const { seats, text } = whisperIn(decision.state, rest);
      return yield* send(text, hearers(decision, { seats: [...seats] }));
    }
    case "to-storyteller":
      return yield* send(rest, privately);
    case "secret-roll":
      return yield* send(`/r ${rest}`, privately);
    case "blind-roll": {
      const title = `${decision.seat.name} rolls blind, for the Storyteller’s eyes`;
      yield* send(`/r ${rest}`, "storyteller");
      decision.announce({ icon: "dice", audience: privately, title });
      return;
    }
    case "open-roll":
      return yield* send(`/r ${rest}`);
    case "emote":
      return yield* send(`*${plain(voiceOf(decision, rest, speaking).speaker)} ${rest.replace(/\n+/g, " ")}*`);
    case "out-of-character":
      return yield* send(rest, chosen, { ...speaking, outOfCharacter: true });
    default:
      return yield* send(rest);
  }
}

const post = command({
  type: "post",
  summary:
    "Adds Markdown to the story. `[[2d6]]` and `/r 2d6` roll, `[[Title]]` links to a note, and `/w`, `/gmroll`, `/me` and `/ooc` work as at other tables. `character` speaks as one that the seat plays, and `as` under any name (Storyteller). Text that begins with OOC is out of character.",
  by: "player",
  fields: {
    text: field.prose,
    character: field.id.optional(),
    as: field.name.optional(),
    audience,
    scene: field.id.optional().describe("A scene that is still open, if not the one that the seat is looking at."),
    everywhere: z.boolean().default(false).describe("While the party is split, it reaches every scene."),
    picture: field.id.optional().describe("A picture that was just uploaded to `post-pictures`."),
  },
  *steps({ text, audience, scene, ...speaking }, decision) {
    if (scene !== undefined) decision.scene = threadOpenTo(decision, scene);
    yield* postTyped(decision, text, speaking, hearers(decision, audience));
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
