import { z } from "zod";
import { withFaces } from "../../dice/index.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { listed, phrase } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Topic } from "../../kit/rolls.ts";
import { advance, answer, answerWhere, choose, isOpen, unusedRolls } from "../engine/actions.ts";
import { command, type Decision } from "../engine/decision.ts";
import { topicsOf } from "../settings/settings.ts";

const pendingCalled = (decision: Decision, id: string) =>
  lookUp(decision.state.play.pending, id) ?? refuse("not-found", "Nothing is waiting for those rolls any more.");

function checkOption({ options }: Topic, given: string | undefined): void {
  const values = options.map(({ value }) => value);
  if (given !== undefined && !values.includes(given)) refuse("invalid", `The answer must be ${listed(values, "or")}.`);
}

const answerPrompt = command({
  type: "answer",
  summary:
    "Makes a prompt's rolls, with `faces` for physical dice, or its `choice`. `always` makes that a standing answer.",
  by: "player",
  fields: {
    prompt: field.id,
    faces: field.faces.optional(),
    choice: field.id.optional(),
    always: z.boolean().default(false),
  },
  decide({ prompt: id, faces, choice, always }, decision) {
    for (const pending of Object.values(decision.state.play.pending)) {
      const prompt = pending.prompts.find((each) => each.id === id && isOpen(pending, each));
      if (!prompt) continue;
      decision.played(prompt.character);
      if (prompt.choice) {
        const { character, topic } = prompt.choice;
        checkOption(topic, choice);
        if (always) decision.record({ type: "standing-answer", character, topic: topic.key, answer: choice });
        choose(decision, pending, prompt.choice, choice);
      } else if (faces) withFaces(faces, (dice) => answer(decision, pending, prompt.questions, dice));
      else answer(decision, pending, prompt.questions);
      advance(decision, pending.id);
      return;
    }
    refuse("not-found", "That roll has been made already, or is no longer wanted.");
  },
});

const answerAll = command({
  type: "answer-all",
  summary: "Rolls for everyone whom an action still waits for, to its end.",
  by: "storyteller",
  fields: { action: field.id },
  decide({ action }, decision) {
    answerWhere(decision, pendingCalled(decision, action).id, () => true);
  },
});

const withdraw = command({
  type: "withdraw",
  summary: "Calls off a roll that was asked for. Rolls already made stay on the record.",
  by: "storyteller",
  fields: { action: field.id },
  decide({ action }, decision) {
    const { withdrawable, title, audience, answers, scene } = pendingCalled(decision, action);
    decision.scene = scene;
    if (!withdrawable) refuse("under-way", "This is already under way, so finish it or rewind to before it.");
    decision.record({ type: "action-ended", action });
    const rolls = unusedRolls(decision.state.play, Object.values(answers));
    decision.tell({ style: "notice", audience, icon: "undo", title: phrase`Called off: ${title}`, rolls });
  },
});

const standingAnswer = command({
  type: "set-standing-answer",
  summary: "Answers a recurring prompt for a character from now on. `null` asks each time again.",
  by: "player",
  fields: { character: field.id, topic: field.id, answer: field.id.nullable() },
  decide({ character, topic: key, answer }, decision) {
    decision.played(character);
    const topic =
      topicsOf(decision.rules, decision.state.table).find((each) => each.key === key) ??
      refuse("not-found", `This campaign asks nothing about “${key}”.`);
    checkOption(topic, answer ?? undefined);
    decision.record({ type: "standing-answer", character, topic: key, answer: answer ?? undefined });
  },
});

export const promptCommands = [answerPrompt, standingAnswer, answerAll, withdraw];
