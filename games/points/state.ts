import { type Keyed, put, without } from "../../src/kit/keyed.ts";
import type { Tally } from "../../src/kit/tally.ts";
import type { ObstaclePlan } from "./content-schema.ts";
import type { Rating } from "./rules/actions.ts";

/** One way of trying something, as it stood when it was declared. */
export interface Try {
  readonly character: string;
  readonly trait: string;
  readonly item?: string;
  readonly rating: Rating;
}

export interface Obstacle {
  readonly id: string;
  readonly scene: string;
  readonly plan: ObstaclePlan;
  readonly hidden: boolean;
  readonly status: "open" | "overcome" | "lost";
  readonly failed: readonly Try[];
}

export interface Task extends Try {
  readonly kind: "task";
  readonly obstacle?: string;
  /** The item is not made for the trait, so whether it helps is the Storyteller's call. */
  readonly improvised: boolean;
  /** The post that describes it. Its text stays out of the log, so that it can be edited and deleted. */
  readonly post?: string;
}

/** Damage on its way to a character. */
export interface Blow {
  readonly kind: "blow";
  readonly character: string;
  readonly attacker?: string;
  readonly cause: string;
  readonly working: Tally;
}

export type Waiting<What = Task | Blow> = What & { readonly id: string; readonly scene: string };

export interface Fight {
  /** Missing in one that began in format 1. */
  readonly id?: string;
  readonly round: number;
  readonly acted: readonly string[];
  /** By character: whom they last attacked, or were attacked by. */
  readonly opponents: Keyed<string>;
  /** By character: metres over the map, this round. */
  readonly walked?: Keyed<number>;
}

export interface State {
  readonly obstacles: Keyed<Obstacle>;
  /** The Storyteller's queue, in order of arrival. */
  readonly queue: readonly Waiting[];
  /** By scene. */
  readonly fights: Keyed<Fight>;
  /** Seconds of unbroken rest so far. */
  readonly rested: number;
}

export type Event =
  | { type: "obstacle-set"; obstacle: Obstacle }
  | { type: "obstacle-removed"; obstacle: string }
  | { type: "queued"; waiting: Waiting }
  | { type: "unqueued"; waiting: string }
  | { type: "fight-set"; scene: string; fight?: Fight }
  | { type: "rested"; seconds: number };

export const initial: State = { obstacles: {}, queue: [], fights: {}, rested: 0 };

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "obstacle-set":
      return { ...state, obstacles: put(state.obstacles, event.obstacle.id, event.obstacle) };
    case "obstacle-removed":
      return { ...state, obstacles: without(state.obstacles, event.obstacle) };
    case "queued":
      return { ...state, queue: [...state.queue, event.waiting] };
    case "unqueued":
      return { ...state, queue: state.queue.filter(({ id }) => id !== event.waiting) };
    case "fight-set":
      return { ...state, fights: put(state.fights, event.scene, event.fight) };
    case "rested":
      return { ...state, rested: event.seconds };
  }
}
