import { z } from "zod";
import type { Audience } from "../../../src/kit/audience.ts";
import type { Note } from "../../../src/kit/card.ts";
import { nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { capitalise, joinPhrases, named, phrase } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import type { Ask } from "../../../src/kit/rolls.ts";
import { plus, tally, type Tally } from "../../../src/kit/tally.ts";
import { isDead, isDown } from "../character/health.ts";
import { whyNotAct } from "../character/magic.ts";
import { skillChance, skillOf } from "../character/skills.ts";
import { fumbleOffers } from "../combat/fumbles.ts";
import { abilities, type Ability, checkDice } from "../rules/abilities.ts";
import { difficultyOf } from "../rules/difficulty.ts";
import { opponentExperience, taskExperience } from "../rules/experience.ts";
import { outcomeOf, succeeds, winners } from "../rules/skill-roll.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Action, Check } from "../state.ts";
import { characterIn, command, type Landing, type Turn, type World } from "../types.ts";
import { attempt, badgeFor, checkLines, linesFor, lostContest, rareBadge, type Try } from "./attempts.ts";
import { award } from "./learning.ts";
import { withLuck } from "./luck.ts";

const adjustment = field.whole(-200, 200).default(0);
const trait = { skill: field.name.optional(), ability: z.enum(abilities).optional() };

export function checkNotSocial(world: World, character: Pick<RoaCharacter, "side">, skill: string): void {
  const kind = named(world.content.skills, skill);
  if (kind?.social && character.side === "party" && !optionsOf(world.settings).socialSkills) {
    refuse("social-skill", `${kind.name} is a social skill, and in this campaign the players do their own talking.`);
  }
}

function traitOf(world: World, character: RoaCharacter, skill?: string, ability?: Ability): Check["trait"] {
  // The body of someone who is down can still be put to the test, as by poison.
  if (isDead(character) || (isDown(character) && ability === undefined)) refuseIf(whyNotAct(character));
  if (ability !== undefined && skill === undefined) return { ability };
  if (skill === undefined || ability !== undefined) refuse("invalid", "Name either a skill or an ability to roll.");
  checkNotSocial(world, character, skill);
  return { skill: skillOf(character.sheet, skill, world.content).name };
}

const traitName = ({ trait }: Check) => ("skill" in trait ? trait.skill : capitalise(trait.ability));

function beginCheck(turn: Turn, check: Check, heard: Audience, reason: string, tapped: boolean): void {
  const roller = characterIn(turn.world, check.character);
  const audience = roller.hidden ? whoSees(roller) : heard;
  const title = reason === "" ? `Roll ${traitName(check)}` : reason;
  turn.begin(
    { type: "check", check, audience, reason },
    { title, audience, characters: [roller.id], tapped: tapped ? roller.id : undefined, withdrawable: true },
  );
}

const roll = command({
  type: "roa.roll",
  summary: "Rolls a character's `skill` or `ability`. A positive `adjustment` makes either easier.",
  by: "player",
  fields: {
    character: field.id,
    ...trait,
    adjustment,
    audience: z.enum(["everyone", "storyteller"]).default("everyone"),
  },
  decide({ character, skill, ability, adjustment, audience }, turn) {
    const trait = traitOf(turn.world, turn.able(character, "mind"), skill, ability);
    const heard = audience === "everyone" ? audience : { seats: [turn.actor.seat] };
    beginCheck(turn, { character, trait, adjustment, secretAdjustment: 0, dangerous: false }, heard, "", true);
  },
});

const askRoll = command({
  type: "roa.ask-roll",
  summary:
    "Asks characters for rolls, each alone or as a `contest`. A `secret` one is unseen, and a `dangerous` one earns experience.",
  by: "storyteller",
  fields: {
    rolls: z
      .array(z.strictObject({ character: field.id, ...trait, adjustment, secretAdjustment: adjustment }))
      .min(1)
      .max(200),
    contest: z.boolean().default(false),
    secret: z.boolean().default(false),
    dangerous: z.boolean().default(false),
    reason: field.line(200).default(""),
  },
  decide({ rolls, contest, secret, dangerous, reason }, turn) {
    const checks = rolls.map(({ skill, ability, ...rest }) => ({
      ...rest,
      dangerous,
      trait: traitOf(turn.world, turn.seen(rest.character), skill, ability),
    }));
    const characters = checks.map(({ character }) => character);
    if (new Set(characters).size < characters.length) refuse("invalid", "Each character can be asked only once.");
    const unseen = characters.every((id) => turn.seen(id).hidden);
    const audience = secret || unseen ? "storyteller" : "everyone";
    if (!contest) {
      checks.forEach((check) => beginCheck(turn, check, audience, reason, false));
      return;
    }

    if (checks.length < 2) refuse("invalid", "A contest needs at least two contestants.");
    if (checks.some(({ trait }) => "ability" in trait))
      refuse("invalid", "A contest is between skills, not abilities.");
    const title = reason === "" ? "A contest" : reason;
    turn.begin({ type: "contest", checks, audience, reason }, { title, audience, characters, withdrawable: true });
  },
});

export const checkCommands = [roll, askRoll];

function neededFor(world: World, { character, trait, adjustment, secretAdjustment }: Check): Tally {
  const roller = characterIn(world, character);
  const [base, label] =
    "skill" in trait
      ? [skillChance(roller, skillOf(roller.sheet, trait.skill, world.content)), difficultyOf(adjustment)]
      : [
          tally([{ label: capitalise(trait.ability), value: roller.sheet.abilities[trait.ability] }]),
          adjustment < 0 ? "Harder" : "Easier",
        ];
  return plus(
    base,
    { label, value: adjustment },
    { label: "Secret adjustment", value: secretAdjustment, audience: "storyteller" },
  );
}

const tryFor = (world: World, check: Check, audience: Audience): Try => ({
  key: check.character,
  roller: characterIn(world, check.character),
  purpose: traitName(check),
  needed: neededFor(world, check),
  audience,
});

const reasonNotes = (reason: string): Note[] => (reason === "" ? [] : [{ text: reason }]);

/** A secret roll earns nothing, or the sheet would show that it was made. */
function stress(turn: Turn, { character, trait, dangerous }: Check, audience: Audience, points: number): Note[] {
  if (!dangerous || audience === "storyteller" || !("skill" in trait)) return [];
  const { earned, notes } = award(turn, character, trait.skill, points);
  const roller = characterIn(turn.world, character);
  const text = `${roller.name} earns ${earned} experience.`;
  return earned > 0 ? [{ text, audience: whoKnowsSheet(roller) }, ...notes] : [];
}

export function resumeCheck(action: Action & { type: "check" }, ask: Ask, world: World): Landing | undefined {
  const { check, audience, reason } = action;
  const trying = tryFor(world, check, audience);
  const { key, roller, purpose, needed } = trying;
  const card = {
    audience,
    icon: "dice",
    title: phrase`${nameOf(roller)}: ${purpose}`,
    notes: reasonNotes(reason),
  } as const;

  const options = optionsOf(world.settings);
  if ("ability" in check.trait) {
    const question = { key, character: roller.id, purpose, notation: checkDice(options.rules), needed, audience };
    const rolls = withLuck(ask, options, roller, question);
    if (!rolls) return undefined;
    const success = rolls.some(({ total }) => total <= needed.total);
    const badge = badgeFor(success ? "success" : "failure");
    return (turn) =>
      turn.tell({ ...card, success, badge, rolls: checkLines(roller, rolls, needed), rule: "ability-checks" });
  }

  const [tried] = attempt(ask, options, [trying]) ?? [];
  if (!tried) return undefined;
  const outcome = outcomeOf(tried);
  return (turn) =>
    turn.tell({
      ...card,
      success: succeeds(tried),
      badge: badgeFor(outcome),
      rolls: linesFor(tried, outcome),
      notes: [...card.notes, ...stress(turn, check, audience, taskExperience(needed.total))],
      offers: outcome === "great-fumble" ? fumbleOffers(roller, outcome) : [],
      rule: "skill-rolls",
    });
}

export function resumeContest(action: Action & { type: "contest" }, ask: Ask, world: World): Landing | undefined {
  const { checks, audience, reason } = action;
  const options = optionsOf(world.settings);
  const tried = attempt(
    ask,
    options,
    checks.map((check) => tryFor(world, check, audience)),
    lostContest(options),
  );
  if (!tried) return undefined;
  const won = winners(tried, options.doublesBeatPlain);
  const results = tried.map((each, index) => ({ each, won: won[index], outcome: outcomeOf(each, won[index]) }));
  const names = results.filter((result) => result.won).map(({ each }) => nameOf(each.roller));
  const lesson = (index: number) => {
    const chances = tried.map(({ needed }) => needed.total);
    return opponentExperience(chances[index] ?? 0, Math.max(...chances.toSpliced(index, 1)));
  };
  const verb = names.length === 1 ? "wins" : "share";
  return (turn) =>
    turn.tell({
      audience,
      icon: "dice",
      title:
        names.length === 0 ? "Nobody wins the contest" : phrase`${joinPhrases(names, " and ")} ${verb} the contest`,
      badge: rareBadge(results.filter(({ each }) => !each.roller.hidden).map(({ outcome }) => outcome)),
      rolls: results.flatMap(({ each, outcome }) => linesFor(each, outcome, each.purpose)),
      notes: [
        ...reasonNotes(reason),
        ...checks.flatMap((check, index) => stress(turn, check, audience, lesson(index))),
      ],
      rule: "contests",
    });
}
