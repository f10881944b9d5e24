import { z } from "zod";
import { handleOf } from "../../documents/adventures/places.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { lightings } from "../../kit/maps/light.ts";
import { MOST_PINS, type Water } from "../../kit/maps/plan.ts";
import { named, sameName } from "../../kit/phrase.ts";
import { kindKey } from "../../kit/pictures/names.ts";
import { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { pinnedIn, pinnedOf } from "./shelf.ts";
import type { Booklet } from "./state.ts";
import { keepStocked } from "./stocking.ts";

// A booklet as it goes from one campaign to another: with its levels and its pictures, and with none of its play.

const document = z.record(z.string(), z.unknown());

/** Each part is checked by the command that it is handed to. */
export const packedFields = {
  levels: z
    .array(
      z.strictObject({
        name: field.name,
        text: field.prose.default(""),
        lighting: z.enum(lightings).optional(),
        section: field.name.optional(),
        wandering: document.optional().describe("As `set-wandering` takes it."),
        map: document.describe("As `set-map` takes it."),
        options: document.optional().describe("As `set-map-options` takes them."),
        keys: z
          .array(z.strictObject({ place: field.id, at: field.square }))
          .max(MOST_PINS)
          .default([]),
      }),
    )
    .max(100)
    .optional()
    .describe("Each becomes a scene that is being prepared."),
  pictures: z
    .array(z.strictObject({ name: field.name, icon: field.icon.optional(), portrait: field.portrait.optional() }))
    .max(500)
    .optional()
    .describe("Of its creatures. One that the campaign has chosen already stays."),
};

type Packed = z.output<z.ZodObject<typeof packedFields>>;

/** A shape is given by its outline alone. */
const drawn = <Each extends Water>({ outline, ...patch }: Each) =>
  outline ? { outline, ...(patch.shallow !== undefined && { shallow: patch.shallow }) } : patch;

function levelsOf(state: State, booklet: Booklet): Packed["levels"] {
  const pinned = pinnedOf(state, booklet);
  return booklet.levels.flatMap(({ scene: id, section, wandering }) => {
    const [scene, board] = [state.play.scenes[id], state.play.maps[id]];
    // A script draws its own maps as the party comes to them.
    if (!scene || !board || named(booklet.adventure.maps, scene.name)) return [];
    const { plan, doors, pins, entrance, sight, shared, scale } = board;
    return {
      name: scene.name,
      text: scene.text,
      lighting: scene.lighting,
      section,
      wandering: wandering && { ...wandering },
      map: {
        ...plan,
        rooms: plan.rooms.map(drawn),
        water: plan.water?.map(drawn),
        entrance,
        doors: Object.values(doors).map(({ at, secret, locked }) => ({ at, secret, locked })),
        pins: Object.values(pins).filter(({ marks }) => !marks),
      },
      options: { sight, shared, scale },
      keys: pinned
        .filter((each) => each.scene === id)
        .map(({ place, pin: { at } }) => ({
          place: handleOf(place),
          at: { x: Math.floor(at.x), y: Math.max(0, Math.floor(at.y)) },
        })),
    };
  });
}

/** The fields of an `add-booklet` that makes it again. Its foes from the campaign's own library go with it. */
export function packed({ game }: Rules, state: State, booklet: Booklet) {
  const { adventure } = booklet;
  const foes = [...adventure.places, ...adventure.encounters, ...adventure.tables.flatMap(({ rows }) => rows)].flatMap(
    (each): readonly { name: string; kind?: string }[] => each.foes ?? [],
  );
  const foeKind = game.adventuring?.foeKind;
  const own = adventure.library.flatMap(({ kind, entry }) => (kind === foeKind ? [entry] : []));
  const borrowed = Object.values(state.table.library).filter(
    ({ kind, entry }) =>
      kind === foeKind && !named(own, entry.name) && foes.some((foe) => sameName(foe.kind ?? foe.name, entry.name)),
  );
  const names = [...own, ...foes].flatMap((each) => [
    each.name,
    ...("kind" in each && typeof each.kind === "string" ? [each.kind] : []),
  ]);
  const pictures = [...new Map(names.map((name) => [kindKey({ kind: "creature", name }), name]))].flatMap(
    ([key, name]) => {
      const chosen = lookUp(state.table.chosenPictures, key);
      return !chosen ? [] : "icon" in chosen ? { name, icon: chosen.icon } : { name, portrait: chosen.portrait };
    },
  );
  const library = [...adventure.library, ...borrowed.map(({ kind, entry }) => ({ kind, entry }))];
  return { adventure: { ...adventure, library }, levels: levelsOf(state, booklet), pictures };
}

function freeName({ play }: State, wanted: string): string {
  const scenes = Object.values(play.scenes);
  let name = wanted;
  for (let count = 2; named(scenes, name); count++) name = `${wanted.slice(0, 72).toWellFormed()} (${count})`;
  return name;
}

export function unpack(decision: Decision, booklet: string, { levels = [], pictures = [] }: Packed): void {
  const { scene: here } = decision;
  for (const { name, text, lighting, section, wandering, map, options, keys } of levels) {
    const scene = decision.newId();
    decision.record({
      type: "scene-set",
      scene: { id: scene, name: freeName(decision.state, name), text, lighting, prepared: true },
    });
    const onIt = (type: string, fields: object) => {
      decision.scene = scene;
      perform(decision, { ...fields, type, offer: undefined }, "quietly");
    };
    onIt("set-map", { ...map, scene });
    if (options) onIt("set-map-options", options);
    onIt("add-booklet-map", { booklet, section });
    if (wandering) onIt("set-wandering", { ...wandering, booklet, scene });
    for (const key of keys) onIt("pin-place", { ...key, booklet });
    keepStocked(decision, pinnedIn(decision.state, scene));
  }
  decision.scene = here;
  for (const picture of pictures)
    if (!lookUp(decision.state.table.chosenPictures, kindKey({ kind: "creature", name: picture.name })))
      perform(decision, { type: "choose-kind-picture", kind: "creature", ...picture });
}
