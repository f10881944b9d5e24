import type { Viewer } from "../../../src/kit/audience.ts";
import type { World } from "../types.ts";
import { fightView, type FightView } from "./fight.ts";
import { sceneMagicView, type SceneMagicView } from "./magic.ts";

export interface RoaView extends SceneMagicView {
  readonly fight?: FightView;
}

export const view = (world: World, viewer: Viewer): RoaView => ({
  fight: fightView(world, viewer),
  ...sceneMagicView(world, viewer),
});
