import { z } from "zod";
import type { Treasure } from "../../documents/adventures/format.ts";
import { COINS, keyedName, playersName, treasureText } from "../../documents/adventures/places.ts";
import type { Fact } from "../../kit/card.ts";
import * as field from "../../kit/fields.ts";
import { STASH } from "../../kit/hoards.ts";
import { listed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { revealAll } from "../characters/arrivals.ts";
import { command, type Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import type { State } from "../engine/state.ts";
import { makeBelonging } from "../inventory/commands.ts";
import { addToPurse, holderCalled } from "../inventory/receive.ts";
import { bringOn, placeAround } from "../maps/placing.ts";
import { enterScene, partyAtHand } from "../scenes/enter.ts";
import { checkNothingWaits } from "../time/pass.ts";
import { dismissUnseen } from "./pinning.ts";
import { narrate } from "./record.ts";
import { hasWalls } from "./rooms.ts";
import { keyedPlace, type KeyedPlace, lairOf, type Pinned, pinOf, visitOf } from "./shelf.ts";
import { dwellersOf, keepStocked, nameOfFoe, standingIn, stock, unstocked } from "./stocking.ts";
import { thresholdOf } from "./threshold.ts";
import { walkInto } from "./walking-in.ts";

// What a Storyteller does from a keyed place's card. None of it needs an adventure to have begun.

const fields = { booklet: field.id.optional(), place: field.id.describe("Its id, or else its name.") };

/** It happens where the party is, though the Storyteller may be looking at a scene that is being prepared. */
function withTheParty(decision: Decision): void {
  decision.scene = partyAtHand(decision)[0]?.scene ?? decision.state.play.scene;
}

const read = command({
  type: "read-place",
  summary: "Reads a place's text aloud to the party.",
  by: "storyteller",
  fields,
  decide(meant, decision) {
    const keyed = keyedPlace(decision.state, meant);
    const text = keyed.place.text || refuse("nothing-to-read", "That place has nothing to read aloud.");
    withTheParty(decision);
    narrate(decision, text);
    decision.record({ type: "visited", place: lairOf(keyed), visit: { read: true } });
  },
});

/** In squares. A bare picture has no walls to tell where a room ends. */
const AROUND_PIN = 2;

/** Shows the players a place, on a map whose fog the party does not lift by looking. */
export function liftFogOf(decision: Decision, { scene, pin: { at } }: Pinned): void {
  const board = decision.state.play.maps[scene];
  if (board?.sight !== 0) return;
  decision.scene = scene;
  perform(decision, { type: "lift-fog", ...(hasWalls(board) ? { room: at } : { stroke: [at], radius: AROUND_PIN }) });
}

const show = command({
  type: "show-place",
  summary: "Lifts the fog around a place's pin, on a map where sight is 0.",
  by: "storyteller",
  fields,
  decide(meant, decision) {
    liftFogOf(
      decision,
      pinOf(decision.state, keyedPlace(decision.state, meant)) ?? refuse("not-found", "That place has no pin."),
    );
  },
});

const go = command({
  type: "move-to-place",
  summary: "Takes the party to a place, and to its pin if it has one.",
  by: "storyteller",
  fields,
  decide(meant, decision) {
    const keyed = keyedPlace(decision.state, meant);
    const pinned = pinOf(decision.state, keyed);
    const party = partyAtHand(decision);
    const scene = pinned && decision.state.play.scenes[pinned.scene];
    if (scene && party[0]?.scene !== scene.id) enterScene(decision, scene, party);
    else {
      withTheParty(decision);
      checkNothingWaits(decision, decision.scene);
      if (!pinned) decision.tell({ style: "heading", title: playersName(keyed.place), notable: true });
    }
    const ids = party.map(({ id }) => id);
    if (pinned) {
      placeAround(decision, pinned.scene, ids, thresholdOf(decision, pinned, ids[0]));
      liftFogOf(decision, pinned);
    }
    walkInto(decision, keyed);
  },
});

/** Brings those of a place's foes who still stand before the party, and gives them. */
export function rouse(decision: Decision, keyed: KeyedPlace) {
  const { scene } = decision;
  const waiting = standingIn(decision, keyed).filter((each) => each.scene !== scene);
  for (const { id } of waiting) decision.record({ type: "moved", character: id, scene });
  stock(decision, keyed, scene);
  const foes = standingIn(decision, keyed);
  const isPlaced = ({ id }: { id: string }) =>
    pinOf(decision.state, keyed)?.scene === scene && decision.state.play.maps[scene]?.tokens[id] !== undefined;
  revealAll(
    decision,
    foes.filter((each) => each.hidden && isPlaced(each)),
  );
  bringOn(
    decision,
    scene,
    foes.filter((each) => !isPlaced(each) && (each.hidden || waiting.some(({ id }) => id === each.id))),
  );
  return foes;
}

const bring = command({
  type: "bring-place-foes",
  summary: "Brings a place's foes into the party's sight, but for those who have fallen.",
  by: "storyteller",
  fields,
  decide(meant, decision) {
    const keyed = keyedPlace(decision.state, meant);
    withTheParty(decision);
    for (const scene of new Set(standingIn(decision, keyed).map((each) => each.scene)))
      if (scene !== decision.scene) checkNothingWaits(decision, scene);
    const foes = rouse(decision, keyed);
    const lacking = listed(unstocked(decision.state, keyed).map(nameOfFoe));
    const sorry = `There are no statistics that this game can use for ${lacking}. Add them to the Library under that name.`;
    if (foes.length === 0) refuse("no-foes", lacking === "" ? "No foe is left standing there." : sorry);
    if (lacking !== "") decision.tell({ style: "notice", icon: "pen", audience: "storyteller", title: sorry });
  },
});

export const treasureLeft = (state: State, keyed: KeyedPlace): Treasure[] =>
  (keyed.place.treasure ?? []).filter(({ name = COINS }) => !visitOf(state, keyed).taken?.includes(name));

export function handOver(decision: Decision, keyed: KeyedPlace, treasure: readonly Treasure[], to = STASH): void {
  const holder = holderCalled(decision, to, "seen");
  for (const { name, quantity = 1, price, money = 0 } of treasure) {
    addToPurse(decision, holder.id, money);
    if (name !== undefined) makeBelonging(decision, holder.id, { name, quantity, price });
  }
  const taken = [...(visitOf(decision.state, keyed).taken ?? []), ...treasure.map(({ name = COINS }) => name)];
  decision.record({ type: "visited", place: lairOf(keyed), visit: { taken } });
  const gained = listed(treasure.map(treasureText));
  const title = to === STASH ? `Into the party’s stash: ${gained}` : `To ${holder.name}: ${gained}`;
  const facts = treasure.map(({ name, quantity: count = 1, money: copper = 0 }): Fact =>
    name === undefined ? { kind: "money", copper } : { kind: "things", name, count },
  );
  decision.tell({ style: "notice", icon: "coins", audience: holder.seenBy, title, facts });
}

const give = command({
  type: "give-treasure",
  summary:
    "Gives what is left of a place's treasure, or only some `names` of it, `to` a character, the `stash` or the `ground`. Its money is called Coins.",
  by: "storyteller",
  fields: { ...fields, names: z.array(field.name).min(1).max(200).optional(), to: field.id.default(STASH) },
  decide({ names, to, ...meant }, decision) {
    const keyed = keyedPlace(decision.state, meant);
    const treasure = treasureLeft(decision.state, keyed).filter(({ name = COINS }) => names?.includes(name) ?? true);
    if (treasure.length === 0) refuse("taken", "That treasure has been taken.");
    withTheParty(decision);
    handOver(decision, keyed, treasure, to);
  },
});

const restock = command({
  type: "restock-place",
  summary: "Has a place forget what was killed and taken there.",
  by: "storyteller",
  fields,
  decide(meant, decision) {
    const keyed = keyedPlace(decision.state, meant);
    dismissUnseen(decision, keyed);
    if (standingIn(decision, keyed).length > 0) refuse("in-use", "Some of its foes are still about.");
    for (const { id } of dwellersOf(decision.state, keyed))
      decision.record({ type: "described", character: id, fields: { lair: { place: "", foe: "" } } });
    decision.record({ type: "visited", place: lairOf(keyed) });
    const pinned = pinOf(decision.state, keyed);
    if (pinned) keepStocked(decision, [pinned]);
    decision.tell({
      style: "notice",
      icon: "pen",
      audience: "storyteller",
      title: `${keyedName(keyed.place)} is as it was written`,
    });
  },
});

export const runningCommands = [read, show, go, bring, give, restock];
