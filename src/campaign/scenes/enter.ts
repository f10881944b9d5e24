import { everyoneIn } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import { listed, named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { awaitNotice } from "../characters/arrivals.ts";
import type { Decision } from "../engine/decision.ts";
import { openScenes, partyScene } from "../seats/seating.ts";
import { checkNothingWaits } from "../time/pass.ts";
import type { Scene } from "./state.ts";

const MOST_SCENES = 2000;

/** The scene of that name, made unseen if there is none. */
export function sceneCalled(decision: Decision, name: string): Scene {
  const scenes = Object.values(decision.state.play.scenes);
  const known = named(scenes, name);
  if (known) return known;
  if (scenes.length >= MOST_SCENES)
    refuse("limit", `A campaign has at most ${MOST_SCENES.toLocaleString("en")} scenes.`);
  const scene = { id: decision.newId(), name, text: "", prepared: true };
  decision.record({ type: "scene-set", scene });
  return scene;
}

export const lookAt = (decision: Decision, looking: string): void =>
  decision.record({ type: "seat-changed", seat: decision.seat.id, fields: { looking } });

/** The party in the scene that the Storyteller is looking at or, if it is not there, in the one entered last. */
export function partyAtHand(decision: Decision): Character[] {
  const { play } = decision.state;
  const scene = partyScene(play, decision.scene);
  return everyoneIn(play.characters).filter((each) => each.side === "party" && each.scene === scene);
}

/** Fetches those of a split party who are elsewhere, just before all move on together. */
export function reunite(decision: Decision, scene: string): void {
  for (const each of everyoneIn(decision.state.play.characters)) {
    if (each.side !== "party" || each.scene === scene) continue;
    checkNothingWaits(decision, each.scene);
    decision.record({ type: "moved", character: each.id, scene });
  }
}

/** Takes characters into a scene, and the Storyteller's eyes with them. The first time, its words are read out. */
export function enterScene(decision: Decision, scene: Scene, goers: readonly Character[], title = scene.name): void {
  for (const from of new Set(goers.map((each) => each.scene))) checkNothingWaits(decision, from);
  checkNothingWaits(decision, scene.id);
  if (scene.prepared && scene.id in decision.state.play.maps) awaitNotice(decision, scene.id);
  decision.record({ type: "scene-entered", scene: scene.id });
  for (const { id } of goers) decision.record({ type: "moved", character: id, scene: scene.id });
  for (const from of new Set(goers.map((each) => each.scene))) {
    if (from === scene.id || !openScenes(decision.state.play).includes(from)) continue;
    const names = goers.flatMap((each) => (each.scene === from && !each.hidden ? [each.name] : []));
    decision.scene = from;
    if (names.length > 0)
      decision.tell({ style: "notice", icon: "person", title: `Off to ${scene.name}: ${listed(names)}` });
  }
  lookAt(decision, scene.id);
  decision.scene = scene.id;
  decision.tell({ style: "heading", title, notable: true });
  if (scene.prepared && scene.text !== "") {
    decision.post({ voice: "narration", speaker: decision.seat.name, text: scene.text, rolls: [] }, "everyone");
  }
}
