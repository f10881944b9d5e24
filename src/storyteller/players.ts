import { type Option, USUAL_PARTY } from "../campaign/booklet/option.ts";
import { FIGHT_ON, LEAVE, REST, RETREAT } from "../campaign/booklet/options.ts";
import type { Situation } from "../campaign/booklet/situation.ts";
import { optionsFor } from "../campaign/booklet/votes.ts";
import { healthMeters } from "../campaign/characters/health.ts";
import { isOpen } from "../campaign/engine/actions.ts";
import type { Seat } from "../campaign/seats/state.ts";
import type { Dice } from "../dice/index.ts";
import { sumBy, sumOf } from "../kit/arithmetic.ts";
import type { Request } from "../kit/command.ts";

/** The shares of its health at which the party thinks of rest, and of running. */
const [WEARY, DESPERATE] = [0.6, 0.35];

/** Leads a whole party by what a player is shown: curious, forgetful of clues, and a little careful of its skin. */
export class AutomaticPlayer {
  protected readonly dice: Dice;
  private readonly taken = new Map<string, number>();

  constructor(dice: Dice) {
    this.dice = dice;
  }

  move(now: Situation, seat: Seat): Request | undefined {
    for (const pending of Object.values(now.state.play.pending)) {
      const prompt = pending.prompts.find((each) => isOpen(pending, each));
      if (prompt) return { type: "answer", prompt: prompt.id };
    }
    for (const guide of now.guides) {
      for (const character of now.party) {
        const request = guide.play?.(guide.world, character);
        if (request) return request;
      }
    }
    const options = optionsFor(now, seat).filter(({ whyNot }) => whyNot === undefined);
    const option = this.pick(options, (each) => this.appeal(now, each));
    if (!option) return undefined;
    this.taken.set(this.keyOf(now, option), this.timesTaken(now, option) + 1);
    return { type: "choose-option", option: option.id };
  }

  private keyOf({ progress }: Situation, { id }: Option): string {
    return `${progress.place ?? ""} ${id}`;
  }

  private timesTaken(now: Situation, option: Option): number {
    return this.taken.get(this.keyOf(now, option)) ?? 0;
  }

  /** The share of its health that the party has. */
  protected healthOf({ party, rules }: Situation): number {
    const living = party.filter((each) => !rules.game.glance(each).dead);
    const meters = living.flatMap((each) => healthMeters(rules, each));
    return sumBy(meters, ({ value, full }) => Math.max(0, value) / full) / meters.length;
  }

  protected appeal(now: Situation, option: Option): number {
    const { id, kind, together } = option;
    const health = () => this.healthOf(now);
    if (kind === "hero") return id !== USUAL_PARTY && now.party.length < now.adventure.cover.party ? 1000 : 0;
    if (!now.place) return now.party.length < now.adventure.cover.party ? 0.001 : 1000;
    if (id === FIGHT_ON) return 1000;
    const novelty = 8 ** -Math.min(this.timesTaken(now, option), 5);
    if (id === RETREAT) return health() < DESPERATE ? 500 * novelty : 0;
    if (id === LEAVE) return 2;
    if (id === REST) return (health() < WEARY ? 3000 : 1) * novelty;
    return (together ? 1000 : 3000) * novelty;
  }

  private pick<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    const SIDES = 1_000_000;
    const weights = items.map(weightOf);
    let left = (sumOf(weights) * this.dice.face(1, SIDES)) / (SIDES + 1);
    return items.find((_, index) => (left -= weights[index] ?? 0) < 0);
  }
}
