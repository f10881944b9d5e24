import assert from "node:assert/strict";
import { situationOf } from "../../src/campaign/booklet/situation.ts";
import { firstStoryteller, nextCommand } from "../../src/storyteller/computer.ts";
import { Wanderer } from "../../src/storyteller/wanderer.ts";
import { RandomCampaign, setUps } from "./random-campaign.js";

/** A random campaign that has gone into a realm. Half of its commands get on with living there. */
export class RandomRealm extends RandomCampaign {
  #wanderer = new Wanderer(this.dice);

  constructor(game, seed) {
    super({ game, adventure: setUps.find((each) => each.game === game).adventure }, seed);
    for (const request of [
      { type: "begin-realm", seed },
      { type: "place-in-realm", booklet: "first" },
    ])
      assert.ok(this.send(firstStoryteller(this.state), request));
  }

  /** What a Storyteller might do to it, which made-up fields would seldom hit on. */
  #meddling() {
    const { pick } = this.monkey;
    const spot = pick(Object.values(this.state.table.county.land.spots));
    return pick([
      { type: "change-hex", hex: spot.hex, party: true },
      { type: "change-spot", spot: spot.id, denizen: pick(this.rules.lore().denizens).name },
      { type: "write-site", spot: spot.id, reroll: this.monkey.chance(50) },
      { type: "take-option", option: "enter" },
      { type: "seat-computer", seated: !this.state.table.computer },
      { type: "rewind", entry: pick(this.entries) },
      { type: "begin-realm" },
    ]);
  }

  step() {
    const { rules, state, monkey } = this;
    const now = situationOf(rules, state);
    if (!now || !state.play.life || monkey.chance(35)) return super.step();
    const own = monkey.chance(12)
      ? this.#meddling()
      : nextCommand(rules, { ...state, table: { ...state.table, computer: true } });
    const seat = own ? firstStoryteller(state) : monkey.pick(now.voters);
    const request = own ?? (seat && this.#wanderer.move(now, seat));
    try {
      return request && this.send(seat, request);
    } catch (error) {
      error.stack = `${JSON.stringify(request).slice(0, 200)}: ${error.stack}`;
      throw error;
    }
  }
}
