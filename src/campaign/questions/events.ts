import { everyoneIn } from "../../kit/cast.ts";
import { put, updated, without } from "../../kit/keyed.ts";
import type { Evolvers, Play } from "../engine/state.ts";
import type { Answer, Cue, Deadline, Pending, Prompt } from "./state.ts";

export type QuestionEvent =
  | { type: "standing-answer"; character: string; topic: string; answer?: string }
  | { type: "cued"; scene: string; cue?: Cue }
  | { type: "deadline-set"; scene: string; deadline?: Deadline }
  | { type: "deadline-missed"; scene: string }
  | { type: "action-begun"; pending: Omit<Pending, "frozen"> }
  | { type: "prompts-opened"; action: string; prompts: readonly Prompt[] }
  | { type: "rolled"; seat: string; answer: Answer; question?: { action: string; key: string } }
  | { type: "chose"; action: string; key: string; answer: string }
  | { type: "action-ended"; action: string };

const changing = (play: Play, action: string, change: (pending: Pending) => Partial<Pending>) => ({
  play: { pending: updated(play.pending, action, (pending) => ({ ...pending, ...change(pending) })) },
});

export const questionEvolvers: Evolvers<QuestionEvent> = {
  "standing-answer"({ table: { standingAnswers } }, { character, topic, answer }) {
    const answers = put(standingAnswers[character] ?? {}, topic, answer);
    return { table: { standingAnswers: put(standingAnswers, character, answers) } };
  },
  cued: ({ table }, { scene, cue }) => ({ table: { cues: put(table.cues, scene, cue) } }),
  "deadline-set": ({ table }, { scene, deadline }) => ({ table: { deadlines: put(table.deadlines, scene, deadline) } }),
  "deadline-missed": ({ table }, { scene }) => ({ table: { deadlines: without(table.deadlines, scene) } }),
  "action-begun"({ play }, { pending }) {
    const frozen = Object.fromEntries(
      everyoneIn(play.characters)
        .filter(({ id }) => pending.characters.includes(id))
        .map((each) => [each.id, each]),
    );
    return { play: { pending: put(play.pending, pending.id, { ...pending, frozen }) } };
  },
  "prompts-opened": ({ play }, { action, prompts }) => changing(play, action, () => ({ prompts })),
  rolled: ({ play }, { question, answer }) =>
    question ? changing(play, question.action, ({ answers }) => ({ answers: put(answers, question.key, answer) })) : {},
  chose: ({ play }, { action, key, answer }) =>
    changing(play, action, ({ chosen }) => ({ chosen: put(chosen, key, answer) })),
  "action-ended": ({ play }, { action }) => ({ play: { pending: without(play.pending, action) } }),
};
