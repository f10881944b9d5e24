import { z } from "zod";
import { withFaces } from "../../dice/index.ts";
import type { Audience } from "../../kernel/audience.ts";
import { nameOf } from "../../kernel/character.ts";
import * as field from "../../kernel/fields.ts";
import { lookUp } from "../../kernel/keyed.ts";
import { phrase } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { command, type Decision } from "../decision.ts";
import { say } from "../posts.ts";
import { openScenes } from "../seating.ts";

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

function threadOpenTo({ state, actor }: Decision, id: string): string {
  const scene = lookUp(state.play.scenes, id);
  if (!scene || (scene.prepared && !actor.storyteller)) refuse("not-found", "There is no such scene.");
  const open = scene.keptOpen === true || id === state.play.scene || openScenes(state.play).includes(id);
  if (!open && !actor.storyteller)
    refuse("closed", `${scene.name} is closed; the Storyteller can open it for comments.`);
  return id;
}

const post = command({
  type: "post",
  summary:
    "Adds Markdown to the story. `[[2d6]]` and `/r 2d6` roll. `character` speaks as one that the seat plays, and `as` under any name (Storyteller). Text that begins with OOC is out of character.",
  by: "player",
  fields: {
    text: field.prose,
    character: field.id.optional(),
    as: field.name.optional(),
    audience,
    scene: field.id.optional().describe("A scene that is still open, if not the one that the seat is looking at."),
  },
  decide({ text, character, as, audience, scene }, decision) {
    if (scene !== undefined) decision.scene = threadOpenTo(decision, scene);
    if (text.trim() === "") refuse("invalid", "A post cannot be empty.");
    say(decision, text, { character, as }, hearers(decision, audience));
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
