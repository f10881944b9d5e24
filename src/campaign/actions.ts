import type { Dice } from "../dice/index.ts";
import { knows, onlooker } from "../kernel/audience.ts";
import type { RollLine } from "../kernel/card.ts";
import { nameOf, whoKnowsSheet } from "../kernel/character.ts";
import { lookUp } from "../kernel/keyed.ts";
import type { Module, Opening, Turn } from "../kernel/module.ts";
import { phrase } from "../kernel/phrase.ts";
import type { Question } from "../kernel/rolls.ts";
import type { Decision } from "./decision.ts";
import { allowsPhysicalDice, moduleCalled, worldOf } from "./rules.ts";
import { playersOf } from "./seating.ts";
import type { Answer, Pending, Play, Prompt, Table } from "./state.ts";

type Turns = (module: Module) => Turn;

export function begin(decision: Decision, module: Module, action: unknown, opening: Opening, turns: Turns): void {
  const id = decision.newId();
  const begun = { id, module: module.id, action, seat: decision.seat.id, since: decision.state.version };
  decision.record({ type: "action-begun", pending: { ...opening, ...begun, answers: {}, prompts: [] } });
  advance(decision, id, turns);
}

export const isOpen = (pending: Pending, prompt: Prompt): boolean =>
  prompt.questions.some(({ key }) => !lookUp(pending.answers, key));

export function answer(decision: Decision, pending: Pending, questions: readonly Question[], typed?: Dice): void {
  for (const question of questions) decision.roll(question, typed, { action: pending.id, key: question.key });
}

/** Takes an action as far as it can go: to its end, or to the next rolls that players make themselves. */
export function advance(decision: Decision, id: string, turns: Turns): void {
  for (;;) {
    const pending = decision.state.play.pending[id];
    if (!pending || pending.prompts.some((prompt) => isOpen(pending, prompt))) return;

    const module = moduleCalled(decision.rules, pending.module);
    const open: Question[] = [];
    const ask = (question: Question) => {
      const given = lookUp(pending.answers, question.key);
      if (!given) open.push(question);
      return given?.rolled;
    };
    const landing = module.resume(pending.action, ask, worldOf(decision.rules, decision.state, module));

    if (landing) {
      decision.record({ type: "action-ended", action: id });
      decision.origin = pending.since;
      landing(turns(module));
      decision.origin = decision.state.version;
      return;
    }
    if (open.length === 0) throw new Error(`An action of ${module.id} neither asked nor ended.`);

    // All that needs no player goes first, so that each player's rolls come in as few taps as can be.
    const automatic = open.filter((question) => !waitsForPlayer(decision.state.table, pending, question));
    if (automatic.length > 0) answer(decision, pending, automatic);
    else decision.record({ type: "prompts-opened", action: id, prompts: promptsFor(decision, open) });
  }
}

function waitsForPlayer(table: Table, pending: Pending, question: Question): boolean {
  if (!knows({ ...onlooker, characters: [question.character] }, question.audience)) return false;
  const present = playersOf(table, question.character).filter((seat) => !seat.away);
  const typing = allowsPhysicalDice(table) ? present.filter((seat) => seat.ownDice) : [];
  if (question.character === pending.tapped) return typing.some((seat) => seat.id === pending.seat);
  return (question.followUp ? typing : present).length > 0;
}

const promptsFor = (decision: Decision, questions: readonly Question[]): Prompt[] =>
  [...new Set(questions.map(({ character }) => character))].map((character) => ({
    id: decision.newId(),
    character,
    questions: questions.filter((question) => question.character === character),
  }));

/** Takes the default of each open prompt that `chosen` picks, through all the stages that follow. */
export function answerWhere(decision: Decision, id: string, turns: Turns, chosen: (prompt: Prompt) => boolean): void {
  for (;;) {
    const pending = decision.state.play.pending[id];
    const prompt = pending?.prompts.find((each) => isOpen(pending, each) && chosen(each));
    if (!pending || !prompt) return;
    answer(decision, pending, prompt.questions);
    advance(decision, id, turns);
  }
}

/** After a change of seats: rolls whatever is left waiting for nobody. */
export function answerForAbsent(decision: Decision, turns: Turns): void {
  const absent = ({ character }: Prompt) => playersOf(decision.state.table, character).every((seat) => seat.away);
  for (const id of Object.keys(decision.state.play.pending)) answerWhere(decision, id, turns, absent);
}

/** Rolls of an action that will never land. They were made, so they go on the record. */
export const unusedRolls = (play: Play, answers: readonly Answer[]): RollLine[] =>
  answers.flatMap(({ character, purpose, audience, rolled }) => {
    const roller = lookUp(play.characters, character);
    if (!roller) return [];
    const who = phrase`${nameOf(roller)}: ${purpose}`;
    return [{ who, rolled, verdict: "unused", audience: audience === "everyone" ? whoKnowsSheet(roller) : audience }];
  });
