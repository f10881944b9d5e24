import { withDiceFromFormat1 } from "../../dice/format-1.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Event } from "./events.ts";

/** Rewrites one command's events from one format into the next. */
export type Upgrade = (events: readonly unknown[]) => readonly unknown[];

/** Format 1's booklets had no pages. */
function withPages(event: unknown): unknown {
  const { type, adventure } = event as { type: string; adventure?: object };
  return type === "adventure-set" && adventure
    ? { ...(event as object), adventure: { pages: [], ...adventure } }
    : event;
}

/** The first takes format 1 to format 2, and so on. None is ever removed. */
const upgrades: readonly Upgrade[] = [(events) => events.map(withDiceFromFormat1).map(withPages)];

export const EVENT_FORMAT = upgrades.length + 1;

export function upgraded(format: number, events: readonly unknown[], steps = upgrades): readonly Event[] {
  if (format > steps.length + 1) {
    refuse("newer-format", "This campaign was saved by a newer version of Realms, so update Realms to open it.");
  }
  return steps.slice(format - 1).reduce((older, step) => step(older), events) as readonly Event[];
}

/** Goes up whenever the shape of state changes. Snapshots of any other shape are ignored and rebuilt. */
export const STATE_SHAPE = 14;
