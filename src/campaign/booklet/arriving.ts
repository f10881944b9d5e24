import { planOf } from "../../documents/adventures/drawing.ts";
import type { Place } from "../../documents/adventures/format.ts";
import type { Step } from "../../documents/adventures/progress.ts";
import type { WrittenCharacter } from "../../kit/adventuring.ts";
import { everyoneIn } from "../../kit/cast.ts";
import type { Request } from "../../kit/command.ts";
import { sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { placeAround } from "../maps/placing.ts";
import { enterScene, sceneCalled } from "../scenes/enter.ts";
import { following } from "./options.ts";
import { doneBy, linked, mark, putSteps, setProgress } from "./record.ts";
import { type Guide, situationIn } from "./situation.ts";

/** Brings in whoever the game's command makes, and gives their ids. */
export function cast(
  decision: Decision,
  who: WrittenCharacter,
  arrival: (guide: Guide) => Request | undefined,
  manner?: "quietly",
): string[] {
  const before = decision.state.play.characters;
  const request = situationIn(decision).guides.map(arrival).find(Boolean);
  perform(decision, request ?? refuse("no-adventures", "This game cannot play adventures."), manner);
  const newcomers = everyoneIn(decision.state.play.characters).filter(({ id }) => !(id in before));
  for (const character of newcomers) {
    for (const outfitting of situationIn(decision).guides.flatMap((guide) => guide.outfit?.(character, who) ?? []))
      perform(decision, outfitting);
  }
  return newcomers.map(({ id }) => id);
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
  const { adventure, party, scene: old } = situationIn(decision);
  const map = place.map === undefined ? undefined : linked(adventure.maps, place.map);
  for (const { id, scene } of Object.values(decision.state.play.shops))
    if (scene === old) decision.record({ type: "shop-closed", shop: id });
  const scene = sceneCalled(decision, map?.name ?? place.name);
  if (scene.id !== old) enterScene(decision, scene, party, place.name);
  else decision.tell({ style: "heading", title: place.name, notable: true });
  if (map && !(scene.id in decision.state.play.maps)) {
    const keyed = adventure.places.flatMap(({ name, map: on = "", at }) =>
      at && sameName(on, map.name) ? [{ name, at }] : [],
    );
    // A square above the place, where the party does not cover it.
    const pins = keyed.map(({ name, at }, index) => ({
      at: { x: at.x + 0.5, y: at.y - 0.5 },
      title: `${index + 1}. ${name}`.slice(0, 80),
    }));
    perform(decision, { type: "set-map", ...planOf(map), pins, entrance: place.at });
    if (map.lighting) perform(decision, { type: "describe-scene", scene: scene.id, lighting: map.lighting });
    perform(decision, { type: "set-map-options", sight: 0 });
  }
}

export function arrive(decision: Decision, name: string, doer: string | undefined): void {
  const now = situationIn(decision);
  const place = linked(now.adventure.places, name);
  const first = !now.isMarked(place.name);
  setScene(decision, place);
  setProgress(decision, { place: place.name, from: now.progress.place ?? null });
  mark(decision, place.name);
  gather(decision);
  if (place.shop?.length)
    perform(decision, { type: "open-shop", name: place.name, wares: place.shop.map((name) => ({ name })) });
  const steps: Step[] = [
    ...(first && place.map !== undefined ? [{ do: "fog" } as const] : []),
    ...following([{ say: first ? place.text : place.again }]),
    { do: "traps" },
    ...following([...((first && place.first) || []), ...(place.arrive ?? [])]),
    { do: "introduce" },
  ];
  putSteps(decision, doneBy(doer, steps), "all");
}
