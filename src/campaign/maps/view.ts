import type { Viewer } from "../../kit/audience.ts";
import { canSee } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";
import { apparentWalls } from "../../kit/maps/board.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { type Door, eyeIn, middleOf, type Pin, type Plan, type Point } from "../../kit/maps/plan.ts";
import { terrainOf } from "../../kit/maps/terrain.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { inReadingOrder } from "../../kit/maps/walls.ts";
import { latest, Memo } from "../engine/projection/memo.ts";
import type { Rules } from "../engine/rules.ts";
import type { Play } from "../engine/state.ts";
import { eyesOf } from "./boards.ts";
import { groundOf } from "./ground.ts";
import { knownLayout, wholeLayout } from "./layout.ts";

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

  const ground = groundOf(game, play, scene);
  const placed = ground.cast.flatMap((character) => {
    const { id, side } = character;
    const at = canSee(viewer, character) && tokens[id];
    const fog = side === "party" ? known.fog : inSight.fog;
    const isInSight = () => ground.squaresOf(id).some((square) => fog.knows(eyeIn(terrainOf(board).pointOf(square))));
    return at && (storyteller || viewer.characters.includes(id) || isInSight()) ? [[id, at] as const] : [];
  });
  const sizes = placed.map(([id]) => [id, ground.bodyOf(id).size] as const).filter(([, size]) => size > 1);
  const glows = placed.map(([id]) => [id, ground.bodyOf(id).glow / scale] as const).filter(([, glow]) => glow > 0);
  const { light } = ground.setting;
  const common = {
    board: { width: plan.width, height: plan.height, picture: plan.picture, scale, unit: game.maps.unit },
    fog: { known: known.text, inSight: inSight.text },
    tokens: Object.fromEntries(placed),
    ...(sizes.length > 0 && { sizes: Object.fromEntries(sizes) }),
    ...(glows.length > 0 && { glows: Object.fromEntries(glows) }),
    ...(light !== "bright" && { light }),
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
      .map(({ id, at, title, text, shared }) => ({ id, at, title, text, shared }))
      .sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x),
  };
}
