import { ageAt, yearsBefore } from "../../kit/calendar.ts";
import { changedSince } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import { redrawn } from "../../kit/maps/redrawn.ts";
import { named } from "../../kit/phrase.ts";
import { followRenamings } from "../booklet/renaming.ts";
import { castWithFollowers, masterOf, notesOn } from "../characters/sides.ts";
import type { Decision, Recalled } from "../engine/decision.ts";
import { modulesOf } from "../engine/rules.ts";
import type { Play, State } from "../engine/state.ts";
import { worldOf } from "../engine/world.ts";
import { picturesOf } from "../maps/pictures.ts";
import { preparationIn } from "../scenes/preparation.ts";
import type { Scene } from "../scenes/state.ts";
import { assignmentFor, openScenes } from "../seats/seating.ts";

// Play rewinds, and what people wrote, drew or made does not. All of it is put back here from the `later` play, but for
// what the very command that is rewound to brought in, which is what the Storyteller asked to undo.

/** Words that were written out of the players' sight, and that the rewind would put in front of them. */
function putAside(decision: Decision, about: string, words: readonly string[]): void {
  decision.announce({
    icon: "pen",
    audience: "storyteller",
    title: `What you wrote of ${about} out of the players’ sight is kept here`,
    notes: words.map((text) => ({ text })),
  });
}

/** A scene that was made since stays if there is anything in it, and goes back to being prepared. */
function keepScene(decision: Decision, { play: later, table }: State, scene: Scene): void {
  const { id, name, shared } = scene;
  const { scenes } = decision.state.play;
  const earlier = scenes[id];
  // Darkness that fell in play is taken back. That of a scene in preparation is part of its writing.
  const { lighting } = earlier?.prepared === false ? earlier : scene;
  const exposed = earlier && scene.rewritten && openScenes(decision.state.play).includes(id);
  if (exposed && scene.text !== earlier.text) putAside(decision, name, [scene.text]);
  const { text, rewritten } = exposed ? earlier : scene;
  if (!earlier && !scene.prepared && text === "" && !(id in later.maps) && !(id in table.preparations)) return;
  if (earlier?.name === name && earlier.text === text && earlier.shared === shared && earlier.lighting === lighting)
    return;
  const namesake = named(
    Object.values(scenes).filter((each) => !(each.id in later.scenes)),
    name,
  );
  if (namesake)
    decision.record({
      type: "scene-set",
      scene: { ...namesake, name: `${name.slice(0, 70)} (earlier)`.toWellFormed() },
    });
  decision.record({
    type: "scene-set",
    scene: earlier
      ? { ...earlier, name, text, shared, rewritten, lighting }
      : { id, name, text, lighting, prepared: true },
  });
}

/** A map goes with the command that brought it, unless it has been drawn on since. */
const isUndone = ({ table }: State, scene: string, version: number): boolean =>
  table.mapped[scene] === version + 1 && !table.drawnOn[scene];

function keepMap(decision: Decision, later: State, scene: string, version: number): void {
  const { maps, scenes, characters } = decision.state.play;
  const [board, earlier, made = 0] = [later.play.maps[scene], maps[scene], later.table.mapped[scene]];
  if (!board || board === earlier || isUndone(later, scene, version) || !(scene in scenes)) return;
  const standsThere = (id: string) => characters[id]?.scene === scene && characters[id].side !== "party";
  const kept =
    scenes[scene]?.prepared && later.play.scenes[scene]?.prepared
      ? board
      : redrawn(board, made > version ? undefined : earlier, standsThere);
  decision.record({ type: "map-set", scene, board: kept, kept: true });
}

/** A picture is deleted as soon as nothing shows it, so its map cannot come back. */
function dropMapsOfLostPictures(decision: Decision, later: State): void {
  const { maps } = decision.state.play;
  for (const [scene, { plan }] of maps === later.play.maps ? [] : Object.entries(maps))
    if (plan.picture && !picturesOf(later).has(plan.picture.id))
      decision.record({ type: "map-set", scene, kept: true });
}

/** The names of the scenes that a rewind leaves with no map: its picture has gone, or goes as its coming is undone. */
export function mapsLostTo({ version, play }: { version: number; play: Play }, later: State): string[] {
  const kept = picturesOf(later);
  return Object.values({ ...play.scenes, ...later.play.scenes }).flatMap(({ id, name }) => {
    const [was, now] = [play.maps[id]?.plan.picture, later.play.maps[id]];
    if (now && !isUndone(later, id, version)) return [];
    return now?.plan.picture || (was && !kept.has(was.id)) ? [name] : [];
  });
}

/** Gives those who wait in the scene, but for any who were there before and have been played since. */
function keepPreparation(decision: Decision, later: State, scene: string): string[] {
  const { play } = decision.state;
  const entered = !later.play.scenes[scene]?.prepared;
  const preparation = entered ? later.table.preparations[scene] : preparationIn(later.play, scene);
  const { characters = [], shops = [], ground } = preparation ?? {};
  const waiting = characters.filter((each) => (play.characters[each.id]?.scene ?? scene) === scene);
  for (const character of waiting)
    if (character !== play.characters[character.id]) decision.record({ type: "character-entered", character });
  for (const shop of shops) if (shop !== play.shops[shop.id]) decision.record({ type: "shop-set", shop });
  if (ground && ground !== play.hoards[scene]) {
    for (const belonging of ground.belongings) decision.record({ type: "belonging-set", holder: scene, belonging });
    decision.record({ type: "purse-set", holder: scene, purse: ground.purse });
  }
  return waiting.flatMap(({ id }) => (entered && id in play.characters ? [] : [id]));
}

/** One of the party who came since stays, as they first came and at that age. Says whether they are such a one. */
function keepNewcomer(decision: Decision, later: State, { id, follower, side }: Character, version: number): boolean {
  const { play } = decision.state;
  const arrival = later.table.arrivals[id];
  const unwanted = arrival?.version === version + 1 && later.table.casting[id]?.player === undefined;
  if (!arrival || id in play.characters || follower || side !== "party" || unwanted) return false;
  const { character, time } = arrival;
  const born = character.born === undefined ? undefined : yearsBefore(play.time, ageAt(time, character.born));
  decision.record({ type: "character-entered", character: { ...character, born, scene: play.scene } });
  return true;
}

function keepWords(decision: Decision, later: Character): void {
  const earlier = decision.state.play.characters[later.id];
  if (!earlier) return;
  // One that is in hiding again goes back to its letter.
  const lettered = earlier.band !== undefined && later.band === undefined;
  const exposed = {
    name: later.hidden && !earlier.hidden,
    calling: later.side !== "party" && earlier.side === "party",
  };
  const aside = (["name", "calling"] as const).filter((key) => exposed[key] && later[key] !== earlier[key]);
  if (aside.length > 0)
    putAside(
      decision,
      earlier.name,
      aside.map((key) => later[key]),
    );
  const words = {
    name: (lettered || exposed.name ? earlier : later).name,
    calling: (exposed.calling ? earlier : later).calling,
    ...notesOn(earlier.side, later),
  };
  const same = (["name", "calling", "notes", "notesPutAway"] as const).every(
    (key) => (words[key] ?? "") === (earlier[key] ?? ""),
  );
  if (!same) decision.record({ type: "described", character: later.id, fields: words });
}

/** Who plays whom does not rewind, but a follower whose master has been changed back goes back with them. */
function followMasters(decision: Decision, later: Play): void {
  for (const each of changedSince(later.characters, decision.state.play.characters)) {
    const [master, since] = [masterOf(each), later.characters[each.id]];
    if (master !== undefined && master !== (since && masterOf(since)))
      castWithFollowers(decision, each.id, assignmentFor(decision.state, master));
  }
}

export function rewindTo(decision: Decision, { entry, before }: Required<Recalled>): void {
  const { rules, state: later, standpoint } = decision;
  const { version } = before;
  decision.rewind(version, before.play);
  const scenes = Object.values(later.play.scenes);
  for (const scene of scenes) if (scene !== before.play.scenes[scene.id]) keepScene(decision, later, scene);
  const prepared = scenes.flatMap(({ id }) =>
    decision.state.play.scenes[id]?.prepared && id !== entry.thread ? [id] : [],
  );
  const cast = changedSince(before.play.characters, later.play.characters);

  const characters = [
    ...prepared.flatMap((scene) => keepPreparation(decision, later, scene)),
    ...cast.flatMap((each) => (keepNewcomer(decision, later, each, version) ? [each.id] : [])),
  ];
  for (const each of cast) keepWords(decision, each);
  followMasters(decision, later.play);
  for (const { id } of before.play.maps === later.play.maps ? [] : scenes) keepMap(decision, later, id, version);
  dropMapsOfLostPictures(decision, later);
  for (const module of modulesOf(rules))
    module.keepWriting?.(decision.turnOf(module), worldOf(rules, later, module, standpoint), {
      scenes: prepared,
      entered: prepared.filter((id) => !later.play.scenes[id]?.prepared),
      characters,
    });
  for (const { id, renamings = [] } of Object.values(later.table.booklets)) followRenamings(decision, id, renamings);
}
