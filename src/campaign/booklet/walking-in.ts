import { handleOf } from "../../documents/adventures/places.ts";
import { partyIn } from "../../kit/cast.ts";
import { terrainOf } from "../../kit/maps/terrain.ts";
import type { Decision } from "../engine/decision.ts";
import type { Play } from "../engine/state.ts";
import { roomsOn } from "./rooms.ts";
import { type KeyedPlace, lairOf, pinnedIn, visitOf } from "./shelf.ts";
import { keepStocked } from "./stocking.ts";

export function walkInto(decision: Decision, keyed: KeyedPlace): void {
  decision.record({ type: "walked-in", booklet: keyed.booklet.id, place: handleOf(keyed.place) });
  if (!visitOf(decision.state, keyed).entered)
    decision.record({ type: "visited", place: lairOf(keyed), visit: { entered: true } });
}

function pinUnder({ maps, characters }: Play, id: string): string | undefined {
  const board = maps[characters[id]?.scene ?? ""];
  const at = board?.tokens[id];
  return at && roomsOn(board).get(terrainOf(board).squareAt(at))?.pin;
}

/** After any command: the foes of pinned places stand ready, and a place that someone has walked into is opened. */
export function keepPlaces(decision: Decision): void {
  const { before, state } = decision;
  const isSame = state.play.maps === before.play.maps && state.table.booklets === before.table.booklets;
  if (isSame || Object.keys(state.table.booklets).length === 0) return;
  const party = partyIn(state.play.characters);
  for (const scene of new Set([decision.scene, ...party.map((each) => each.scene)])) {
    const pinned = pinnedIn(state, scene);
    if (pinned.length === 0) continue;
    keepStocked(decision, pinned);
    const here = party.filter((each) => each.scene === scene);
    const moved = here.filter(({ id }) => state.play.maps[scene]?.tokens[id] !== before.play.maps[scene]?.tokens[id]);
    const held = new Set(moved.length > 0 ? here.map(({ id }) => pinUnder(before.play, id)) : []);
    const reached = moved.map(({ id }) => pinUnder(state.play, id)).find((pin) => pin !== undefined && !held.has(pin));
    const place = pinned.find(({ pin }) => pin.id === reached);
    const isOpened = decision.events.some(({ type }) => type === "walked-in" || type === "rewound");
    if (place && !isOpened) walkInto(decision, place);
  }
}
