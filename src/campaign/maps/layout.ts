import { Fog } from "../../kit/maps/fog.ts";
import { scan } from "../../kit/maps/patches.ts";
import { eyeIn, middleOf, type Patch, type Plan, type Point, type Segment } from "../../kit/maps/plan.ts";
import type { Stamp } from "../../kit/maps/stamps.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { inReadingOrder, joined, knownPieces, wallsOf } from "../../kit/maps/walls.ts";
import { latest } from "../engine/projection/memo.ts";

// What stands still on a map, as one seat knows it.

/** Later patches lie over earlier ones. */
function painted<Each extends Patch>(
  plan: Plan,
  patches: readonly Each[],
  counts: (patch: Each) => boolean = () => true,
): Fog {
  const fog = new Fog(plan);
  for (const patch of patches)
    scan(patch, { ...plan, fine: fog.fine }, (from, to) => fog.cells.fill(Number(counts(patch)), from, to));
  return fog;
}

const byPlace = (a: Point, b: Point) => a.y - b.y || a.x - b.x;

/** As far as they are `known`, in an order that tells nothing of the rest. */
function featuresOf(plan: Plan, known?: Fog) {
  const isKnown = ({ x, y }: Point) => known?.touches(x, y) ?? true;
  const [water, shallows] = [false, true].map((shallow) => {
    const pools = plan.water && painted(plan, plan.water, (pool) => (pool.shallow ?? false) === shallow);
    return pools && String(known ? pools.keep(known) : pools);
  });
  const screens = plan.screens?.filter(({ at }) => isKnown(middleOf(at))).sort((a, b) => inReadingOrder(a.at, b.at));
  const lamps = plan.lamps?.filter(({ at }) => isKnown(eyeIn(at))).sort((a, b) => byPlace(a.at, b.at));
  const isMet = (stamp: Stamp) => !known || (!stamp.secret && known.knowsAnyOf(stamp));
  const stamps = plan.stamps?.filter(isMet);
  return {
    ...(water && { water }),
    ...(shallows && { shallows }),
    ...(screens?.length && { screens }),
    ...(lamps?.length && { lamps }),
    ...(stamps?.length && { stamps }),
  };
}

export const knownLayout = latest((plan: Plan, walls: readonly Segment[], known: string): MapView["layout"] => {
  const fog = new Fog(plan, known);
  if (plan.picture) return { walls: [], floor: "", ...featuresOf(plan, fog) };
  return {
    ...featuresOf(plan, fog),
    walls: knownPieces(walls, fog),
    floor: plan.rooms.length > 0 ? String(painted(plan, plan.rooms).keep(fog)) : known,
  };
});

export const wholeLayout = (plan: Plan) => ({
  walls: joined(
    wallsOf(plan),
    plan.screens?.map(({ at }) => at),
  ),
  floor: String(painted(plan, plan.rooms)),
  rooms: plan.rooms,
  ...featuresOf(plan),
});
