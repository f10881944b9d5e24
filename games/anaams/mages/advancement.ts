import { z } from "zod";
import type { Character } from "../../../src/kit/character.ts";
import { checked } from "../../../src/kit/checked.ts";
import * as field from "../../../src/kit/fields.ts";
import { placed } from "../../../src/kit/keyed.ts";
import { counted, listed, named, sameName } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { type Pool, poolOf } from "../caster.ts";
import { poolCalled, tellOfChange } from "../casting/manna.ts";
import { landSchema, MOST_NELLS, nells } from "../content-schema.ts";
import { NELL } from "../rules/flow.ts";
import {
  IDENTIFY_MAGIC,
  LEAST_INTELLIGENCE,
  lineage,
  MAGIC_USE,
  type Preset,
  presetNames,
  presets,
  type Proficiency,
  proficiencyIn,
  scoreOf,
} from "../rules/proficiency.ts";
import { optionsOf } from "../settings.ts";
import { casterOf, change, command, schoolCalled, type Turn, type World } from "../types.ts";

export const MOST_PROFICIENCIES = 200;

export const score = field.whole(-100, 100);

export function setProficiency(turn: Turn, id: string, proficiency: Proficiency): void {
  const { proficiencies } = casterOf(turn.world, id);
  const changed = placed(proficiencies, proficiency, ({ name }) => sameName(name, proficiency.name));
  if (changed.length > MOST_PROFICIENCIES)
    refuse("limit", `A character has at most ${MOST_PROFICIENCIES} proficiencies.`);
  change(turn, id, { proficiencies: changed });
}

export const setPool = (turn: Turn, id: string, pool: Pool): void =>
  change(turn, id, { pools: placed(casterOf(turn.world, id).pools, pool, ({ name }) => sameName(name, pool.name)) });

/** Being proficient in a school brings its pool, full. */
export function learnSchool(turn: Turn, id: string, school: string, preset: Preset = "novice"): void {
  const { school: value, capacity } = presets[preset];
  setProficiency(turn, id, { name: proficiencyIn(school), parent: MAGIC_USE, value });
  setPool(turn, id, { name: school, capacity, held: capacity * NELL });
}

export function becomeMage(turn: Turn, id: string, preset: Preset, schools: readonly string[]): void {
  const { magicUse, identify } = presets[preset];
  setProficiency(turn, id, { name: MAGIC_USE, value: magicUse });
  if (identify !== undefined) setProficiency(turn, id, { name: IDENTIFY_MAGIC, parent: MAGIC_USE, value: identify });
  for (const school of schools) learnSchool(turn, id, school, preset);
}

export function checkCanLearn({ host }: World, { id, name }: Character): void {
  const intelligence = host.ability(id, "Intelligence");
  if ((intelligence ?? 0) >= LEAST_INTELLIGENCE) return;
  refuse(
    "too-dull",
    `A mage needs an Intelligence of ${LEAST_INTELLIGENCE} or more, and ${name} has ${intelligence ?? "none on the sheet"}.`,
  );
}

const makeMage = command({
  type: "anaams.make-mage",
  summary:
    "Makes a character a mage of some schools, from a preset. A `novice` has the book's figures, and cannot cast yet.",
  by: "player",
  fields: { character: field.id, preset: z.enum(presetNames), schools: z.array(field.name).min(1).max(50) },
  decide({ character: id, preset, schools: names }, turn) {
    const character = turn.actor.storyteller ? turn.played(id) : turn.able(id, "mind");
    const { world } = turn;
    const schools = [...new Set(names.map((name) => schoolCalled(world, name).name))];
    if (!turn.actor.storyteller) {
      const { pools, priesthood } = casterOf(world, id);
      if (pools.length > 0 || priesthood) refuse("forbidden", "From here on, the Storyteller hands out advancement.");
      if (!optionsOf(world.settings).playersPresets.includes(preset))
        refuse("forbidden", `Only the Storyteller can make a ${preset}.`);
      const most = presets[preset].schools;
      if (schools.length > most) refuse("limit", `A ${preset} begins with at most ${counted(most, "school")}.`);
    }
    checkCanLearn(world, character);
    becomeMage(turn, id, preset, schools);
    tellOfChange(turn, character, `is a ${preset} of ${listed(schools)}`);
  },
});

const addSchool = command({
  type: "anaams.add-school",
  summary: "Makes a mage proficient in another school, at Magic Use − 2 and with a pool of 1.",
  by: "storyteller",
  fields: { character: field.id, school: field.name },
  decide({ character: id, school }, turn) {
    const character = turn.played(id);
    const { name } = schoolCalled(turn.world, school);
    const caster = casterOf(turn.world, id);
    if (!named(caster.proficiencies, MAGIC_USE)) refuse("unproficient", `Make ${character.name} a mage first.`);
    if (poolOf(caster, name)) refuse("taken", `${character.name} is proficient in ${name} already.`);
    learnSchool(turn, id, name);
    tellOfChange(turn, character, `is now proficient in ${name}`);
  },
});

const advance = command({
  type: "anaams.set-proficiency",
  summary:
    "Sets or adds any proficiency. With a parent, `value` is its distance from the parent's score, which it follows.",
  by: "storyteller",
  fields: { character: field.id, name: field.name, value: score, parent: field.name.nullish() },
  decide({ character: id, name: typed, value, parent: wanted }, turn) {
    const character = turn.played(id);
    const tree = casterOf(turn.world, id).proficiencies;
    const old = named(tree, typed);
    const name = old?.name ?? typed;
    const above = lineage(tree, wanted === undefined ? old?.parent : (wanted ?? undefined));
    if (wanted && above.length === 0) refuse("not-found", `${character.name} has no proficiency called “${wanted}”.`);
    if (old && above.includes(old)) refuse("invalid", `${name} cannot be derived from itself.`);
    setProficiency(turn, id, { name, parent: above[0]?.name, value });
    const now = scoreOf(casterOf(turn.world, id).proficiencies, name);
    tellOfChange(turn, character, `has ${name} ${now}${old ? ` (was ${scoreOf(tree, name)})` : ""}`);
  },
});

const unlearn = command({
  type: "anaams.remove-proficiency",
  summary: "Takes a proficiency away, with all that is derived from it and the pools of any schools among them.",
  by: "storyteller",
  fields: { character: field.id, name: field.name },
  decide({ character: id, name }, turn) {
    const character = turn.played(id);
    const caster = casterOf(turn.world, id);
    const gone =
      named(caster.proficiencies, name) ??
      refuse("not-found", `${character.name} has no proficiency called “${name}”.`);
    const proficiencies = caster.proficiencies.filter(
      (each) => !lineage(caster.proficiencies, each.name).includes(gone),
    );
    change(turn, id, {
      proficiencies,
      pools: caster.pools.filter((pool) => named(proficiencies, proficiencyIn(pool.name))),
    });
    tellOfChange(turn, character, `no longer has ${gone.name}`);
  },
});

const changePool = command({
  type: "anaams.set-pool",
  summary: "Sets a pool's capacity, the manna in it, or both.",
  by: "storyteller",
  fields: {
    character: field.id,
    school: field.name,
    capacity: nells.optional(),
    manna: field.whole(0, MOST_NELLS).optional(),
  },
  decide({ character: id, school, manna, ...wanted }, turn) {
    const character = turn.played(id);
    const pool = poolCalled(turn.world, character, school);
    const { capacity = pool.capacity } = wanted;
    const held = Math.min(manna === undefined ? pool.held : manna * NELL, capacity * NELL);
    setPool(turn, id, { ...pool, capacity, held });
    tellOfChange(turn, character, `has ${Math.floor(held / NELL)} of ${counted(capacity, "nell")} of ${pool.name}`);
  },
});

const setLand = command({
  type: "anaams.set-land",
  summary: "Sets how manna flows in this scene: a land of the library by its name, or one written out.",
  by: "storyteller",
  fields: { land: z.union([field.name, z.looseObject({})]) },
  decide({ land: given }, turn) {
    const { content, scene } = turn.world;
    const land =
      typeof given === "string"
        ? (named(content.lands, given) ?? refuse("not-found", `There is no land called “${given}”.`))
        : checked(landSchema, given, "the land");
    const flows = land.flows.map((flow) => ({ ...flow, school: schoolCalled(turn.world, flow.school).name }));
    turn.record({ type: "land-set", scene, land: { ...land, flows } });
    turn.tell({ style: "notice", icon: "magic", title: `The manna here: ${land.name}`, rule: "anaams-manna" });
  },
});

export const advancementCommands = [makeMage, addSchool, advance, unlearn, changePool, setLand];
