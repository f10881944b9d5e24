import { conditions } from "../../games/roa/character/conditions.ts";
import { firstStoryteller } from "../../src/storyteller/computer.ts";
import { RandomCampaign } from "./random-campaign.js";

const SIDE = 14;

/** Random play that keeps to a stocked map, where the whole monkey would seldom stay for long. */
export class DungeonCrawl extends RandomCampaign {
  constructor(seed, plant, { replays = true } = {}) {
    super({ game: "roa", adventure: "first" }, seed, plant);
    this.replays = replays;
    const some = (count, make) => Array.from({ length: count }, make);
    const along = (length) => {
      const { x, y } = this.#square();
      return this.monkey.chance(50) ? [x, y, x + length, y] : [x, y, x, y + length];
    };
    const walls = some(8, () => along(6));
    this.#tell({ type: "open-scene", name: "The crawl" });
    this.#tell({
      ...{ type: "set-map", width: SIDE, height: SIDE, walls, entrance: this.#square() },
      doors: walls.map(([x, y, far]) => ({
        at: far === x ? [x, y + 2, x, y + 3] : [x + 2, y, x + 3, y],
        open: this.monkey.chance(60),
      })),
      screens: some(2, () => ({ at: along(2), kind: this.monkey.pick(["window", "bars"]) })),
      water: [{ ...this.#square(), width: 2, height: 3 }],
      lamps: [{ at: this.#square(), radius: 2 }],
      stamps: some(3, () => ({
        ...this.#square(),
        width: 1,
        height: 1,
        kind: this.monkey.pick(["pillar", "bridge", "pit"]),
      })),
    });
    this.#tell({
      type: "describe-scene",
      scene: this.state.play.scene,
      lighting: this.monkey.pick(["lit", "lit", "dim", "dark"]),
    });
    for (const band of [1, 2, 3]) this.#stock(band);
  }

  #square = () => ({ x: this.monkey.dice.face(0, SIDE - 1), y: this.monkey.dice.face(0, SIDE - 1) });
  #tell = (request) => this.send(firstStoryteller(this.state), request);
  #cast = () => Object.values(this.state.play.characters).filter(({ scene }) => scene === this.state.play.scene);

  #stock(count) {
    const { name } = this.monkey.pick(
      this.rules.content.creatures.filter(({ powers }) => powers ?? this.monkey.chance(30)),
    );
    const before = this.state.play.characters;
    this.#tell({ type: "roa.bring-from-bestiary", creature: name, count });
    const characters = Object.keys(this.state.play.characters).filter((id) => !(id in before));
    return this.#tell({ type: "place-tokens", at: this.#square(), characters });
  }

  step() {
    const { monkey, state } = this;
    const [someone, other] = [monkey.pick(this.#cast()), monkey.pick(this.#cast())];
    if (!someone || monkey.chance(15)) return super.step();
    const character = someone.id;
    const own = state.table.seats[state.table.casting[character]?.player] ?? firstStoryteller(state);
    const order = (fields) => this.send(own, { type: "roa.order", characters: [character], ...fields });
    const [action] = Object.keys(state.play.pending);
    const round = () =>
      this.#tell(action ? { type: "answer-all", action } : { type: "roa.fight-round" }) ||
      this.#tell({ type: "roa.begin-fight" });
    const aim = () => monkey.pick([{ target: other.id }, { at: this.#square() }, { ready: true }]);
    return monkey.pick([
      ...Array(9).fill(round),
      () => order({ kind: monkey.pick(["melee", "all-out", "help", "tend"]), target: other.id }),
      () => order({ kind: monkey.pick(["melee", "flee", "defend", "yield"]), hold: monkey.chance(50) }),
      () => order({ kind: "cast", spell: monkey.pick(someone.sheet.spells)?.name, ...aim() }),
      () => order({ kind: "power", power: monkey.pick(someone.sheet.powers ?? [])?.name, ...aim() }),
      () => this.send(own, { type: "move-token", character, to: this.#square() }),
      () =>
        this.#tell({
          type: "set-door",
          door: monkey.pick(Object.keys(state.play.maps[state.play.scene]?.doors ?? {})),
          open: monkey.chance(70),
        }),
      () => this.#tell({ type: "set-condition", character, name: monkey.pick(conditions).name, seconds: 20 }),
      () => someone.side === "party" && this.#tell({ type: "roa.set-number", character, number: "health", value: 8 }),
      () => monkey.chance(30) && this.#stock(2),
      () => monkey.chance(20) && this.#tell({ type: "roa.end-fight" }),
    ])();
  }
}
