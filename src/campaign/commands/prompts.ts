import { withFaces } from "../../dice/index.ts";
import * as field from "../../kernel/fields.ts";
import { lookUp } from "../../kernel/keyed.ts";
import { phrase } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { advance, answer, answerWhere, isOpen, unusedRolls } from "../actions.ts";
import { command, type Decision } from "../decision.ts";
import { turnsOf } from "../turn.ts";

const pendingCalled = (decision: Decision, id: string) =>
  lookUp(decision.state.play.pending, id) ?? refuse("not-found", "Nothing is waiting for those rolls any more.");

const answerPrompt = command({
  type: "answer",
  summary: "Makes the rolls that a prompt asks for. `faces` gives the faces of physical dice, in the prompt's order.",
  by: "player",
  fields: { prompt: field.id, faces: field.faces.optional() },
  decide({ prompt: id, faces }, decision) {
    for (const pending of Object.values(decision.state.play.pending)) {
      const prompt = pending.prompts.find((each) => each.id === id && isOpen(pending, each));
      if (!prompt) continue;
      decision.played(prompt.character);
      if (faces) withFaces(faces, (dice) => answer(decision, pending, prompt.questions, dice));
      else answer(decision, pending, prompt.questions);
      advance(decision, pending.id, turnsOf(decision));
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
    answerWhere(decision, pendingCalled(decision, action).id, turnsOf(decision), () => true);
  },
});

const withdraw = command({
  type: "withdraw",
  summary: "Calls off a roll that was asked for. Rolls already made stay on the record.",
  by: "storyteller",
  fields: { action: field.id },
  decide({ action }, decision) {
    const { withdrawable, title, audience, answers } = pendingCalled(decision, action);
    if (!withdrawable) refuse("under-way", "This is already under way, so finish it or rewind to before it.");
    decision.record({ type: "action-ended", action });
    const rolls = unusedRolls(decision.state.play, Object.values(answers));
    decision.tell({ style: "notice", audience, icon: "undo", title: phrase`Called off: ${title}`, rolls });
  },
});

export const promptCommands = [answerPrompt, answerAll, withdraw];
