import { evolve } from "../../campaign/engine/evolve.ts";
import type { Rules } from "../../campaign/engine/rules.ts";
import type { Play, State } from "../../campaign/engine/state.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { Steps } from "../../kit/steps.ts";
import type { Log } from "../store/log.ts";
import { inSlices } from "./slices.ts";

import { setImmediate as breathe } from "node:timers/promises";
import { SNAPSHOT_EVERY } from "../store/snapshots.ts";

const RECENT = 100;
const LONGEST_STRETCH = 5;

/** Play that has been read back, with the very scenes, maps and characters of `now` wherever they are equal. */
function* sharing(play: Play, now: Play): Steps<Play> {
  const shared: Record<string, unknown> = { ...play };
  for (const field of ["scenes", "maps", "characters", "hoards", "shops"] as const) {
    const things: Record<string, unknown> = { ...play[field] };
    for (const [id, thing] of Object.entries(things)) {
      const current = lookUp<unknown>(now[field], id);
      if (JSON.stringify(current) === JSON.stringify(thing)) things[id] = current;
      yield 0;
    }
    shared[field] = things;
  }
  return shared as unknown as Play;
}

/** Rebuilds a campaign as it stood at any version, from the nearest snapshot. */
export class History {
  private readonly log: Log;
  private readonly campaign: string;
  private readonly rules: Rules;

  private readonly recent = new Map<number, Play>();

  constructor(log: Log, campaign: string, rules: Rules) {
    this.log = log;
    this.campaign = campaign;
    this.rules = rules;
  }

  async at(version: number): Promise<State> {
    return this.advance(await this.log.snapshot(this.campaign, version), version);
  }

  /** Keeps play as it now stands. Most rewinds go back only a little, and states share nearly all their parts. */
  note({ version, play }: State): void {
    this.recent.set(version, play);
    this.recent.delete(version - RECENT);
  }

  forget(): void {
    this.recent.clear();
  }

  /** For a rewind from `now`, which goes by what is no longer the same object to tell what has changed. */
  async playBefore(version: number, now: Play | undefined): Promise<Play> {
    const known = this.recent.get(version);
    if (known) return known;
    const play = await this.playAt(version);
    return now ? inSlices(sharing(play, now)) : play;
  }

  /** Play depends on very little of the table, so the rest of what is large in that is not read. */
  async playAt(version: number, found = new Map<number, Play>()): Promise<Play> {
    const known = this.recent.get(version) ?? found.get(version);
    if (known) return known;
    const { play } = await this.advance(await this.log.snapshot(this.campaign, version, "play"), version, found);
    found.set(version, play);
    return play;
  }

  /** `found` remembers where far rewinds led, or rewinds over rewinds would be replayed again and again. */
  async advance(from: State, upTo: number, found = new Map<number, Play>()): Promise<State> {
    let [state, began] = [from, performance.now()];
    while (state.version < upTo) {
      const last = Math.min(upTo, state.version + SNAPSHOT_EVERY - (state.version % SNAPSHOT_EVERY));
      const plays = new Map([[state.version, state.play]]);
      for (const { version, events } of await this.log.commits(this.campaign, state.version, last)) {
        state = { ...state, version };
        for (const event of events) {
          if (event.type !== "rewound") state = evolve(this.rules, state, event);
          else state = { ...state, play: plays.get(event.to) ?? (await this.playAt(event.to, found)) };
          if (performance.now() - began > LONGEST_STRETCH) began = await breathe().then(() => performance.now());
        }
        plays.set(version, state.play);
      }
      if (state.version < last) break;
    }
    return state;
  }
}
