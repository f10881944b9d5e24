import { z } from "zod";
import { checked } from "../../../src/kit/checked.ts";
import * as field from "../../../src/kit/fields.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import type { Kept } from "../../../src/kit/module.ts";
import { named } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { obstacleSchema } from "../content-schema.ts";
import type { Obstacle } from "../state.ts";
import { command, type Turn, type World } from "../types.ts";

const MOST_IN_SCENE = 50;

export const obstaclesIn = ({ state, scene }: World): Obstacle[] =>
  Object.values(state.obstacles).filter((each) => each.scene === scene);

/** One in the scene at hand. A hidden one answers a player like a missing one. */
export function obstacleCalled({ world, actor }: Turn, id: string): Obstacle {
  const obstacle = lookUp(world.state.obstacles, id);
  return obstacle?.scene === world.scene && (actor.storyteller || !obstacle.hidden)
    ? obstacle
    : refuse("not-found", "There is no such obstacle in this scene.");
}

export const setObstacle = (turn: Turn, obstacle: Obstacle): void => turn.record({ type: "obstacle-set", obstacle });

function show(turn: Turn, { plan, hidden }: Obstacle): void {
  if (hidden) turn.tell({ style: "notice", icon: "pen", audience: "storyteller", title: `Out of sight: ${plan.name}` });
  else
    turn.tell({
      icon: "obstacle",
      title: plan.name,
      notes: plan.text ? [{ text: plan.text }] : [],
      rule: "points-tasks",
    });
}

const place = command({
  type: "points.place-obstacle",
  summary: "Puts an obstacle in this scene: one from the library by its name, or one written out.",
  by: "storyteller",
  fields: { obstacle: z.union([field.name, z.looseObject({})]), hidden: z.boolean().default(false) },
  decide({ obstacle: given, hidden }, turn) {
    const { content, scene } = turn.world;
    const plan =
      typeof given === "string"
        ? (named(content.obstacles, given) ?? refuse("not-found", `There is no obstacle called “${given}”.`))
        : checked(obstacleSchema, given, "the obstacle");
    if (obstaclesIn(turn.world).length >= MOST_IN_SCENE)
      refuse("limit", `A scene holds at most ${MOST_IN_SCENE} obstacles.`);
    const obstacle = { id: turn.newId(), scene, plan, hidden, status: "open", failed: [] } as const;
    setObstacle(turn, obstacle);
    show(turn, obstacle);
  },
});

const change = command({
  type: "points.change-obstacle",
  summary: "Rewrites an obstacle's `plan`, brings a hidden one into sight, or sets it up afresh.",
  by: "storyteller",
  fields: {
    obstacle: field.id,
    plan: obstacleSchema.optional(),
    reveal: z.boolean().default(false),
    afresh: z.boolean().default(false),
  },
  decide({ obstacle: id, plan, reveal, afresh }, turn) {
    const before = obstacleCalled(turn, id);
    const appears = before.hidden && reveal;
    const obstacle = {
      ...before,
      plan: plan ?? before.plan,
      hidden: before.hidden && !reveal,
      ...(afresh && { status: "open" as const, failed: [] }),
    };
    // It goes to the end, or its place would tell how long it had been hidden.
    if (appears) turn.record({ type: "obstacle-removed", obstacle: id });
    setObstacle(turn, obstacle);
    if (appears || afresh) show(turn, obstacle);
    else
      turn.tell({ style: "notice", icon: "pen", audience: "storyteller", title: `${obstacle.plan.name} is changed` });
  },
});

const remove = command({
  type: "points.remove-obstacle",
  summary: "Takes an obstacle out of the scene. Actions that wait on it lapse, at no cost.",
  by: "storyteller",
  fields: { obstacle: field.id },
  decide({ obstacle: id }, turn) {
    const { plan, hidden } = obstacleCalled(turn, id);
    turn.record({ type: "obstacle-removed", obstacle: id });
    turn.tell({
      style: "notice",
      icon: "pen",
      audience: hidden ? "storyteller" : "everyone",
      title: `${plan.name} is gone`,
    });
  },
});

export function keepWriting(turn: Turn, later: World, { scenes, entered }: Kept): void {
  for (const obstacle of Object.values(later.state.obstacles)) {
    const earlier = turn.world.state.obstacles[obstacle.id];
    // One that has been in play is set up afresh. It may have been hidden at first.
    const played = entered.includes(obstacle.scene);
    const afresh = { ...obstacle, status: "open", failed: [], hidden: obstacle.hidden || played } as const;
    if (earlier ? earlier.plan !== obstacle.plan : scenes.includes(obstacle.scene))
      setObstacle(turn, { ...(earlier ?? afresh), plan: obstacle.plan });
  }
}

export const obstacleCommands = [place, change, remove];
