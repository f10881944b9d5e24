import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { moneyText } from "../../../src/kit/money.ts";
import { listed, named } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { asKnown } from "../character/magic.ts";
import { ratedAt, untrained } from "../character/skills.ts";
import { type Draft, draftSchema } from "../content-schema.ts";
import { faithIn } from "../magic/faith.ts";
import { checkNotSocial } from "../rolls/checks.ts";
import { blankSheet, MOST_SKILLS, type Skill } from "../sheet.ts";
import { command, type Turn } from "../types.ts";
import { ageAfter, skillsFromLife, skillsFromMonths, stageSchema, whyNotLife, whyNotMonths } from "./life.ts";
import { type Limits, limitsOf, type Method, methods, whyNotAbilities, whyNotSpells } from "./limits.ts";
import { libraryProfession, librarySpell, outfit, purseAfter } from "./outfit.ts";
import { rollLife } from "./random.ts";

/** The Storyteller's own characters are held to none. */
function limitsOn(turn: Turn, method: Method): Limits {
  const limits = limitsOf(turn.world.settings);
  if (turn.actor.storyteller) return { ...limits, oldest: Infinity, abilityPoints: Infinity };
  if (limits.methods.includes(method)) return limits;
  return refuse("method-off", `The Storyteller has turned off “${methods[method].name}” for new characters.`);
}

function join(turn: Turn, draft: Omit<Draft, "skills">, skills: readonly Skill[], beginner: boolean): void {
  const { content } = turn.world;
  const { name, calling, notes, age, purse, gear } = draft;
  if (Math.max(skills.length, Object.keys(gear).length) > MOST_SKILLS) {
    refuse("limit", `A character has at most ${MOST_SKILLS} skills, and as many kinds of gear.`);
  }
  for (const skill of skills) checkNotSocial(turn.world, { side: "party" }, skill.name);
  const trained = { ...blankSheet(draft.abilities), hero: true, skills };
  const spells = [...new Set(draft.spells.map((spell) => librarySpell(content, spell)))].map((spell) =>
    asKnown(trained, spell),
  );
  const faith = draft.deity === undefined ? undefined : faithIn(content, draft.deity);
  const belongings = outfit(content, gear);
  const inUse = belongings.flatMap(({ ready, traits }) => (ready ? [traits] : []));
  const wards = inUse.flatMap(({ powers = [] }) =>
    powers.flatMap((power) => (power.kind === "always-on" && power.to === "armor" ? [power.value] : [])),
  );
  const worn = (inUse.find(({ armor }) => armor)?.armor?.rating ?? 0) + Math.max(0, ...wards) + Math.min(0, ...wards);
  const body = { armor: (draft.armor ?? worn) - worn, ...(draft.health !== undefined && { fullHealth: draft.health }) };
  const sheet = { ...trained, ...body, spells, faith, awakened: spells.length > 0 };
  if (beginner && !turn.actor.storyteller) refuseIf(whyNotSpells(sheet, spells));
  turn.joinParty({ name, calling, notes, age, purse, belongings, sheet });
}

function joinAsWritten(turn: Turn, draft: Draft): void {
  const blank = blankSheet(draft.abilities);
  const skills = Object.entries(draft.skills).map(([name, rating]) =>
    ratedAt(blank, untrained(name, turn.world.content), rating),
  );
  const twice = skills.find((skill) => named(skills, skill.name) !== skill);
  if (twice) refuse("invalid", `${twice.name} is listed twice.`);
  join(turn, draft, skills, false);
}

const pick = command({
  type: "roa.pick-character",
  summary: "Brings one of the library's ready-made characters into the party.",
  by: "player",
  fields: { name: field.name },
  decide({ name }, turn) {
    limitsOn(turn, "ready-made");
    const draft = named(turn.world.content.characters, name);
    joinAsWritten(turn, draft ?? refuse("not-found", `There is no ready-made character called “${name}”.`));
  },
});

const type = command({
  type: "roa.create-character",
  summary: "Brings a typed character into the party. `skills` gives each finished rating, and `gear` how many of each.",
  by: "player",
  fields: draftSchema.shape,
  decide(draft, turn) {
    limitsOn(turn, "typed");
    joinAsWritten(turn, draft);
  },
});

const { name, notes, abilities, spells, gear } = draftSchema.shape;
const beginner = { name, notes, abilities, spells, profession: field.name };

/** The profession gives the calling, the purse and the kit, and its master the spells to choose from. */
function startIn(turn: Turn, called: string, spells: readonly string[]) {
  const profession = libraryProfession(turn.world.content, called);
  const taught = profession.spells.map((name) => ({ name }));
  const unknown = turn.actor.storyteller || taught.length === 0 ? [] : spells.filter((spell) => !named(taught, spell));
  if (unknown.length > 0)
    refuse("unknown-spell", `A ${profession.name.toLowerCase()}’s master cannot teach ${listed(unknown, "or")}.`);
  return { calling: profession.name, purse: profession.purse, gear: profession.gear };
}

const live = command({
  type: "roa.live-character",
  summary:
    "Makes a character from the story of their `life`. They have the profession's kit, or `gear` that is paid for with that kit and the purse.",
  by: "player",
  fields: { ...beginner, life: z.array(stageSchema).min(1).max(30), gear: gear.unwrap().optional() },
  decide({ life, profession, gear, ...draft }, turn) {
    const limits = limitsOn(turn, "life");
    refuseIf(whyNotAbilities(draft.abilities, limits) ?? whyNotLife(life, limits.oldest));
    const start = startIn(turn, profession, draft.spells);
    const purse = gear && !turn.actor.storyteller ? purseAfter(turn.world.content, start, gear) : start.purse;
    if (purse < 0)
      refuse(
        "short-of-money",
        `That gear costs ${moneyText(-purse)} more than the profession’s kit and purse come to.`,
      );
    const whole = { ...draft, ...start, purse, gear: gear ?? start.gear, age: ageAfter(life) };
    join(turn, whole, skillsFromLife(turn.world.content, life), true);
  },
});

const buy = command({
  type: "roa.buy-character",
  summary: "Makes a character by point-buy: `months` of training in each skill, twelve for each year of `age` past 12.",
  by: "player",
  fields: { ...beginner, age: field.whole(13, 1000), months: z.record(field.name, field.whole(0, 12_000)) },
  decide({ months, profession, ...draft }, turn) {
    const limits = limitsOn(turn, "point-buy");
    refuseIf(whyNotAbilities(draft.abilities, limits));
    if (draft.age > limits.oldest) refuse("too-old", `In this campaign a new character is at most ${limits.oldest}.`);
    refuseIf(whyNotMonths(months, draft.age));
    join(
      turn,
      { ...draft, ...startIn(turn, profession, draft.spells) },
      skillsFromMonths(turn.world.content, months),
      true,
    );
  },
});

const roll = command({
  type: "roa.roll-character",
  summary: "Rolls a character's abilities, age and life in a profession, in plain sight.",
  by: "player",
  fields: { name, notes, profession: field.name },
  decide({ name, notes, profession }, turn) {
    limitsOn(turn, "random");
    const ages = { to: limitsOf(turn.world.settings).oldest };
    const { arrival, rolls } = rollLife(turn, libraryProfession(turn.world.content, profession), ages, "everyone");
    turn.tell({ icon: "dice", title: `${name} is rolled up`, rolls, rule: "new-characters" });
    turn.joinParty({ ...arrival, name, notes, sheet: { ...arrival.sheet, hero: true } });
  },
});

export const creationCommands = [pick, type, live, buy, roll];
