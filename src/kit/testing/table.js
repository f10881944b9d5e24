import { admit, decide, found } from "../../campaign/engine/decide.ts";
import { evolve } from "../../campaign/engine/evolve.ts";
import { beforeFounding } from "../../campaign/engine/state.ts";
import { entryAt, EVERYONE, STORYTELLER } from "../../campaign/story/journal.ts";
import { shelvesOf } from "./shelves.js";
import { finished } from "../steps.ts";
import { previewing } from "../../campaign/engine/preview.ts";
import { viewFor } from "../../campaign/engine/projection/view.ts";
import { withFaces } from "../../dice/index.ts";
import { catalog as shipped } from "./catalog.js";

/** A campaign in memory. Seats and characters go by their names. */
export class Table {
  events = [];
  readings = [];
  #ids = 0;
  #plays = [];
  #commits = [];

  /** Without `dice`, each command must be given exactly the faces that it rolls. */
  constructor({ game = "roa", magic, dice, catalog = shipped } = {}) {
    this.catalog = catalog;
    this.rules = catalog.rulesFor(game, magic);
    this.dice = dice;
    this.#take(found(this.rules, "A campaign", this.#circumstances()));
  }

  #recall(id) {
    const readings = this.readings.find((each) => each.id === id);
    const version = readings?.origin - 1;
    const before = { version, play: this.#plays[version], readers: [EVERYONE, STORYTELLER] };
    return readings && { entry: entryAt({ role: "storyteller" }, readings), before };
  }

  #circumstances(dice, recalled) {
    return { dice, recalled, now: "2026-01-01T00:00:00.000Z", newId: () => `id-${++this.#ids}` };
  }

  #take(decided) {
    if ("code" in decided) throw new Error(decided.message);
    this.state = decided.state;
    this.rules = this.catalog.rulesFor(this.state.table.game, this.state.table.magic);
    this.#plays[this.state.version] = this.state.play;
    this.#commits.push(decided.events);
    this.events.push(...decided.events);
    this.readings.push(...decided.journal);
  }

  seat = (name) => Object.values(this.state.table.seats).find((seat) => seat.name === name);
  character = (name) => Object.values(this.state.play.characters).find((character) => character.name === name);
  id = (name) => this.character(name).id;
  gear = (name, item) => this.character(name).belongings.find((belonging) => belonging.name === item);

  join(name, role = "player") {
    this.#take(admit(this.rules, this.state, { name, role }, this.#circumstances()));
    return this;
  }

  /** Gives the refusal, if there is one. */
  attempt(seat, command, faces = []) {
    const run = (dice) =>
      decide(
        this.rules,
        this.state,
        this.seat(seat).id,
        command,
        this.#circumstances(dice, this.#recall(command.entry)),
      );
    const scripted = (dice) => {
      const decided = run({ open: dice, secret: dice });
      if ("code" in decided && faces.length > 0) throw new Error(decided.message);
      return decided;
    };
    const decided = this.dice ? run(this.dice) : withFaces(faces, scripted);
    return "code" in decided ? decided : this.#take(decided);
  }

  /** The card that passing time would write. */
  preview(command) {
    const seat = this.seat("Storyteller");
    return finished(previewing(this.rules, this.state, seat.id, command, this.#circumstances()))
      .journal.map((each) => entryAt(seat, each))
      .findLast(({ style }) => style === "card");
  }

  send(seat, command, faces) {
    const refusal = this.attempt(seat, command, faces);
    if (refusal) throw new Error(refusal.message);
    return this;
  }

  /** As the Storyteller. */
  tell = (command, faces) => this.send("Storyteller", command, faces);

  /** Marks the present, and gives a function that rewinds to it. */
  checkpoint() {
    const entry = this.tell({ type: "gain-money", holder: "stash", sum: "1 copper" }).last().id;
    return () => this.tell({ type: "rewind", entry });
  }

  /** The state that the saved events come to, with no rules, packs or dice. */
  rebuilt() {
    const { id, initial, evolve: evolveSlice, evolveSheet } = this.rules.game;
    const lawless = { game: { id, initial, evolve: evolveSlice, evolveSheet }, magics: [] };
    const replay = (before, events) =>
      events.reduce((state, event) => evolve(lawless, state, event), { ...before, version: before.version + 1 });
    return JSON.parse(JSON.stringify(this.#commits)).reduce(replay, beforeFounding);
  }

  /** All that a seat can read. */
  seenBy = (seat) => JSON.stringify([this.journal(seat), this.view(seat), this.shelves(seat)]);
  shelves = (seat = "Storyteller") => shelvesOf(this.state, this.seat(seat));
  scene = (name) => Object.values(this.state.play.scenes).find((scene) => scene.name === name);

  view = (seat = "Storyteller") => viewFor(this.rules, this.state, this.seat(seat));
  journal = (seat = "Storyteller") => this.readings.flatMap((readings) => entryAt(this.seat(seat), readings) ?? []);
  last = (seat) => this.journal(seat).at(-1);

  /** The prompts that are waiting, each with its character's name. */
  prompts = (seat) =>
    Object.values(this.view(seat).pending)
      .flatMap(({ prompts }) => prompts.filter(({ open }) => open))
      .map((prompt) => ({ ...prompt, name: this.state.play.characters[prompt.character].name }));

  meter = (name, key) => this.view().characters[this.id(name)].details.meters.find((meter) => meter.key === key).value;

  health() {
    return Object.fromEntries(
      Object.values(this.view().characters).map(({ name, details }) => [name, details.meters[0].value]),
    );
  }
}
