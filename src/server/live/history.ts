import { evolve } from "../../campaign/engine/evolve.ts";
import type { Rules } from "../../campaign/engine/rules.ts";
import { beforeFounding, type Play, type State } from "../../campaign/engine/state.ts";
import type { Log } from "../store/log.ts";

/** Rebuilds a campaign as it stood at any version, from the nearest snapshot. */
export class History {
  private readonly log: Log;
  private readonly campaign: string;
  private readonly rules: Rules;

  constructor(log: Log, campaign: string, rules: Rules) {
    this.log = log;
    this.campaign = campaign;
    this.rules = rules;
  }

  async at(version: number, rewinds = new Map<number, Play>()): Promise<State> {
    return this.advance((await this.log.snapshot(this.campaign, version)) ?? beforeFounding, version, rewinds);
  }

  /** `rewinds` remembers where each rewind led, or rewinds over rewinds would be replayed again and again. */
  async advance(from: State, upTo: number, rewinds = new Map<number, Play>()): Promise<State> {
    let state = from;
    for (const { version, events } of await this.log.commits(this.campaign, from.version, upTo)) {
      state = { ...state, version };
      for (const event of events) {
        if (event.type === "rewound") {
          const play = rewinds.get(event.to) ?? (await this.at(event.to, rewinds)).play;
          rewinds.set(event.to, play);
          state = { ...state, play };
        } else state = evolve(this.rules, state, event);
      }
    }
    return state;
  }
}
