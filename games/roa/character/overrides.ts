import { z } from "zod";
import { nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { capitalise, named, phrase, sameName, secret } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { tally } from "../../../src/kit/tally.ts";
import { rating } from "../content-schema.ts";
import { librarySpell } from "../creation/outfit.ts";
import { experienceText } from "../downtime/accrual.ts";
import type { SheetChange } from "../events.ts";
import { reviewWound } from "../health/falling.ts";
import { damageOutcome, inflict, offSheet } from "../health/wounds.ts";
import { spellSchema } from "../magic/spell.ts";
import { teach } from "../magic/study/learning.ts";
import { scorch } from "../powers/regeneration.ts";
import { checkNotSocial } from "../rolls/checks.ts";
import { award } from "../rolls/learning.ts";
import { abilities } from "../rules/abilities.ts";
import { EACH_DRAINING } from "../rules/combat.ts";
import { damageOf } from "../rules/damage.ts";
import { type Magic, magics } from "../rules/magic.ts";
import { trainable, type Trainable } from "../rules/training.ts";
import { MOST_SKILLS, type RoaCharacter } from "../sheet.ts";
import { command, type Turn } from "../types.ts";
import { armorOf } from "./gear.ts";
import { fullHealth, health } from "./health.ts";
import { fullLuck, luckLeft } from "./luck.ts";
import { asKnown, fullMana, mana } from "./magic.ts";
import { ratedAt, ratingOf, skillOf } from "./skills.ts";

/** Done in plain sight. Of a foe the players learn only that something was changed. */
export function tellOfOverride(turn: Turn, character: RoaCharacter, what: string): void {
  const detail = secret(`: ${what}`, "", whoKnowsSheet(character));
  const title = phrase`The Storyteller changed ${character.name}’s sheet${detail}`;
  turn.tell({ style: "notice", icon: "pen", audience: whoSees(character), title, rule: "last-word" });
}

const advantages = trainable.map((ability) => `${ability}-advantage` as const);

const numbers = [
  ...abilities,
  ...advantages,
  "intelligence",
  "health",
  "full-health",
  "armor",
  "wizard-mana",
  "priest-mana",
  "bard-mana",
  "luck",
] as const;

interface Dial {
  readonly now: number;
  readonly least: number;
  readonly most: number;
  readonly to: (value: number) => SheetChange;
}

function dialOf(character: RoaCharacter, number: (typeof numbers)[number]): Dial {
  const { sheet } = character;
  const set = (fields: (SheetChange & { type: "set" })["fields"]): SheetChange => ({ type: "set", fields });
  const manaDial = (magic: Magic): Dial => ({
    now: mana(sheet, magic),
    least: 0,
    most: 100_000,
    to: (value) => ({ type: "mana-spent", magic, total: fullMana(sheet, magic) - value }),
  });
  const full = fullHealth(sheet);
  switch (number) {
    case "health":
      return { now: health(sheet), least: -full, most: full, to: (value) => ({ type: "damage", total: full - value }) };
    case "full-health":
      return {
        now: full,
        least: 1,
        most: 100_000,
        to: (value) => set({ fullHealth: value + EACH_DRAINING.health * (sheet.drained ?? 0) }),
      };
    case "armor":
      return { now: sheet.armor, least: -100, most: 100, to: (value) => set({ armor: value }) };
    case "intelligence":
      return { now: sheet.intelligence, least: 1, most: 100, to: (value) => set({ intelligence: value }) };
    case "luck": {
      const most = fullLuck(character);
      return { now: luckLeft(character), least: 0, most, to: (value) => set({ luckSpent: most - value }) };
    }
    case "strength-advantage":
    case "dexterity-advantage":
    case "constitution-advantage": {
      const ability = number.replace("-advantage", "") as Trainable;
      return {
        now: sheet.genetic[ability],
        least: -10,
        most: 85,
        to: (value) => set({ genetic: { ...sheet.genetic, [ability]: value } }),
      };
    }
    case "wizard-mana":
      return manaDial("wizard");
    case "priest-mana":
      return manaDial("priest");
    case "bard-mana":
      return manaDial("bard");
    default:
      return {
        now: sheet.abilities[number],
        least: 1,
        most: 100,
        to: (value) => set({ abilities: { ...sheet.abilities, [number]: value } }),
      };
  }
}

const setNumber = command({
  type: "roa.set-number",
  summary: "Overrides one number on a sheet. `armor` is the character's own, apart from anything worn.",
  by: "storyteller",
  fields: { character: field.id, number: z.enum(numbers), value: field.whole(-1_000_000, 1_000_000) },
  decide({ character: id, number, value }, turn) {
    const character = turn.seen(id);
    const { now, least, most, to } = dialOf(character, number);
    const label = capitalise(number.replace("-", " "));
    if (value < least || value > most)
      refuse("invalid", `${label} must be from ${least} to ${most.toLocaleString("en")}.`);
    if (value === now) return;
    turn.change(id, to(value));
    reviewWound(turn, id, "correction");
    tellOfOverride(turn, character, `${label} ${now} → ${value}`);
  },
});

const setSkill = command({
  type: "roa.set-skill",
  summary: "Overrides a skill's rating, or adds the skill. A `rating` of `null` takes it off the sheet.",
  by: "storyteller",
  fields: { character: field.id, skill: field.name, rating: rating.nullable() },
  decide({ character: id, skill: name, rating }, turn) {
    const character = turn.seen(id);
    const { sheet } = character;
    const skill = skillOf(sheet, name, turn.world.content);
    const isNew = !sheet.skills.includes(skill);
    if (rating === null) {
      if (isNew) refuse("not-found", `${character.name} has no skill called “${name}”.`);
      turn.change(id, { type: "skill-removed", name: skill.name });
      tellOfOverride(turn, character, `${skill.name} is gone`);
      return;
    }
    if (isNew) checkNotSocial(turn.world, character, name);
    if (isNew && sheet.skills.length >= MOST_SKILLS) refuse("limit", `A character has at most ${MOST_SKILLS} skills.`);
    turn.change(id, { type: "skill-set", skill: ratedAt(sheet, skill, rating) });
    tellOfOverride(turn, character, `${skill.name} ${ratingOf(sheet, skill).total}% → ${rating}%`);
  },
});

const giveExperience = command({
  type: "roa.award-experience",
  summary: "Awards experience in a skill, for whatever the table has not counted by itself.",
  by: "storyteller",
  fields: { character: field.id, skill: field.name, experience: field.whole(1, 100_000) },
  decide({ character: id, skill, experience }, turn) {
    const character = turn.seen(id);
    checkNotSocial(turn.world, character, skill);
    const { name } = skillOf(character.sheet, skill, turn.world.content);
    const { earned, notes } = award(turn, id, name, experience);
    const title = `${character.name} earns ${experienceText(earned)} experience in ${name}`;
    turn.tell({ style: "notice", icon: "pen", audience: whoKnowsSheet(character), title, notes });
  },
});

const setTechnique = command({
  type: "roa.set-technique",
  summary: "Says that a character knows a technique, such as a secret of the forge, or no longer does.",
  by: "storyteller",
  fields: { character: field.id, name: field.name, known: z.boolean().default(true) },
  decide({ character: id, name, known }, turn) {
    const character = turn.seen(id);
    const others = character.sheet.techniques.filter((each) => !sameName(each, name));
    if (others.length >= MOST_SKILLS) refuse("limit", `A character has at most ${MOST_SKILLS} techniques.`);
    turn.change(id, { type: "set", fields: { techniques: known ? [...others, name] : others } });
    tellOfOverride(turn, character, `${known ? "learns" : "forgets"} ${name}`);
  },
});

const teachSpell = command({
  type: "roa.teach-spell",
  summary: "Teaches a spell, with its experience: the name of one in the library, or a whole spell.",
  by: "storyteller",
  fields: { character: field.id, spell: z.union([field.name, spellSchema]), magic: z.enum(magics).optional() },
  decide({ character: id, spell: wanted, magic }, turn) {
    const character = turn.seen(id);
    const spell = typeof wanted === "string" ? librarySpell(turn.world.content, wanted) : wanted;
    const known = magic ? { ...spell, magic } : asKnown(character.sheet, spell);
    teach(turn, character, known);
    tellOfOverride(turn, character, `learns ${spell.name}`);
  },
});

const forgetSpell = command({
  type: "roa.forget-spell",
  summary: "Takes a spell off a sheet.",
  by: "storyteller",
  fields: { character: field.id, spell: field.name },
  decide({ character: id, spell }, turn) {
    const character = turn.seen(id);
    const { name } =
      named(character.sheet.spells, spell) ??
      refuse("not-found", `${character.name} knows no spell called “${spell}”.`);
    turn.change(id, { type: "spell-forgotten", name });
    tellOfOverride(turn, character, `forgets ${name}`);
  },
});

const harm = command({
  type: "roa.harm",
  summary:
    "Deals damage that no attack stands behind, such as a fall or a trap. `damage` is dice or a number. A `cause` such as Fire stops regeneration.",
  by: "storyteller",
  fields: {
    character: field.id,
    damage: field.notation,
    armor: z.boolean().default(true),
    cause: field.name.default("Harm"),
  },
  decide({ character: id, damage: notation, armor, cause }, turn) {
    const target = turn.seen(id);
    const audience = whoSees(target);
    const rolled = turn.roll({ purpose: cause, notation, audience });
    const force = tally([{ label: cause, value: rolled.total }]);
    const damage = damageOf({ force, armor: armor ? offSheet(target, armorOf(target)) : [], greatFeat: false });
    const outcome = damageOutcome(target, damage);
    turn.tell({
      audience,
      icon: "harm",
      title: phrase`${nameOf(target)}: ${cause}`,
      rolls: rolled.faces.length > 0 ? [{ who: cause, rolled }] : [],
      outcomes: [outcome],
      notes: [...inflict(turn, outcome), ...scorch(turn, id, cause.split(" "), outcome.amount)],
      rule: "damage",
    });
  },
});

export const overrideCommands = [setNumber, setSkill, giveExperience, setTechnique, teachSpell, forgetSpell, harm];
