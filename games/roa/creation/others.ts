import { z } from "zod";
import type { WrittenCharacter } from "../../../src/kit/adventuring.ts";
import type { Band } from "../../../src/kit/character.ts";
import { checked } from "../../../src/kit/checked.ts";
import * as field from "../../../src/kit/fields.ts";
import { looselyNamed, named, sameName } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { asKnown } from "../character/magic.ts";
import { FIGHTING, ratedAt, untrained } from "../character/skills.ts";
import { type Content, type Creature, creatureSchema } from "../content-schema.ts";
import { averageAbilities } from "../rules/abilities.ts";
import { blankSheet } from "../sheet.ts";
import { command, type Turn } from "../types.ts";
import { type Arrival, libraryPower, libraryProfession, librarySpell, outfit, wares } from "./outfit.ts";
import { rollLife } from "./random.ts";

/** For an archer whose gear lists nothing to shoot. */
const QUIVERFUL = 12;

function arrivalOf(content: Content, creature: Creature): Arrival {
  const { name, skill, armor, health, attacks, abilities, skills, gear, purse, text, tactics } = creature;
  const blank = blankSheet({ ...averageAbilities, ...abilities });
  const fighting = ratedAt(blank, { name: FIGHTING, experience: 0, learning: 1, adjustment: 0, combat: true }, skill);
  const others = Object.entries(skills).map(([each, rating]) => ratedAt(blank, untrained(each, content), rating));
  const library = wares(content);
  const weapons = attacks.map(({ name, damage }) => {
    const ware = named(library, name);
    const natural = { skill: FIGHTING, use: "melee", hands: 1, metal: false } as const;
    const weapon = ware?.traits.weapon?.use === "thrown" ? undefined : ware?.traits.weapon;
    const loot = weapon ? { price: ware?.price } : { fixed: true as const };
    return { name, quantity: 1, ready: true, ...loot, traits: { weapon: { ...(weapon ?? natural), damage } } };
  });
  const ammunition = weapons.flatMap(({ traits }) => ("ammunition" in traits.weapon && traits.weapon.ammunition) || []);
  const lacking = ammunition.filter((missile) => !Object.keys(gear).some((each) => sameName(each, missile)));
  const kit = outfit(content, { ...Object.fromEntries(lacking.map((missile) => [missile, QUIVERFUL])), ...gear });
  // An archer whose quiver is empty draws whatever else they carry.
  const sidearm =
    weapons.every(({ traits }) => traits.weapon.use === "bow") &&
    weapons.length > 0 &&
    kit.find(({ traits }) => traits.weapon?.use.startsWith("melee"));
  const sheet = { ...blank, monster: true, unnamed: true, fullHealth: health, armor, skills: [fighting, ...others] };
  const spells = creature.spells.map((spell) => asKnown(sheet, librarySpell(content, spell)));
  const { size, speed, senses, swims, morale } = creature;
  const powers = [
    ...(creature.powers ?? []).map((power) => libraryPower(content, power)),
    ...(creature.ownPowers ?? []),
  ];
  const nature = { build: { size, speed, senses, swims, morale }, ...(powers.length > 0 && { powers }) };
  return {
    name,
    calling: "",
    notes: [text, tactics && `**Tactics.** ${tactics}`].filter(Boolean).join("\n\n"),
    purse,
    // Its armor rating already counts whatever it wears.
    belongings: [...weapons, ...kit.map((thing) => ({ ...thing, ready: thing === sidearm }))],
    sheet: { ...sheet, ...nature, spells, magicDefense: creature.magicDefense },
  };
}

export const summonedFrom = (content: Content, figures: z.input<typeof creatureSchema>): Arrival => {
  const { belongings, ...arrival } = arrivalOf(content, creatureSchema.parse({ morale: 100, ...figures }));
  return { ...arrival, belongings: belongings.map((thing) => ({ ...thing, fixed: true })) };
};

const { text, tactics, haunts, ...figures } = creatureSchema.shape;

const bringCreatures = command({
  type: "roa.bring-creatures",
  summary: "Brings `count` of a typed creature into the scene, `hidden` of them unseen by the players.",
  by: "storyteller",
  fields: { ...figures, notes: field.prose.default(""), ...field.band },
  decide({ notes, count, hidden, side, ...creature }, turn) {
    turn.bringIn(arrivalOf(turn.world.content, { ...creature, text: notes, tactics: "", haunts: [] }), {
      count,
      hidden,
      side,
    });
  },
});

/** Someone with a name of their own bleeds, heals and learns as the party does. */
const called = (arrival: Arrival, name: string | undefined): Arrival =>
  name === undefined
    ? { ...arrival, sheet: { ...arrival.sheet, unnamed: true } }
    : { ...arrival, name, calling: arrival.name, sheet: { ...arrival.sheet, unnamed: false } };

export function foeFrom(content: Content, { name, kind, entry }: WrittenCharacter): Arrival | undefined {
  if (entry) return called(arrivalOf(content, { ...checked(creatureSchema, entry, name), name }), undefined);
  const creature = looselyNamed(content.creatures, kind ?? name);
  return creature && called(arrivalOf(content, creature), kind === undefined ? undefined : name);
}

const fromBestiary = command({
  type: "roa.bring-from-bestiary",
  summary: "Brings one of the library's creatures into the scene. With a `name`, it is somebody.",
  by: "storyteller",
  fields: { creature: field.name, name: field.name.optional(), ...field.band },
  decide({ creature: wanted, name, ...band }, turn) {
    const { content } = turn.world;
    const creature =
      looselyNamed(content.creatures, wanted) ?? refuse("not-found", `The library has no creature called “${wanted}”.`);
    turn.bringIn(called(arrivalOf(content, creature), name), band);
  },
});

const bringPerson = command({
  type: "roa.bring-person",
  summary: "Rolls up someone of a profession and an age, in secret, and brings them into the scene. A `hero` has luck.",
  by: "storyteller",
  fields: {
    profession: field.name,
    name: field.name.optional(),
    age: field.whole(13, 200).default(25),
    hero: z.boolean().default(false),
    ...field.band,
  },
  decide({ profession: trade, name, age, hero, ...band }, turn) {
    const profession = libraryProfession(turn.world.content, trade);
    const { arrival } = rollLife(turn, profession, { from: age, to: age }, "storyteller");
    turn.bringIn(called({ ...arrival, name: profession.name, sheet: { ...arrival.sheet, hero } }, name), band);
  },
});

/** The weaker a creature, the more often it is met, and in the greater numbers. */
export function encounter(turn: Turn, terrain: string): void {
  const { content } = turn.world;
  const roll = (purpose: string, sides: number) =>
    turn.roll({ purpose, notation: `1D${sides}`, audience: "storyteller" }).total;
  const plenty = ({ health, skill }: Creature) => (health * skill <= 400 ? 6 : health * skill <= 1000 ? 3 : 1);
  const lots = content.creatures
    .filter((creature) => creature.haunts.some((haunt) => haunt === terrain))
    .flatMap((creature) => Array.from({ length: plenty(creature) }, () => creature));
  const creature = lots.length > 0 ? lots[roll("What is met", lots.length) - 1] : undefined;
  if (!creature) return;
  const count = plenty(creature) > 1 ? roll("How many are met", plenty(creature)) : 1;
  const band: Band = { count, hidden: count, side: "foe" };
  turn.bringIn(arrivalOf(content, creature), band);
}

export const otherCommands = [bringCreatures, fromBestiary, bringPerson];
