import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { lightings } from "../../kit/maps/light.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import { openScenes } from "../seats/seating.ts";
import { checkNothingWaits } from "../time/pass.ts";
import { enterScene, lookAt, partyAtHand, sceneCalled } from "./enter.ts";

function sceneKnown(decision: Decision, id: string) {
  const { play } = decision.state;
  const scene = lookUp(play.scenes, id);
  return scene && (decision.actor.storyteller || openScenes(play).includes(id))
    ? scene
    : refuse("not-found", "There is no such scene.");
}

const open = command({
  type: "open-scene",
  summary: "Takes the party, or only `characters`, to the scene of that name: a new one, a prepared one or an old one.",
  by: "storyteller",
  fields: {
    name: field.name,
    characters: z.array(field.id).min(1).max(200).optional(),
    keepOpen: z.boolean().default(false).describe("Players can go on commenting in the scene that they leave."),
  },
  decide({ name, characters, keepOpen }, decision) {
    const goers = characters?.map((id) => decision.seen(id)) ?? partyAtHand(decision);
    for (const id of new Set(goers.map(({ scene }) => scene))) {
      const left = sceneKnown(decision, id);
      if (keepOpen !== (left.keptOpen ?? false))
        decision.record({ type: "scene-set", scene: { ...left, keptOpen: keepOpen } });
    }
    enterScene(decision, sceneCalled(decision, name), goers);
  },
});

const prepare = command({
  type: "prepare-scene",
  summary: "Makes a scene that no player knows of, and looks at it. `text` is read out when the party first enters.",
  by: "storyteller",
  fields: { name: field.name, text: field.prose.default("") },
  decide({ name, text }, decision) {
    if (named(Object.values(decision.state.play.scenes), name))
      refuse("taken", `There is a scene called ${name} already.`);
    const scene = { ...sceneCalled(decision, name), text };
    decision.record({ type: "scene-set", scene });
    lookAt(decision, scene.id);
    decision.scene = scene.id;
    decision.tell({ style: "notice", icon: "pen", title: `${name} is being prepared` });
  },
});

const describe = command({
  type: "describe-scene",
  summary:
    "Changes a scene's name, the words for its place, its lighting, whether players can comment after leaving, or who reads it.",
  by: "storyteller",
  fields: {
    scene: field.id,
    name: field.name.optional(),
    text: field.prose.optional(),
    lighting: z.enum(lightings).optional(),
    keptOpen: z.boolean().optional(),
    shared: z.boolean().optional().describe("All of its story, past and to come, reaches those who are elsewhere."),
  },
  decide({ scene: id, ...fields }, decision) {
    const was = sceneKnown(decision, id);
    const { play } = decision.state;
    const left = !was.prepared && id !== play.scene && !openScenes(play).includes(id);
    const scene = { ...was, ...fields, ...(left && (fields.text ?? was.text) !== was.text && { rewritten: true }) };
    const others = Object.values(play.scenes).filter((each) => each.id !== id);
    if (named(others, scene.name)) refuse("taken", `There is a scene called ${scene.name} already.`);
    decision.record({ type: "scene-set", scene });
    if ((scene.lighting ?? "lit") !== (was.lighting ?? "lit") && openScenes(play).includes(id)) {
      decision.scene = id;
      decision.tell({
        style: "notice",
        icon: "pen",
        title: `${scene.name} is now ${scene.lighting ?? "lit"}`,
        rule: "light",
      });
    }
    if (!scene.shared || was.shared) return;
    if (scene.prepared) refuse("hidden", `The party has yet to come to ${scene.name}.`);
    decision.record({ type: "story-shared", scene: id });
    decision.announce({ icon: "pen", title: `Everyone can now read what happened in ${scene.name}` });
  },
});

const look = command({
  type: "look-at-scene",
  summary: "Turns this seat to a scene. A player stays with a scene where they have a character.",
  by: "anyone",
  fields: { scene: field.id },
  decide: ({ scene }, decision) => lookAt(decision, sceneKnown(decision, scene).id),
});

const summon = command({
  type: "fetch-character",
  summary: "Brings a foe or a bystander from any scene into this one, with the wounds and gear that they have.",
  by: "storyteller",
  fields: { character: field.id },
  decide({ character: id }, decision) {
    const { scene } = decision;
    const character = decision.seen(id);
    if (character.side === "party") refuse("in-party", "Move one of the party by opening the scene for them.");
    if (character.scene === scene) refuse("unchanged", `${character.name} is here already.`);
    checkNothingWaits(decision, character.scene);
    decision.record({ type: "moved", character: id, scene });
    decision.scene = scene;
    const audience = character.hidden ? "storyteller" : "everyone";
    decision.tell({ style: "notice", icon: "person", audience, title: `${character.name} appears` });
  },
});

const remove = command({
  type: "remove-scene",
  summary: "Takes a scene out of play, with everyone and everything left in it.",
  by: "storyteller",
  fields: { scene: field.id },
  decide({ scene: id }, decision) {
    const { name } = sceneKnown(decision, id);
    const { play } = decision.state;
    if (id === play.scene || openScenes(play).includes(id)) refuse("in-use", `Take the party out of ${name} first.`);
    checkNothingWaits(decision, id);
    const inIt = <Thing extends { scene: string }>(things: Record<string, Thing>) =>
      Object.values(things).filter(({ scene }) => scene === id);
    for (const each of inIt(play.characters)) decision.record({ type: "character-left", character: each.id });
    for (const each of inIt(play.shops)) decision.record({ type: "shop-closed", shop: each.id });
    decision.record({ type: "scene-removed", scene: id });
    decision.tellAll({ style: "notice", icon: "pen", audience: "storyteller", title: `${name} is gone` });
  },
});

export const sceneCommands = [open, prepare, describe, look, summon, remove];
