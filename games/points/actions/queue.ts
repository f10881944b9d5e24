import { z } from "zod";
import { blowsFor, withAftermath } from "../../../src/kit/blows.ts";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import type { Question } from "../../../src/kit/question.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { plus } from "../../../src/kit/tally.ts";
import { enterRound } from "../combat/rounds.ts";
import { land } from "../combat/wounds.ts";
import { experience } from "../content-schema.ts";
import { overcomes } from "../rules/actions.ts";
import { isDown } from "../sheet.ts";
import type { Task, Waiting } from "../state.ts";
import { command, type Turn, type World } from "../types.ts";
import { awaitsBlow } from "./spending.ts";
import { obstacleOf, preparedVerdict, resolve, taskTitle } from "./tasks.ts";

function waitingCalled(turn: Turn, id: string): Waiting {
  const waiting = turn.world.state.queue.find((each) => each.id === id);
  if (!waiting) refuse("not-found", "That is no longer waiting.");
  turn.played(waiting.character);
  return waiting;
}

const unqueue = (turn: Turn, { id }: Waiting) => turn.record({ type: "unqueued", waiting: id });

/** Actions on one obstacle are settled in their order of arrival. */
export const isBehind = ({ state }: World, task: Waiting<Task>): boolean =>
  task.obstacle !== undefined &&
  state.queue.find((each) => each.kind === "task" && each.obstacle === task.obstacle) !== task;

export function waitingTitle(world: World, waiting: Waiting): string {
  const name = world.characters[waiting.character]?.name ?? "";
  return waiting.kind === "blow"
    ? `${waiting.cause} would down ${name}`
    : taskTitle(name, waiting, obstacleOf(world, waiting));
}

export const queueQuestions = (world: World): Question<Turn>[] =>
  world.state.queue.map((waiting) => ({
    key: waiting.id,
    what: waitingTitle(world, waiting),
    audience: world.characters[waiting.character]?.side === "party" ? "everyone" : "storyteller",
    scene: waiting.scene,
    impartially: { type: waiting.kind === "blow" ? "points.judge-blow" : "points.withdraw", waiting: waiting.id },
    calls: waiting.kind === "task" ? { character: waiting.character, what: "Your action has been settled" } : undefined,
  }));

function lapses(world: World, waiting: Waiting): boolean {
  const character = world.characters[waiting.character];
  if (!character || isDown(character.sheet)) return true;
  if (waiting.kind === "blow") return false;
  return (
    character.scene !== waiting.scene ||
    (waiting.obstacle !== undefined && obstacleOf(world, waiting)?.status !== "open")
  );
}

function letGo(turn: Turn, waiting: Waiting, how: string): void {
  unqueue(turn, waiting);
  const character = turn.world.characters[waiting.character];
  if (!character || waiting.kind === "blow") return;
  const title = `${how}, at no cost: ${waitingTitle(turn.world, waiting)}`;
  turn.tell({ style: "notice", icon: "undo", title });
}

/** Drops what has lost its point, and resolves the prepared approaches that have come to the front. */
export function moveQueueOn(turn: Turn): void {
  for (const waiting of turn.world.state.queue) {
    const { world } = turn;
    if (lapses(world, waiting)) letGo(turn, waiting, "Lapsed");
    else if (waiting.kind === "task" && !waiting.improvised && !isBehind(world, waiting)) {
      const verdict = preparedVerdict(obstacleOf(world, waiting)?.plan, waiting);
      if (!verdict || awaitsBlow(world, waiting.character)) continue;
      unqueue(turn, waiting);
      resolve(turn, waiting, verdict);
      return moveQueueOn(turn);
    }
  }
}

const judge = command({
  type: "points.judge",
  summary:
    "Settles a waiting action, by a `difficulty` or outright by `success`. `text` and `experience` replace the obstacle's.",
  by: "storyteller",
  fields: {
    waiting: field.id,
    difficulty: field.whole(0, 1_000_000_000).optional(),
    success: z.boolean().optional(),
    experience: experience.optional(),
    text: field.text(5000).optional(),
  },
  decide({ waiting: id, difficulty, success, ...told }, turn) {
    const task = waitingCalled(turn, id);
    if (task.kind !== "task") refuse("invalid", "That is a blow, and no action.");
    if (isBehind(turn.world, task)) refuse("behind", "An earlier action on that obstacle comes first.");
    if ((difficulty === undefined) === (success === undefined))
      refuse("invalid", "Give either a difficulty or a verdict.");
    unqueue(turn, task);
    resolve(turn, task, {
      ...told,
      success: success ?? overcomes(task.rating.total, difficulty ?? 0),
      against: difficulty?.toString(),
    });
  },
});

const judgeBlow = command({
  type: "points.judge-blow",
  summary: "Lets a waiting blow land, with other `damage` if that is given.",
  by: "storyteller",
  fields: { waiting: field.id, damage: field.whole(0, 1_000_000_000).optional() },
  decide({ waiting: id, damage }, turn) {
    const blow = waitingCalled(turn, id);
    if (blow.kind !== "blow") refuse("invalid", "That is an action, and no blow.");
    unqueue(turn, blow);
    const target = turn.seen(blow.character);
    const secret = blow.working.parts[0]?.audience === "storyteller";
    const audience = secret ? "storyteller" : whoKnowsSheet(target);
    const value = (damage ?? blow.working.total) - blow.working.total;
    const working = plus(blow.working, { label: "The Storyteller’s word", value, audience });
    const before = turn.world;
    const told = land(turn, { ...blow, working });
    const by = lookUp(before.characters, blow.attacker);
    if (by) enterRound(turn);
    turn.tell({
      ...told,
      blows: by && withAftermath(blowsFor({ by }, told.outcomes, before), before, turn.world),
      icon: "harm",
      title: `${target.name}: ${blow.cause}`,
      rule: "points-queue",
    });
  },
});

const withdraw = command({
  type: "points.withdraw",
  summary: "Takes a waiting action back, at no cost. In a fight, the turn stays spent.",
  by: "player",
  fields: { waiting: field.id },
  decide({ waiting: id }, turn) {
    const task = waitingCalled(turn, id);
    if (task.kind !== "task") refuse("invalid", "A blow cannot be taken back.");
    letGo(turn, task, "Withdrawn");
  },
});

export const queueCommands = [judge, judgeBlow, withdraw];
