import type { Row } from "../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { tally } from "../../../src/kit/tally.ts";
import { earn } from "../character/experience.ts";
import { accepts, bestTry, doerOf, helpsWith, taskRating, traitCalled } from "../character/ratings.ts";
import { takeTurn } from "../combat/rounds.ts";
import { deal, nothing, type Told } from "../combat/wounds.ts";
import type { ObstaclePlan } from "../content-schema.ts";
import { difficultyOf, overcomes, ratingText, spentOn } from "../rules/actions.ts";
import type { Obstacle, Task, Try } from "../state.ts";
import { command, type Turn, type World } from "../types.ts";
import { obstacleCalled, setObstacle } from "./obstacles.ts";
import { actorCalled, checkCanPay, meansOf, spend } from "./spending.ts";

const MOST_WAITING = 5;

export interface Verdict {
  readonly success: boolean;
  /** The difficulty in words, for the Storyteller. */
  readonly against?: string;
  /** In place of the obstacle's own. */
  readonly experience?: number;
  readonly text?: string;
}

export const obstacleOf = ({ state }: World, task: Task): Obstacle | undefined =>
  lookUp(state.obstacles, task.obstacle);

/** The verdict that the Storyteller left ready, by the easiest approach that takes the trait. */
export function preparedVerdict(plan: ObstaclePlan | undefined, { trait, rating }: Try): Verdict | undefined {
  const fitting = plan?.approaches.filter((approach) => accepts(approach.trait, trait)) ?? [];
  const [difficulty] = fitting.map(difficultyOf).toSorted((a, b) => a.total - b.total);
  return difficulty && { success: overcomes(rating.total, difficulty.total), against: ratingText(difficulty) };
}

const words = (...texts: readonly string[]) => texts.filter(Boolean).map((text) => ({ text }));

/** The obstacle's free response: a puzzle clicks on, and a trap goes off. */
function respond(turn: Turn, obstacle: Obstacle, task: Task, text: string | undefined): Told {
  const { character, trait, item, rating } = task;
  const { name, ticks, damage, failure, tooLate } = obstacle.plan;
  const failed = [...obstacle.failed, { character, trait, item, rating }];
  const lost = ticks !== undefined && failed.length >= ticks;
  setObstacle(turn, { ...obstacle, failed, status: lost ? "lost" : "open" });
  const working = tally([{ label: name, value: ticks === undefined || lost ? damage : 0 }]);
  const hurt = deal(turn, { kind: "blow", character, cause: name, working }, { overseen: false });
  const timer =
    ticks === undefined || lost ? "" : `Time is running out: ${counted(ticks - failed.length, "try", "tries")} left.`;
  return {
    ...hurt,
    notes: [...words(text ?? failure, timer, lost ? tooLate || "It is too late now." : ""), ...hurt.notes],
  };
}

function succeed(turn: Turn, obstacle: Obstacle | undefined, task: Task, { text, experience }: Verdict): Told {
  if (obstacle) setObstacle(turn, { ...obstacle, status: "overcome" });
  const earned = earn(turn, task.character, experience ?? obstacle?.plan.experience ?? 0);
  return { outcomes: [], notes: [...words(text ?? obstacle?.plan.success ?? ""), ...earned] };
}

export function resolve(turn: Turn, task: Task, verdict: Verdict): void {
  const character = turn.world.characters[task.character];
  if (!character) return;
  const obstacle = obstacleOf(turn.world, task);
  const { success, against, text } = verdict;
  const spent = spentOn(task.rating.total, success);
  spend(turn, character.id, spent);
  const failing = () => (obstacle ? respond(turn, obstacle, task, text) : { ...nothing, notes: words(text ?? "") });
  const audience = whoKnowsSheet(character);
  const rows: Row[] = [
    { label: "Action", text: ratingText(task.rating), audience },
    ...(against === undefined ? [] : [{ label: "Difficulty", text: against, audience: "storyteller" as const }]),
    { label: "Action points", text: `${spent} spent`, audience },
  ];
  turn.tell({
    ...(success ? succeed(turn, obstacle, task, verdict) : failing()),
    icon: "obstacle",
    title: taskTitle(character.name, task, obstacle),
    success,
    badge: success ? { text: "Success", tone: "good" } : { text: "Failure", tone: "bad" },
    rows,
    notable: success && obstacle !== undefined,
    rule: "points-tasks",
  });
}

export const taskTitle = (name: string, { trait }: Task, obstacle?: Obstacle): string =>
  `${name} tries ${trait}${obstacle ? ` on ${obstacle.plan.name}` : ""}`;

const unchanged = (a: Try, b: Try) =>
  a.character === b.character && a.trait === b.trait && a.item === b.item && a.rating.total === b.rating.total;

function checkOpenTo(world: World, { id, plan, status, hidden, failed }: Obstacle, task: Task): void {
  if (hidden) refuse("hidden", `Bring ${plan.name} into sight first.`);
  if (status === "overcome") refuse("overcome", `${plan.name} has been overcome already.`);
  if (status === "lost") refuse("too-late", `It is too late for ${plan.name}.`);
  if (failed.some((each) => unchanged(each, task))) {
    refuse("tried", "That very approach has failed already, so change the trait or the item, or grow stronger.");
  }
  if (world.state.queue.some((each) => each.kind === "task" && each.obstacle === id && unchanged(each, task))) {
    refuse("waiting", "That very approach is waiting for the Storyteller already.");
  }
}

export const actCommand = command({
  type: "points.act",
  summary:
    "Declares an action with an attribute or skill (`trait`) and one equipped `item`. A prepared approach to an `obstacle` resolves at once, and any other waits for the Storyteller.",
  by: "player",
  fields: {
    character: field.id,
    text: field.prose.default(""),
    obstacle: field.id.optional(),
    trait: field.line(170),
    item: field.id.optional(),
  },
  decide({ character: id, text, obstacle: obstacleId, trait: called, item: itemId }, turn) {
    const character = actorCalled(turn, id);
    const doer = doerOf(character);
    const trait =
      traitCalled(doer, called) ??
      refuse("not-found", `${character.name} has no attribute or rank called “${called}”.`);
    const { item } = meansOf(turn.world, character, { item: itemId });
    const rating = taskRating(doer, trait, item);
    const improvised = item !== undefined && !helpsWith(item, trait.label);
    const declared = {
      kind: "task",
      character: id,
      obstacle: obstacleId,
      trait: trait.label,
      item: item?.name,
      rating,
      improvised,
    } as const;
    const obstacle = obstacleId === undefined ? undefined : obstacleCalled(turn, obstacleId);
    if (obstacle) checkOpenTo(turn.world, obstacle, declared);
    else if (text.trim() === "") refuse("invalid", `Say what ${character.name} does.`);
    checkCanPay(turn.world, character, rating.total);
    const tasks = turn.world.state.queue.filter((each) => each.kind === "task");
    if (tasks.filter((each) => each.character === id).length >= MOST_WAITING) {
      refuse("limit", `At most ${MOST_WAITING} actions of one character can wait for the Storyteller.`);
    }

    takeTurn(turn, character);
    const task = { ...declared, post: turn.say(text, id) };
    const behind = obstacle !== undefined && tasks.some((each) => each.obstacle === obstacle.id);
    const verdict = behind || improvised ? undefined : preparedVerdict(obstacle?.plan, task);
    if (verdict) {
      resolve(turn, task, verdict);
      return;
    }
    turn.record({ type: "queued", waiting: { ...task, id: turn.newId(), scene: character.scene } });
    turn.tell({
      icon: "obstacle",
      title: taskTitle(character.name, task, obstacle),
      rows: [{ label: "Action", text: ratingText(rating), audience: whoKnowsSheet(character) }],
      notes: words(behind ? "It waits behind an earlier action." : "It waits for the Storyteller."),
      rule: "points-queue",
    });
  },
});

export const askActionCommand = command({
  type: "points.ask-action",
  summary: "Has a character try a `trait` against a `difficulty` at once, with their best item that helps.",
  by: "storyteller",
  fields: { character: field.id, trait: field.line(170), difficulty: field.whole(0, 1_000_000_000) },
  decide({ character: id, trait, difficulty }, turn) {
    const character = actorCalled(turn, id);
    const best =
      bestTry(doerOf(character), trait) ??
      refuse("not-found", `${character.name} has no attribute or rank called “${trait}”.`);
    checkCanPay(turn.world, character, best.rating.total);
    takeTurn(turn, character);
    const verdict = { success: overcomes(best.rating.total, difficulty), against: String(difficulty) };
    resolve(turn, { kind: "task", character: id, improvised: false, ...best }, verdict);
  },
});
