import { knows, type Viewer } from "../../src/kit/audience.ts";
import { type Glance, whoKnowsSheet } from "../../src/kit/character.ts";
import type { Keyed } from "../../src/kit/keyed.ts";
import { obstaclesIn } from "./actions/obstacles.ts";
import { isBehind, waitingTitle } from "./actions/queue.ts";
import { reservedBy } from "./actions/spending.ts";
import { obstacleOf, preparedVerdict } from "./actions/tasks.ts";
import { loadOf } from "./character/gear.ts";
import { titleFor } from "./character/ranks.ts";
import { arranged } from "./character/stowage.ts";
import { trainerOf } from "./character/training.ts";
import { fightIn, inSight, yetToAct } from "./combat/rounds.ts";
import type { Guild, ObstaclePlan } from "./content-schema.ts";
import { ratingText } from "./rules/actions.ts";
import { type ByAttribute, hitPoints } from "./rules/attributes.ts";
import { actionPool } from "./rules/levels.ts";
import type { Place } from "./rules/regions.ts";
import {
  capLeft,
  hitPointsLeft,
  isDown,
  levelOf,
  type PointsCharacter,
  poolLeft,
  rankOf,
  type Sheet,
  type Skill,
} from "./sheet.ts";
import type { Obstacle, Waiting } from "./state.ts";
import type { World } from "./types.ts";

export interface SkillView extends Skill {
  readonly rank: number;
  /** The guild's title for the rank. */
  readonly title?: string;
}

export interface SheetView {
  readonly race?: string;
  readonly caps: Partial<ByAttribute>;
  readonly guild?: Guild;
  readonly level: number;
  readonly experience: number;
  readonly experiencePool: number;
  readonly points: ByAttribute;
  readonly pools: ByAttribute;
  readonly skills: readonly SkillView[];
  /** Action points in the pool, and left under the day's cap. */
  readonly pool: number;
  readonly cap: number;
  readonly stowage: Keyed<Place>;
  readonly standingOrder: Sheet["standingOrder"];
  readonly worth: number;
}

export function sheetView(character: PointsCharacter): SheetView {
  const { sheet } = character;
  const { race, caps, guild, experience, experiencePool, points, pools, standingOrder, worth } = sheet;
  return {
    race,
    caps,
    guild,
    experience,
    experiencePool,
    points,
    pools,
    standingOrder,
    worth,
    level: levelOf(sheet),
    skills: sheet.skills.map((skill) => ({ ...skill, rank: rankOf(skill), title: titleFor(guild, rankOf(skill)) })),
    pool: poolLeft(sheet),
    cap: capLeft(sheet),
    // A character that waits for approval has not been given its places yet.
    stowage: arranged(loadOf(character)).stowage,
  };
}

export function glance({ sheet }: PointsCharacter): Glance {
  const { dead, wounds } = sheet;
  return {
    meters: [
      {
        key: "hit-points",
        kind: "health",
        name: "Hit points",
        value: hitPointsLeft(sheet),
        full: hitPoints(sheet.points).total,
      },
      {
        key: "action-points",
        kind: "mana",
        name: "Action points",
        value: poolLeft(sheet),
        full: actionPool(levelOf(sheet)),
      },
    ],
    status: dead ? "dead" : isDown(sheet) ? "down" : wounds > 0 ? "hurt" : "unhurt",
    down: isDown(sheet),
    dead,
  };
}

export interface ObstacleView {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly status: Obstacle["status"];
  readonly hidden: boolean;
  /** A puzzle's timer shows once it has begun to run. */
  readonly triesLeft?: number;
  readonly failed: readonly { readonly character: string; readonly trait: string; readonly item?: string }[];
  /** For the Storyteller. */
  readonly plan?: ObstaclePlan;
}

export interface WaitingView {
  readonly id: string;
  readonly kind: Waiting["kind"];
  readonly character: string;
  readonly title: string;
  /** The entry of the story that describes it. */
  readonly post?: string;
  /** An action's cost or a blow's damage, with its working. */
  readonly amount?: number;
  readonly working?: string;
  readonly behind: boolean;
  /** For the Storyteller: the item is not made for the trait, and what the obstacle would say if it counts. */
  readonly improvised?: boolean;
  readonly prepared?: { readonly success: boolean; readonly against?: string };
  readonly plan?: ObstaclePlan;
}

export interface PointsView {
  readonly obstacles: readonly ObstacleView[];
  /** In order of arrival. The Storyteller's holds every scene's. */
  readonly queue: readonly WaitingView[];
  readonly fight?: { readonly round: number; readonly yetToAct: readonly string[] };
  /** By character in the scene: the action points set aside, and the name of someone to train with. */
  readonly reserved: Keyed<number>;
  readonly trainers: Keyed<string | undefined>;
}

const obstacleView = ({ storyteller }: Viewer, { id, plan, status, hidden, failed }: Obstacle): ObstacleView => ({
  id,
  name: plan.name,
  text: plan.text,
  status,
  hidden,
  triesLeft: plan.ticks !== undefined && failed.length > 0 ? Math.max(0, plan.ticks - failed.length) : undefined,
  failed: failed.map(({ character, trait, item }) => ({ character, trait, item })),
  plan: storyteller ? plan : undefined,
});

function waitingView(world: World, viewer: Viewer, waiting: Waiting, character: PointsCharacter): WaitingView {
  const common = { id: waiting.id, kind: waiting.kind, character: character.id, title: waitingTitle(world, waiting) };
  if (waiting.kind === "blow") {
    const amount = viewer.storyteller ? waiting.working.total : undefined;
    return { ...common, amount, behind: false };
  }
  const { rating, post, improvised } = waiting;
  const plan = obstacleOf(world, waiting)?.plan;
  return {
    ...common,
    post,
    behind: isBehind(world, waiting),
    ...(knows(viewer, whoKnowsSheet(character)) && { amount: rating.total, working: ratingText(rating) }),
    ...(viewer.storyteller && { improvised, prepared: preparedVerdict(plan, waiting), plan }),
  };
}

export function view(world: World, viewer: Viewer): PointsView {
  const fight = fightIn(world);
  const known = inSight(world).filter((each) => knows(viewer, whoKnowsSheet(each)));
  return {
    obstacles: obstaclesIn(world)
      .filter(({ hidden }) => viewer.storyteller || !hidden)
      .map((each) => obstacleView(viewer, each)),
    queue: world.state.queue.flatMap((waiting) => {
      const character = world.characters[waiting.character];
      const shown = character && (viewer.storyteller || (waiting.scene === world.scene && !character.hidden));
      return shown ? [waitingView(world, viewer, waiting, character)] : [];
    }),
    fight: fight && { round: fight.round, yetToAct: yetToAct(world, fight).map(({ id }) => id) },
    reserved: Object.fromEntries(known.map(({ id }) => [id, reservedBy(world, id)])),
    trainers: Object.fromEntries(known.map((each) => [each.id, trainerOf(world, each)?.name])),
  };
}
