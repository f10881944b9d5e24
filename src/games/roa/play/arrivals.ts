import { z } from "zod";
import type { Newcomer } from "../../../kernel/character.ts";
import * as field from "../../../kernel/fields.ts";
import { named } from "../../../kernel/phrase.ts";
import { refuse } from "../../../kernel/refusal.ts";
import { displacedBy, handsFor } from "../character/gear.ts";
import { FIGHTING, ratedAt, untrained } from "../character/skills.ts";
import { abilityScore, draftSchema, rating, type Content, type Draft, type Spell } from "../content.ts";
import { abilities, averageAbilities } from "../rules/abilities.ts";
import { blankSheet, type Sheet, type Traits } from "../sheet.ts";
import { command, type Turn } from "../terms.ts";
import { checkNotSocial } from "./checks.ts";

export const MOST_SKILLS = 200;

type Arrival = Newcomer<Sheet, Traits>;

export const librarySpell = (content: Content, name: string): Spell =>
  named(content.spells, name) ?? refuse("unknown-spell", `The library has no spell called “${name}”.`);

/** Armor is worn, and the first things listed that fit two hands are held. */
function outfit(content: Content, gear: Draft["gear"]): Arrival["belongings"] {
  const belongings: Arrival["belongings"][number][] = [];
  for (const [typed, quantity] of Object.entries(gear)) {
    const { name, price, text, ...traits }: Content["gear"][number] = named(content.gear, typed) ?? { name: typed, price: 0, text: "" };
    const usable = traits.armor !== undefined || (handsFor(traits) > 0 && traits.weapon?.use !== "thrown");
    const item = { name, quantity, ready: false, traits };
    belongings.push({ ...item, ready: usable && displacedBy(belongings, item).length === 0 });
  }
  return belongings;
}

function join(turn: Turn, { name, calling, notes, abilities, skills, gear, spells }: Draft): void {
  const { content } = turn.world;
  const ratings = Object.entries(skills);
  if (Math.max(ratings.length, Object.keys(gear).length) > MOST_SKILLS) {
    refuse("limit", `A character has at most ${MOST_SKILLS} skills, and as many kinds of gear.`);
  }
  const blank = blankSheet(abilities);
  const trained = ratings.map(([skill, value]) => {
    checkNotSocial(turn.world, { side: "party" }, skill);
    return ratedAt(blank, untrained(skill, content), value);
  });
  const twice = trained.find((skill) => named(trained, skill.name) !== skill);
  if (twice) refuse("invalid", `${twice.name} is listed twice.`);
  const known = [...new Set(spells.map((spell) => librarySpell(content, spell)))];
  const sheet = { ...blank, skills: trained, spells: known };
  turn.joinParty({ name, calling, notes, belongings: outfit(content, gear), sheet });
}

const pick = command({
  type: "roa.pick-character",
  summary: "Brings one of the library's ready-made characters into the party.",
  by: "player",
  fields: { name: field.name },
  decide({ name }, turn) {
    const draft = named(turn.world.content.characters, name);
    join(turn, draft ?? refuse("not-found", `There is no ready-made character called “${name}”.`));
  },
});

const create = command({
  type: "roa.create-character",
  summary: "Brings a typed character into the party. `skills` gives each finished rating, and `gear` how many of each.",
  by: "player",
  fields: draftSchema.shape,
  decide: (draft, turn) => join(turn, draft),
});

const bringCreatures = command({
  type: "roa.bring-creatures",
  summary: "Brings `count` of a creature into the scene, `hidden` of them unseen by the players.",
  by: "storyteller",
  fields: {
    name: field.name,
    skill: rating,
    armor: field.whole(-100, 100),
    health: field.whole(1, 100_000),
    attacks: z.array(z.strictObject({ name: field.name, damage: field.notation })).max(20),
    abilities: z.partialRecord(z.enum(abilities), abilityScore).default({}),
    notes: field.prose.default(""),
    count: field.whole(1, 100).default(1),
    hidden: field.whole(0, 100).default(0),
  },
  decide({ name, skill, armor, health, attacks, abilities, notes, count, hidden }, turn) {
    if (hidden > count) refuse("invalid", `Only ${count} are coming, so ${hidden} cannot be hidden.`);
    const blank = blankSheet({ ...averageAbilities, ...abilities });
    const fighting = ratedAt(blank, { name: FIGHTING, experience: 0, learning: 1, adjustment: 0 }, skill);
    const belongings = attacks.map(({ name, damage }) => {
      const metal = named(turn.world.content.gear, name)?.weapon?.metal ?? false;
      const weapon = { skill: FIGHTING, damage, use: "melee", hands: 1, metal } as const;
      return { name, quantity: 1, ready: true, traits: { weapon } };
    });
    const sheet = { ...blank, monster: true, fullHealth: health, armor, skills: [fighting] };
    turn.bringFoes({ name, calling: "", notes, belongings, sheet }, count - hidden, hidden);
  },
});

export const arrivalCommands = [pick, create, bringCreatures];
