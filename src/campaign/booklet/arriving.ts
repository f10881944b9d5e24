import { planOf } from "../../documents/adventures/drawing.ts";
import type { Place } from "../../documents/adventures/format.ts";
import { handleOf, placeCalled, playersName } from "../../documents/adventures/places.ts";
import type { Step } from "../../documents/adventures/progress.ts";
import type { WrittenCharacter } from "../../kit/adventuring.ts";
import { everyoneIn } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import type { Request } from "../../kit/command.ts";
import { named, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { revealAll } from "../characters/arrivals.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { changeBoard } from "../maps/boards.ts";
import { placeAround } from "../maps/placing.ts";
import { enterScene, sceneCalled } from "../scenes/enter.ts";
import { walkTo } from "./exploring.ts";
import { following } from "./options.ts";
import { pinFor, setLevel } from "./pinning.ts";
import { doneBy, linked, mark, putSteps, setProgress } from "./record.ts";
import { liftFogOf } from "./running.ts";
import { type KeyedPlace, lairOf, pinnedIn, pinOf } from "./shelf.ts";
import { type Guide, situationIn, situationOf } from "./situation.ts";
import { keepStocked, standingIn } from "./stocking.ts";
import { walkInto } from "./walking-in.ts";

/** Brings in whoever the game's command makes, and gives their ids. */
export function cast(
  decision: Decision,
  who: WrittenCharacter,
  arrival: (guide: Guide) => Request | undefined,
): string[] {
  const before = decision.state.play.characters;
  const request = situationIn(decision).guides.map(arrival).find(Boolean);
  perform(decision, request ?? refuse("no-adventures", "This game cannot play adventures."));
  const newcomers = everyoneIn(decision.state.play.characters).filter(({ id }) => !(id in before));
  outfit(decision, newcomers, who);
  return newcomers.map(({ id }) => id);
}

export function outfit(decision: Decision, newcomers: readonly Character[], who: WrittenCharacter): void {
  for (const character of newcomers)
    for (const request of situationIn(decision).guides.flatMap((guide) => guide.outfit?.(character, who) ?? []))
      perform(decision, request);
}

export function gather(decision: Decision): void {
  const { place, scene, party } = situationIn(decision);
  if (place?.at)
    placeAround(
      decision,
      scene,
      party.map(({ id }) => id),
      place.at,
    );
}

/** The places of one map share a scene, so that its fog is one. */
function setScene(decision: Decision, place: Place): void {
  const { booklet, adventure, party, scene: old } = situationIn(decision);
  const map = place.map === undefined ? undefined : linked(adventure.maps, place.map);
  for (const { id, scene } of Object.values(decision.state.play.shops))
    if (scene === old) decision.record({ type: "shop-closed", shop: id });
  // A map that the Storyteller has given the booklet is not left behind for a place that names none.
  const level = map
    ? undefined
    : booklet.levels.find(
        (each) => each.scene === old && !named(adventure.maps, decision.state.play.scenes[old]?.name ?? ""),
      );
  const scene =
    decision.state.play.scenes[level?.scene ?? ""] ?? sceneCalled(decision, map?.name ?? playersName(place));
  if (scene.id !== old) enterScene(decision, scene, party, playersName(place));
  else decision.tell({ style: "heading", title: playersName(place), notable: true });
  if (map && !(scene.id in decision.state.play.maps)) {
    perform(decision, { type: "set-map", ...planOf(map), entrance: place.at });
    setLevel(decision, booklet, scene.id);
    const keyed = adventure.places.filter(({ map: on = "" }) => sameName(on, map.name));
    for (const [index, each] of keyed.entries()) {
      if (!each.at) continue;
      // A square above the place, where the party does not cover it.
      const value = pinFor(
        { booklet, place: { key: String(index + 1), ...each } },
        { x: each.at.x + 0.5, y: each.at.y - 0.5 },
      );
      changeBoard(decision, { kind: "pins", key: decision.newId(), value });
    }
    if (map.lighting) perform(decision, { type: "describe-scene", scene: scene.id, lighting: map.lighting });
    if (!adventure.cover.site) perform(decision, { type: "set-map-options", sight: 0 });
  }
}

/** In a site the party deals with one room at a time, so only those who live in this one are in sight. */
function showDwellers(decision: Decision, keyed: KeyedPlace): void {
  keepStocked(decision, pinnedIn(decision.state, decision.scene));
  for (const { id, lair, hidden, unnoticed } of situationIn(decision).cast("foe"))
    if (lair?.place && lair.place !== lairOf(keyed) && (!hidden || unnoticed))
      decision.record({ type: "hidden", character: id });
  const told = decision.tellings.length;
  revealAll(
    decision,
    standingIn(decision, keyed).filter(({ hidden }) => hidden),
  );
  // The room's own words tell of them.
  if (!situationOf(decision.rules, decision.before)?.isMarked(handleOf(keyed.place))) decision.tellings.length = told;
}

/** `isThere` is for a party that has walked in by itself. */
export function arrive(decision: Decision, name: string, doer: string | undefined, isThere = false): void {
  const now = situationIn(decision);
  const place = placeCalled(now.adventure, name) ?? linked(now.adventure.places, name);
  const keyed = { booklet: now.booklet, place };
  const first = !now.isMarked(handleOf(place));
  const { site } = now.adventure.cover;
  const pinned = place.map === undefined || site ? pinOf(decision.state, keyed) : undefined;
  if (pinned && !isThere) walkTo(decision, pinned);
  if (pinned && !site) liftFogOf(decision, pinned);
  if (pinned) decision.tell({ style: "heading", title: playersName(place), notable: true });
  else setScene(decision, place);
  setProgress(decision, { place: handleOf(place), from: now.progress.place ?? null });
  for (const each of new Set([handleOf(place), place.name])) mark(decision, each);
  walkInto(decision, keyed);
  if (!pinned) gather(decision);
  if (site) showDwellers(decision, keyed);
  if (place.shop?.length)
    perform(decision, { type: "open-shop", name: playersName(place), wares: place.shop.map((name) => ({ name })) });
  const steps: Step[] = [
    ...(first && place.map !== undefined && !site ? [{ do: "fog" } as const] : []),
    ...following([{ say: first ? place.text : place.again }]),
    { do: "traps" },
    ...following([...((first && place.first) || []), ...(place.arrive ?? [])]),
    { do: "introduce" },
    ...(place.foes?.length && !place.wary ? [{ do: "rouse" } as const] : []),
    ...(place.treasure?.length && !place.wary ? [{ do: "loot" } as const] : []),
  ];
  putSteps(decision, doneBy(doer, steps), "all");
}
