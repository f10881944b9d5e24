import type { Viewer } from "../../../src/kit/audience.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import type { World } from "../types.ts";
import { fightView, type FightView } from "./fight.ts";
import { sceneMagicView, type SceneMagicView } from "./magic.ts";
import { type PowerKnown, powersView } from "./powers.ts";

export interface RoaView extends SceneMagicView {
  readonly fight?: FightView;
  /** By creature in the scene: the powers that the viewer knows of. */
  readonly powers: Keyed<readonly PowerKnown[]>;
}

export const view = (world: World, viewer: Viewer): RoaView => ({
  fight: fightView(world, viewer),
  powers: powersView(world, viewer),
  ...sceneMagicView(world, viewer),
});
