import type { Viewer } from "../../kit/audience.ts";
import { castIn } from "../../kit/cast.ts";
import { canSee } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";
import { apparentWalls } from "../../kit/maps/board.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { type Door, eyeIn, middleOf, type Pin, type Plan, type Point, type Segment } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { inReadingOrder, knownPieces, wallsOf } from "../../kit/maps/walls.ts";
import { latest, Memo } from "../engine/projection/memo.ts";
import type { Rules } from "../engine/rules.ts";
import type { Play } from "../engine/state.ts";
import { eyesOf } from "./boards.ts";

function floorOf(plan: Plan): Fog {
  const floor = new Fog(plan);
  for (const { x, y, width, height } of plan.rooms) floor.paint({ x, y }, { x: x + width, y: y + height }, 1);
  return floor;
}

interface Lifted {
  readonly fog: Fog;
  readonly text: string;
}

// Seats are shown a move one after another, and mostly share their sight.
const lifting = () =>
  latest((plan: Plan, ...texts: string[]): Lifted => {
    const fog = new Fog(plan, ...texts);
    // A lone source is already the text, and writing it again is costly.
    const sources = texts.filter((text) => text !== "");
    return { fog, text: sources.length > 1 ? String(fog) : (sources[0] ?? "") };
  });

const lifted = { sight: lifting(), explored: lifting() };

const knownLayout = latest((plan: Plan, walls: readonly Segment[], known: string): MapView["layout"] => {
  if (plan.picture) return { walls: [], floor: "" };
  const fog = new Fog(plan, known);
  return { walls: knownPieces(walls, fog), floor: plan.rooms.length > 0 ? String(floorOf(plan).keep(fog)) : known };
});

const wholeLayout = (plan: Plan) => ({ walls: wallsOf(plan), floor: String(floorOf(plan)), rooms: plan.rooms });

const withIds = <Thing>(things: Keyed<Thing>) => Object.entries(things).map(([id, thing]) => ({ id, ...thing }));

export function mapView({ game }: Rules, play: Play, scene: string, viewer: Viewer, memo = new Memo()): MapView {
  const board = play.maps[scene];
  if (!board) return {};
  const { plan, doors, pins, tokens, revealed, scale, sight, shared, entrance } = board;
  const { storyteller } = viewer;
  const eyes = eyesOf(play, scene, { ...board, shared: shared || storyteller }, viewer);
  const fogPart = (which: "sight" | "explored") =>
    memo.call(which, lifted[which], plan, revealed, ...eyes.map((each) => each[which]));
  const [known, inSight] = [fogPart("explored"), fogPart("sight")];
  if (!storyteller && known.text === "") return {};

  const placed = castIn(play.characters, scene).flatMap((character) => {
    const at = canSee(viewer, character) && tokens[character.id];
    const fog = character.side === "party" ? known.fog : inSight.fog;
    return at && (storyteller || viewer.characters.includes(character.id) || fog.knows(eyeIn(at)))
      ? [[character.id, at] as const]
      : [];
  });
  const common = {
    board: { width: plan.width, height: plan.height, picture: plan.picture, scale, unit: game.maps.unit },
    fog: { known: known.text, inSight: inSight.text },
    tokens: Object.fromEntries(placed),
  };
  if (storyteller) {
    return {
      ...common,
      layout: memo.call("plan", wholeLayout, plan),
      doors: memo.call("doors", withIds<Door>, doors),
      pins: memo.call("pins", withIds<Pin>, pins),
      options: { sight, shared, entrance },
    };
  }

  const isKnown = ({ x, y }: Point) => known.fog.touches(x, y);
  return {
    ...common,
    layout: memo.call("layout", knownLayout, plan, apparentWalls(board), known.text),
    doors: withIds(doors)
      .filter(({ secret, at }) => !secret && isKnown(middleOf(at)))
      .map(({ id, at, open }) => ({ id, at, open }))
      .sort((a, b) => inReadingOrder(a.at, b.at)),
    pins: withIds(pins)
      .filter((pin) => pin.shared && isKnown(pin.at))
      .sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x),
  };
}
