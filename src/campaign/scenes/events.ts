import { put, without } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import { preparationIn } from "./preparation.ts";
import type { Scene } from "./state.ts";

export type SceneEvent =
  | { type: "scene-set"; scene: Scene }
  | { type: "scene-entered"; scene: string }
  | { type: "scene-removed"; scene: string };

export const sceneEvolvers: Evolvers<SceneEvent> = {
  "scene-set": ({ play }, { scene }) => ({ play: { scenes: put(play.scenes, scene.id, scene) } }),
  "scene-entered"({ table, play }, { scene: id }) {
    const scene = play.scenes[id];
    const entered = scene && { ...scene, prepared: false, ...(scene.rewritten && { rewritten: false }) };
    return {
      table: scene?.prepared ? { preparations: put(table.preparations, id, preparationIn(play, id)) } : undefined,
      // It goes to the end, or its place would tell how long it had been prepared.
      play: { scene: id, scenes: put(without(play.scenes, id), id, entered) },
    };
  },
  "scene-removed": ({ play: { scenes, hoards, maps } }, { scene }) => ({
    play: { scenes: without(scenes, scene), hoards: without(hoards, scene), maps: without(maps, scene) },
  }),
};
