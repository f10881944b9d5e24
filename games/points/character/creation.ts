import { z } from "zod";
import type { WrittenCharacter } from "../../../src/kit/adventuring.ts";
import type { Newcomer } from "../../../src/kit/character.ts";
import { checked } from "../../../src/kit/checked.ts";
import * as field from "../../../src/kit/fields.ts";
import { named } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { checkMagicOn } from "../actions/spending.ts";
import { draftSchema, type Foe, foeSchema, itemTraits, type Traits } from "../content-schema.ts";
import { byAttribute } from "../rules/attributes.ts";
import { experienceFor } from "../rules/levels.ts";
import { optionsOf } from "../settings.ts";
import { blankSheet, type Sheet } from "../sheet.ts";
import { command, type World } from "../types.ts";
import { build, kitOf } from "./build.ts";
import { fullName } from "./ranks.ts";
import { skillCalled } from "./training.ts";

const create = command({
  type: "points.create-character",
  summary: "Brings a character into the party. `spent` is the experience put into each attribute.",
  by: "player",
  fields: draftSchema.shape,
  decide(draft, turn) {
    const { content, settings } = turn.world;
    const { newcomer, problems } = build(content, draft, optionsOf(settings).startingLevel);
    refuseIf(problems[0]);
    checkMagicOn(
      turn.world,
      newcomer.sheet.skills.find(({ spell, bought }) => spell && bought > 0),
    );
    turn.joinParty(newcomer);
  },
});

function newcomerFrom(world: World, foe: Foe): Newcomer<Sheet, Traits> {
  const natural = foe.natural.map(
    ({ name, ...traits }) =>
      ({ name, quantity: 1, ready: true, fixed: true, traits: itemTraits.parse(traits) }) as const,
  );
  return {
    name: foe.name,
    calling: foe.trains ? `${foe.trains} trainer` : "",
    notes: foe.text,
    purse: foe.purse,
    belongings: [...natural, ...kitOf(world.content, foe.gear)],
    sheet: {
      ...blankSheet,
      experience: experienceFor(foe.level),
      points: byAttribute((attribute) => foe.attributes[attribute] ?? 0),
      skills: foe.skills.map(({ name, specialism, rank }) => ({
        ...skillCalled(world, [], fullName(name, specialism)),
        bought: rank,
      })),
      worth: foe.experience,
      trains: foe.trains,
    },
  };
}

export function foeFrom(world: World, { name, kind = name, entry }: WrittenCharacter) {
  const foe = entry ? checked(foeSchema, entry, name) : named(world.content.foes, kind);
  return foe && newcomerFrom(world, { ...foe, name });
}

const bringFoes = command({
  type: "points.bring-foes",
  summary:
    "Brings foes or a trainer into the scene: from the library by name, or written out. A trainer is a bystander.",
  by: "storyteller",
  fields: { foe: z.union([field.name, z.looseObject({})]), ...field.band, side: field.band.side.unwrap().optional() },
  decide({ foe: given, side, ...band }, turn) {
    const foe =
      typeof given === "string"
        ? (named(turn.world.content.foes, given) ?? refuse("not-found", `There is no foe called “${given}”.`))
        : checked(foeSchema, given, "the foe");
    turn.bringIn(newcomerFrom(turn.world, foe), { ...band, side: side ?? (foe.trains ? "bystander" : "foe") });
  },
});

export const creationCommands = [create, bringFoes];
