import type { Dice } from "../../dice/index.ts";
import { knows, onlooker } from "../../kit/audience.ts";
import type { RollLine } from "../../kit/card.ts";
import { nameOf, whoKnowsSheet } from "../../kit/character.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { Module } from "../../kit/module.ts";
import { phrase } from "../../kit/phrase.ts";
import type { Ask, AskedRoll, Choice } from "../../kit/rolls.ts";
import type { Opening } from "../../kit/turn.ts";
import type { Answer, Pending, Prompt } from "../questions/state.ts";
import { playersOf } from "../seats/seating.ts";
import { allowsPhysicalDice, ownRolls } from "../settings/settings.ts";
import type { Decision } from "./decision.ts";
import { moduleCalled } from "./rules.ts";
import type { Play, State, Table } from "./state.ts";

export function begin(decision: Decision, module: Module, action: unknown, opening: Opening): void {
  const id = decision.newId();
  const begun = { id, module: module.id, action, seat: decision.seat.id, since: decision.state.version };
  // One command may ask for rolls in several scenes.
  decision.scene = lookUp(decision.state.play.characters, opening.characters[0])?.scene ?? decision.scene;
  const where = { scene: decision.scene, audience: decision.within(opening.audience) };
  const pending = { ...opening, ...begun, ...where, answers: {}, chosen: {}, prompts: [] };
  decision.record({ type: "action-begun", pending });
  advance(decision, id);
}

export const isOpen = (pending: Pending, { questions, choice }: Prompt): boolean =>
  choice ? !(choice.key in pending.chosen) : questions.some(({ key }) => !lookUp(pending.answers, key));

export function choose(decision: Decision, pending: Pending, choice: Choice, given?: string): void {
  const answer = given ?? standingAnswer(decision.state.table, choice) ?? choice.topic.options[0]?.value ?? "";
  decision.record({ type: "chose", action: pending.id, key: choice.key, answer });
}

const standingAnswer = (table: Table, { character, topic }: Pick<Choice, "character" | "topic">) =>
  table.standingAnswers[character]?.[topic.key];

export function answer(decision: Decision, pending: Pending, questions: readonly AskedRoll[], typed?: Dice): void {
  decision.scene = pending.scene;
  for (const question of questions) decision.roll(question, typed, { action: pending.id, key: question.key });
}

/** Takes an action as far as it can go: to its end, or to the next rolls that players make themselves. */
export function advance(decision: Decision, id: string): void {
  for (;;) {
    const pending = decision.state.play.pending[id];
    if (!pending || pending.prompts.some((prompt) => isOpen(pending, prompt))) return;

    const module = moduleCalled(decision.rules, pending.module);
    // By key, because several parts of an action may wait for one roll.
    const questions = new Map<string, AskedRoll>();
    // One at a time for each character, because one answer may use up what the next would spend.
    const choices = new Map<string, Choice>();
    const ask: Ask = {
      chosen: pending.chosen,
      roll(question) {
        const given = lookUp(pending.answers, question.key);
        if (!given && !questions.has(question.key)) questions.set(question.key, question);
        return given?.rolled;
      },
      choose(choice) {
        const given = lookUp(pending.chosen, choice.key);
        if (given === undefined && !choices.has(choice.character)) choices.set(choice.character, choice);
        return given;
      },
    };
    decision.scene = pending.scene;
    const { world } = decision.turnOf(module);
    const landing = module.actions?.resume(pending.action, ask, {
      ...world,
      characters: { ...world.characters, ...pending.frozen },
    });

    if (landing) {
      decision.record({ type: "action-ended", action: id });
      decision.origin = pending.since;
      decision.concerned = pending.characters;
      landing(decision.turnOf(module));
      decision.origin = decision.state.version;
      return;
    }
    const open = [...questions.values()];
    if (open.length + choices.size === 0) throw new Error(`An action of ${module.id} neither asked nor ended.`);

    // All that needs no player goes first, so that each player's rolls come in as few taps as can be.
    const { state } = decision;
    const automatic = open.filter((question) => !waitsForPlayer(state, pending, question));
    const settled = [...choices.values()].filter(
      (choice) => standingAnswer(state.table, choice) !== undefined || whoAnswers(state, choice).length === 0,
    );
    answer(decision, pending, automatic);
    for (const choice of settled) choose(decision, pending, choice);
    if (automatic.length + settled.length > 0) continue;
    decision.record({ type: "prompts-opened", action: id, prompts: promptsFor(decision, open, [...choices.values()]) });
  }
}

const whoAnswers = (state: State, { character, audience }: AskedRoll | Choice) =>
  knows({ ...onlooker, characters: [character] }, audience)
    ? playersOf(state, character).filter(({ away }) => !away)
    : [];

function waitsForPlayer(state: State, pending: Pending, question: AskedRoll): boolean {
  const { table } = state;
  if (pending.automatic || standingAnswer(table, { ...question, topic: ownRolls }) !== undefined) return false;
  const present = whoAnswers(state, question);
  const typing = allowsPhysicalDice(table) ? present.filter((seat) => seat.ownDice) : [];
  if (question.character === pending.tapped) return typing.some((seat) => seat.id === pending.seat);
  return (question.followUp ? typing : present).length > 0;
}

const promptsFor = (decision: Decision, questions: readonly AskedRoll[], choices: readonly Choice[]): Prompt[] => [
  ...choices.map((choice) => ({ id: decision.newId(), character: choice.character, questions: [], choice })),
  ...[...new Set(questions.map(({ character }) => character))].map((character) => ({
    id: decision.newId(),
    character,
    questions: questions.filter((question) => question.character === character),
  })),
];

/** Takes the default of each open prompt that `chosen` picks, through all the stages that follow. */
export function answerWhere(decision: Decision, id: string, chosen: (prompt: Prompt) => boolean): void {
  for (;;) {
    const pending = decision.state.play.pending[id];
    const prompt = pending?.prompts.find((each) => isOpen(pending, each) && chosen(each));
    if (!pending || !prompt) return;
    if (prompt.choice) choose(decision, pending, prompt.choice);
    else answer(decision, pending, prompt.questions);
    advance(decision, id);
  }
}

/** After a change of seats: rolls whatever is left waiting for nobody. */
export function answerForAbsent(decision: Decision): void {
  const absent = ({ character }: Prompt) => playersOf(decision.state, character).every((seat) => seat.away);
  for (const id of Object.keys(decision.state.play.pending)) answerWhere(decision, id, absent);
}

/** Rolls of an action that will never land. They were made, so they go on the record. */
export const unusedRolls = (play: Play, answers: readonly Answer[]): RollLine[] =>
  answers.flatMap(({ character, purpose, audience, rolled }) => {
    const roller = lookUp(play.characters, character);
    if (!roller) return [];
    const who = phrase`${nameOf(roller)}: ${purpose}`;
    return [{ who, rolled, verdict: "unused", audience: audience === "everyone" ? whoKnowsSheet(roller) : audience }];
  });
