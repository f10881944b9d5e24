import { z } from "zod";
import { handleOf, keyedName } from "../../documents/adventures/places.ts";
import * as field from "../../kit/fields.ts";
import { lookUp, without } from "../../kit/keyed.ts";
import { MOST_PINS, type Pin, type Point } from "../../kit/maps/plan.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import { boardAt, changeBoard } from "../maps/boards.ts";
import { checkOnMap } from "../maps/commands.ts";
import { bookletCalled, keyedPlace, type KeyedPlace, lairOf, pinOf, visitOf } from "./shelf.ts";
import type { Booklet, Level } from "./state.ts";
import { dwellersOf } from "./stocking.ts";

const booklet = field.id.optional();

export const pinFor = ({ booklet, place }: KeyedPlace, at: Point): Pin => ({
  at,
  title: keyedName(place).slice(0, 80).toWellFormed(),
  text: "",
  shared: false,
  marks: { booklet: booklet.id, place: handleOf(place), key: place.key },
});

/** Takes away the kinds of a place's foes that are all still waiting to be noticed, as if they had never been put there. */
export function dismissUnseen(decision: Decision, keyed: KeyedPlace): void {
  const dwellers = dwellersOf(decision.state, keyed);
  let { stocked = {} } = visitOf(decision.state, keyed);
  const busy = Object.values(decision.state.play.pending).flatMap(({ characters }) => characters);
  for (const foe of new Set(dwellers.map(({ lair }) => lair?.foe ?? ""))) {
    const kin = dwellers.filter(({ lair }) => lair?.foe === foe);
    if (kin.length < (lookUp(stocked, foe) ?? 0) || kin.some(({ id, band }) => band === undefined || busy.includes(id)))
      continue;
    for (const { id } of kin) decision.record({ type: "character-left", character: id });
    stocked = without(stocked, foe);
    decision.record({ type: "visited", place: lairOf(keyed), visit: { stocked } });
  }
}

export function setLevel(
  decision: Decision,
  { id, levels }: Booklet,
  scene: string,
  fields: Partial<Level> = {},
): void {
  const old = levels.find((each) => each.scene === scene);
  if (old && Object.keys(fields).length === 0) return;
  const level = { ...old, scene, ...fields };
  decision.record({
    type: "levels-set",
    booklet: id,
    levels: old ? levels.map((each) => (each === old ? level : each)) : [...levels, level],
  });
}

const sceneMeant = (decision: Decision, scene = decision.scene) =>
  (lookUp(decision.state.play.scenes, scene) ?? refuse("not-found", "There is no such scene.")).id;

const addLevel = command({
  type: "add-booklet-map",
  summary:
    "Makes a scene's map one of a booklet's levels, for the places of a `section`. With `remove`, it is one no more.",
  by: "storyteller",
  fields: { booklet, scene: field.id.optional(), section: field.name.optional(), remove: z.boolean().default(false) },
  decide({ booklet: id, scene: given, section, remove }, decision) {
    const book = bookletCalled(decision.state, id);
    const scene = sceneMeant(decision, given);
    if (!remove) {
      setLevel(decision, book, scene, { section });
      return;
    }
    if (Object.values(decision.state.play.maps[scene]?.pins ?? {}).some(({ marks }) => marks?.booklet === book.id))
      refuse("in-use", "Take its keys off that map first.");
    decision.record({
      type: "levels-set",
      booklet: book.id,
      levels: book.levels.filter((each) => each.scene !== scene),
    });
  },
});

const pin = command({
  type: "pin-place",
  summary:
    "Pins a booklet's place on a square of a scene's map, where its foes then wait unseen. `null` takes the pin away.",
  by: "storyteller",
  fields: { booklet, place: field.id, scene: field.id.optional(), at: field.square.nullable() },
  decide({ scene: given, at, ...meant }, decision) {
    const keyed = keyedPlace(decision.state, meant);
    const old = pinOf(decision.state, keyed);
    // Its foes may be waiting still, though the map that it was pinned on has been taken away.
    dismissUnseen(decision, keyed);
    if (old) changeBoard(decision, { kind: "pins", key: old.pin.id }, old.scene);
    if (!at) return;
    decision.scene = sceneMeant(decision, given);
    const board = boardAt(decision);
    checkOnMap(board.plan, at);
    if (Object.keys(board.pins).length >= MOST_PINS) refuse("limit", `A map has at most ${MOST_PINS} pins.`);
    setLevel(decision, keyed.booklet, decision.scene);
    changeBoard(decision, {
      kind: "pins",
      key: decision.newId(),
      value: pinFor(keyed, { x: at.x + 0.5, y: at.y + 0.5 }),
    });
  },
});

const wander = command({
  type: "set-wandering",
  summary:
    "Has a booklet's table roll itself while the party is in a scene: every so many `minutes`, with a `chance` in six. `null` stops it.",
  by: "storyteller",
  fields: {
    booklet,
    scene: field.id.optional(),
    table: field.name.nullable(),
    minutes: field.whole(10, 100_000).default(30),
    chance: field.whole(1, 6).default(1),
  },
  decide({ booklet: id, scene, table, minutes, chance }, decision) {
    const book = bookletCalled(decision.state, id);
    const name =
      table === null
        ? undefined
        : (named(book.adventure.tables, table) ?? refuse("not-found", `The booklet has no table called “${table}”.`))
            .name;
    setLevel(decision, book, sceneMeant(decision, scene), {
      wandering: name === undefined ? undefined : { table: name, minutes, chance },
    });
  },
});

export const pinningCommands = [addLevel, pin, wander];
