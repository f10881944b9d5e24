import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { READ_BY_PLAY } from "../../src/campaign/engine/state.ts";
import { SCREEN } from "../../src/kit/roles.ts";
import { situationOf } from "../../src/campaign/booklet/situation.ts";
import { fileOf } from "../../src/campaign/characters/file.ts";
import { admit, decide, found } from "../../src/campaign/engine/decide.ts";
import { evolve } from "../../src/campaign/engine/evolve.ts";
import { previewing } from "../../src/campaign/engine/preview.ts";
import { screenAt } from "../../src/campaign/seats/screen.ts";
import { changesBetween, withChanges } from "../../src/campaign/engine/projection/changes.ts";
import { Memo } from "../../src/campaign/engine/projection/memo.ts";
import { viewFor } from "../../src/campaign/engine/projection/view.ts";
import { questionsOf } from "../../src/campaign/questions/all.ts";
import { waitingView } from "../../src/campaign/questions/view.ts";
import { viewerAt } from "../../src/campaign/seats/seating.ts";
import { entryAt, EVERYONE, STORYTELLER } from "../../src/campaign/story/journal.ts";
import { seededDice } from "../../src/dice/index.ts";
import { finished } from "../../src/kit/steps.ts";
import { catalog, rulesFor } from "../../src/kit/testing/catalog.js";
import { shelvesOf } from "../../src/kit/testing/shelves.js";
import { firstStoryteller, nextCommand } from "../../src/storyteller/computer.ts";
import { AutomaticPlayer } from "../../src/storyteller/players.ts";
import { furnishing } from "../../src/storyteller/simulate.ts";
import { invariants } from "./invariants.js";
import { MarkedSecrets } from "./marked-secrets.js";
import { checkScreen } from "./screen-check.js";
import { bookletFrom, CELLAR_MAP, CELLARS, pinning } from "./module.js";
import { Monkey } from "./monkey.js";

export const setUps = [
  { game: "roa", adventure: "first" },
  { game: "points", adventure: "points" },
  { game: "freeform", magic: "anaams", adventure: "anaams" },
];

const saved = (value) => JSON.parse(JSON.stringify(value));

/** As a far rewind may read it. */
function emptied(state) {
  const isKept = (field, value) => !(value instanceof Object) || Array.isArray(value) || READ_BY_PLAY.includes(field);
  const fields = Object.entries(state.table).map(([field, value]) => [field, isKept(field, value) ? value : {}]);
  return { ...state, table: Object.fromEntries(fields) };
}

/** What is under test. A test of the checks themselves plants a fault in one of these. */
const product = { decide, preview: (...given) => finished(previewing(...given)), viewFor, questionsOf, waitingView };

/** One campaign that is sent commands at random, and checks itself after each that is accepted. */
export class RandomCampaign {
  accepted = [];
  /** Whether it checks that the events come to the state. */
  replays = true;
  /** One command in so many is replayed, and has a seat's view built afresh. Those cost more than all the other checks. */
  sampling = Number(process.env.RANDOM_COMMANDS) >= 10_000 ? 50 : 8;
  #ids = 0;
  #player;
  #sense;
  #plays = [];
  #readings = [];
  #held = new Map();
  #shown = new Set();
  #secrets = new MarkedSecrets();
  #product;

  constructor({ game, magic, adventure, keyed }, seed, plant = () => ({})) {
    this.#product = { ...product, ...plant(product) };
    this.monkey = new Monkey(seed);
    this.dice = seededDice(seed);
    this.#player = new AutomaticPlayer(this.dice);
    this.#sense = this.monkey.pick([0, 5, 25]);
    this.rules = rulesFor(game, magic ?? (this.monkey.chance(40) ? "anaams" : undefined));
    this.#take(found(this.rules, "At random", this.#circumstances()));
    const storyteller = firstStoryteller(this.state);
    for (const request of furnishing(catalog.adventure(adventure), false)) this.send(storyteller, request);
    if (this.monkey.chance(60)) this.send(storyteller, { type: "choose-setting", key: "pace", value: "by-post" });
    for (const [index, role] of ["player", "player", "spectator", "storyteller"].entries()) {
      const { seat } = this.#take(admit(this.rules, this.state, { name: role, role }, this.#circumstances()));
      const option = `hero/${this.state.table.booklets.first.adventure.heroes[index].name}`;
      if (role === "player") this.send(storyteller, { type: "take-option", option, seat });
    }
    if (keyed) this.#addModule(storyteller, game);
  }

  /** The party is taken into a module that is pinned on a map, and which the computer may be running. */
  #addModule(storyteller, game) {
    const booklet = "cellars";
    const requests = [
      { type: "add-booklet", booklet, adventure: this.#secrets.markBooklet(bookletFrom(CELLARS, game)) },
      { type: "prepare-scene", name: "Under the inn" },
      { type: "set-map", ...CELLAR_MAP },
      ...pinning(booklet),
      { type: "set-wandering", booklet, table: "Wandering monsters" },
      game === "roa" && this.monkey.chance(50)
        ? { type: "begin-adventure", booklet }
        : { type: "move-to-place", booklet, place: "p1" },
    ];
    for (const request of requests) assert.ok(this.send(storyteller, request), request.type);
  }

  #sampled = (rarer = 1) => this.monkey.dice.face(1, rarer * this.sampling) === 1;

  #circumstances(recalled) {
    const dice = { open: this.dice, secret: this.dice };
    return { dice, recalled, now: "2026-01-01T00:00:00.000Z", newId: () => `id-${++this.#ids}-` };
  }

  #recall(seat, id) {
    const readings = this.#readings.find((each) => each.id === id);
    const entry = readings && entryAt(seat, readings);
    const version = readings?.origin - 1;
    const before = { version, play: this.#plays[version], readers: [EVERYONE, STORYTELLER] };
    return entry && { entry: readings.struck ? { ...entry, struck: true } : entry, before };
  }

  /** What passing time promises, with the ids that the real command will get. */
  #foresee(seat, request) {
    if (!["pass-time", "travel"].includes(request.type) || request.faces) return undefined;
    const ids = this.#ids;
    const foreseen = this.#product.preview(this.rules, this.state, seat.id, request, this.#circumstances());
    this.#ids = ids;
    return foreseen;
  }

  /** Gives whether the command was accepted. */
  send(seat, unmarked) {
    const { rules, state: before } = this;
    const request = this.#secrets.mark(unmarked, seat, before);
    const foreseen = this.#foresee(seat, request);
    const circumstances = this.#circumstances(this.#recall(seat, request.entry));
    const decided = this.#product.decide(rules, before, seat.id, request, circumstances);
    if ("code" in decided) {
      if (seat.role !== "storyteller") this.#secrets.check(decided.message, seat);
      return false;
    }
    const playAt = (version) => this.#plays[version];
    const suppose = (next) =>
      this.#product.decide(rules, decided.state, firstStoryteller(decided.state).id, next, this.#circumstances());
    for (const check of invariants)
      check({
        ...decided,
        ...circumstances,
        rules,
        seat,
        request,
        before,
        after: decided.state,
        foreseen,
        playAt,
        suppose,
        product: this.#product,
      });
    this.#take(decided);
    this.accepted.push(request.type);
    return true;
  }

  #take(decided) {
    const { state, events, journal } = decided;
    const replay = (before, event) => {
      if (event.type !== "rewound") return evolve(this.rules, before, event);
      for (const each of this.#readings) each.struck ||= !each.lasting && each.version > event.to;
      return { ...before, play: this.#plays[event.to] };
    };
    const replayed = this.state && saved(events).reduce(replay, { ...this.state, version: state.version });
    const lean = ({ table, play }) => saved([{ ...table, adventure: undefined }, play]);
    if (replayed && this.replays && this.#sampled()) assert.deepEqual(lean(replayed), lean(state));
    if (replayed && this.replays) {
      const { play } = events.reduce(replay, { ...emptied(this.state), version: state.version });
      assert.ok(isDeepStrictEqual(play, state.play), "replay: play needs more of the table than a rewind reads");
    }

    this.state = this.#sampled(4) ? saved(state) : state;
    this.rules = rulesFor(state.table.game, state.table.magic);
    this.#plays[state.version] = state.play;
    this.#readings.push(...journal.map((each) => ({ ...each, version: state.version })));
    this.#checkSeats(journal);
    return decided;
  }

  /** No secret is in what a player can get, and each seat's changes add up to a fresh view. */
  #checkSeats(journal) {
    const { viewFor } = this.#product;
    this.#secrets.follow(this.state);
    const { table, play } = this.state;
    const things = [...Object.values(play.characters), ...Object.values(play.scenes)];
    const isSecret = ({ hidden, prepared, scene }) => hidden || prepared || play.scenes[scene]?.prepared;
    for (const thing of things) if (!isSecret(thing)) this.#shown.add(thing.id);
    const secrets = things.filter(({ id }) => !this.#shown.has(id));
    for (const seat of [...Object.values(table.seats), screenAt(this.rules, this.state)]) {
      const known = this.#held.get(seat.id);
      const { memo = new Memo(), sent, held, shelves } = known?.role === seat.role ? known : {};
      const view = viewFor(this.rules, this.state, seat, memo);
      const changes = sent ? changesBetween(sent, view) : [view];
      const fetched = shelvesOf(this.state, seat);
      const next = sent ? withChanges(held, saved(changes)) : saved(view);
      this.#held.set(seat.id, { role: seat.role, memo, sent: view, held: next, shelves: fetched });
      for (const shelf of Object.keys(view.editions))
        if (sent?.editions[shelf] === view.editions[shelf])
          assert.deepEqual(fetched[shelf], shelves[shelf], `stale: the ${shelf} changed under one edition`);
      if (this.#sampled())
        assert.deepEqual(next, saved(viewFor(this.rules, this.state, seat)), "stale: a live view is not a fresh one");
      const text = JSON.stringify([changes, journal.map((readings) => entryAt(seat, readings))]);
      assert.doesNotMatch(text, /(?<![\w+/])NaN(?![\w+/=])|undefined|\[object /);
      if (seat.role === "storyteller") continue;
      if (seat.id === SCREEN) checkScreen(this.rules, this.state, view, journal);
      const viewer = viewerAt(this.state, seat);
      const files = viewer.characters.map((id) => fileOf(this.rules, this.state, viewer, play.characters[id]));
      this.#secrets.check(text + JSON.stringify([files, fetched]), seat);
      for (const { id, name } of secrets)
        assert.ok(
          !text.includes(id),
          `${name} leaks: ${text.slice(Math.max(0, text.indexOf(id) - 200), text.indexOf(id) + 20)}`,
        );
    }
  }

  /** Gets the party into the adventure's fights and duels, where the rest can happen to it. */
  #sensibleMove() {
    const { rules, state } = this;
    const own = nextCommand(rules, { ...state, table: { ...state.table, computer: true } });
    if (own) return { seat: firstStoryteller(state), request: own };
    const now = situationOf(rules, state);
    const seat = now && this.monkey.pick(now.voters);
    const request = seat && this.#player.move(now, seat);
    return request && { seat, request };
  }

  /** The ids of the last few entries. */
  get entries() {
    return this.#readings.slice(-8).map(({ id }) => id);
  }

  step() {
    const { seat, request } =
      (this.monkey.chance(this.#sense) && this.#sensibleMove()) ||
      this.monkey.move(this.rules, this.state, this.entries, this.accepted.at(-1));
    // These would soon leave nothing to play with.
    if (/^(remove-(seat|character)|set-adventure|change-seat)/.test(request.type) && this.monkey.chance(85))
      return false;
    try {
      return this.send(seat, request);
    } catch (error) {
      error.message = `${seat.role} sent ${JSON.stringify(request).slice(0, 400)}: ${error.message}`;
      throw error;
    }
  }

  /** No prompt is stuck: the Storyteller can answer them all. */
  finish() {
    for (let action, tries = 0; (action = Object.keys(this.state.play.pending)[0]); tries++) {
      assert.ok(tries < 200, "prompts keep coming");
      assert.ok(this.send(firstStoryteller(this.state), { type: "answer-all", action }), "a prompt is stuck");
    }
  }
}
