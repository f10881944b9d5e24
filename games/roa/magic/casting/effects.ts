import type { Note } from "../../../../src/kit/card.ts";
import { hasCondition, nameOf, whoKnowsSheet, whoSees } from "../../../../src/kit/character.ts";
import { counted, listed, phrase } from "../../../../src/kit/phrase.ts";
import { gathered } from "../../../../src/kit/rolls.ts";
import { DAY, spanText } from "../../../../src/kit/time.ts";
import { DRAINED, WELCOME } from "../../character/conditions.ts";
import { weaponToCharge } from "../../character/gear.ts";
import { summonedFrom } from "../../creation/others.ts";
import { cure, drainLife } from "../../health/ailments.ts";
import { fallingOf } from "../../health/falling.ts";
import { immunityTo, shrugging } from "../../powers/nature.ts";
import { permanentingLevel } from "../../rules/casting.ts";
import { ROUND_SECONDS } from "../../rules/combat.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, type Turn } from "../../types.ts";
import type { Effect } from "../effect.ts";
import { disenchant, dispelItem } from "../items/stores.ts";
import { layCondition } from "../lasting/conditions.ts";
import { layCurse } from "../lasting/curses.ts";
import { endLasting, lay, makePermanent } from "../lasting/spells.ts";
import { type KnownSpell, takesNobody } from "../spell.ts";
import { effectsOfKind, type Lasting } from "../types.ts";
import { type Defence, defend, opposes } from "./defence.ts";
import { harm, heal } from "./harm.ts";
import { reveal } from "./reveal.ts";
import { scaled } from "./scaling.ts";
import { spellName } from "./sensing.ts";
import { type Result, saying, together, whoSeesRolls, type Working } from "./working.ts";

/** The effects that stay on someone for as long as the spell lasts. */
const lasts = (effect: Effect) =>
  ["narrate", "change", "protect", "charge", "summon", "immune", "light"].includes(effect.kind) ||
  (effect.kind === "condition" && effect.seconds === undefined);

function dispel(turn: Turn, target: RoaCharacter, level: number): Note[] {
  const was = characterIn(turn.world, target.id);
  const ended = was.sheet.lasting.filter(({ spell, enchanted }) => spell.level <= level && !enchanted);
  for (const { id } of ended) endLasting(turn, target.id, id);
  const notes = ended.map(({ spell, miscast, foreign }): Note => ({
    text: `${foreign ? "A spell" : spell.name} on ${target.name} is dispelled.`,
    audience: miscast ? "storyteller" : whoKnowsSheet(target),
  }));
  return [...notes, ...fallingOf(turn, was)];
}

/** Holds the newest spell that it is strong enough for. */
function perpetuate(turn: Turn, { spell }: Working, target: RoaCharacter, enchanted: boolean): Note[] {
  const held = characterIn(turn.world, target.id).sheet.lasting.findLast(
    (each) =>
      each.until !== undefined &&
      !each.miscast &&
      (enchanted || permanentingLevel(each.spell.level, each.spell.targets !== "0") <= spell.level),
  );
  if (held) makePermanent(turn, target.id, held, enchanted);
  const text = held
    ? `${held.spell.name} on ${target.name} is now permanent.`
    : `There is no spell on ${target.name} that it can hold.`;
  return [{ text, audience: whoKnowsSheet(target) }];
}

function atOnce(
  working: Working,
  index: number,
  effect: Effect,
  target: RoaCharacter,
  defence: Defence,
): Result | undefined {
  switch (effect.kind) {
    case "harm":
      return harm(working, index, effect, target, defence);
    case "heal":
      return heal(working, index, effect, target, defence);
    case "condition": {
      const { natural, spell, source } = working;
      if (effect.seconds === undefined && !natural) return {};
      const whole = effect.seconds ?? (typeof spell.duration === "number" ? spell.duration : undefined);
      const seconds = whole && Math.ceil(whole * defence.share);
      const text = phrase`${nameOf(target)} is ${effect.condition.toLowerCase()}${seconds === undefined ? "" : ` for ${spanText(seconds)}`}.`;
      return {
        apply(turn) {
          layCondition(turn, target.id, effect, source.id, seconds);
          return [{ text, audience: whoSees(target) }];
        },
      };
    }
    case "drain":
      return { apply: (turn) => drainLife(turn, target.id, Math.ceil(effect.levels * defence.share)) };
    case "cure":
      return {
        apply: (turn) =>
          effect.conditions
            .filter((name) => hasCondition(characterIn(turn.world, target.id), name))
            .map((name) => {
              cure(turn, target.id, name);
              return { text: `${target.name} is no longer ${name.toLowerCase()}.`, audience: whoSees(target) };
            }),
      };
    case "reveal":
      return { apply: (turn) => reveal(turn, working, target, effect.what) };
    case "dispel": {
      const { source, weapon } = working;
      const level = effect.level * defence.share;
      return {
        apply: (turn) =>
          weapon === undefined ? dispel(turn, target, level) : dispelItem(turn, source, target.id, weapon, level),
      };
    }
    case "disenchant":
      return { apply: (turn) => disenchant(turn, working.source, target.id, working.weapon) };
    case "permanent":
      return { apply: (turn) => perpetuate(turn, working, target, effect.enchantment) };
    case "curse":
      return { apply: (turn) => layCurse(turn, working.source.id, effect.curse).notes };
    default:
      return {};
  }
}

function wordsFor(
  target: RoaCharacter,
  { effects, duration }: KnownSpell,
  weapon: string | undefined,
  hideTime: boolean,
): Note[] {
  const time = hideTime ? "" : typeof duration === "number" ? ` for ${spanText(duration)}` : " for good";
  return effects.flatMap((effect): Note[] => {
    const audience = whoSees(target);
    if (effect.kind === "condition")
      return [{ text: `${target.name} is ${effect.condition.toLowerCase()}${time}.`, audience }];
    if (effect.kind === "light")
      return [{ text: `${target.name} gives light for ${effect.feet} feet around${time}.`, audience }];
    if (effect.kind === "summon")
      return [{ text: `Summoned${time}: ${effect.creature.name} × ${effect.count}.`, audience }];
    if (effect.kind === "charge")
      return [
        { text: `${target.name}’s ${weapon?.toLowerCase() ?? ""} is charged${time}, or until it hits.`, audience },
      ];
    if (effect.kind !== "change" && effect.kind !== "protect") return [];
    const what =
      effect.kind === "protect"
        ? `is warded against ${effect.which ?? "magic"}`
        : `has ${effect.by > 0 ? "+" : "−"}${Math.abs(effect.by)} ${effect.which ?? effect.number}`;
    return [{ text: `${target.name} ${what}${time}.`, audience: hideTime ? "storyteller" : whoKnowsSheet(target) }];
  });
}

/** Lays what lasts of a spell on someone. A part of one is weaker, or where it has no number, shorter. */
function linger(turn: Turn, working: Working, target: RoaCharacter, share: number): Note[] {
  const { source, miscast } = working;
  const { duration, effects } = working.spell;
  const kept = effects
    .filter((effect) => (working.natural ? effect.kind === "change" : lasts(effect)))
    .map((effect) => scaled(effect, share));
  if (duration === "instant" || kept.length === 0) return [];
  const shortened =
    typeof duration === "number" && !kept.some(({ kind }) => kind === "change")
      ? Math.ceil(duration * share)
      : duration;
  const spell = { ...working.spell, effects: kept, duration: shortened };
  const weapon = effectsOfKind(spell, "charge").length > 0 ? weaponToCharge(target, working.weapon) : undefined;
  if (!weapon && effectsOfKind(spell, "charge").length > 0) return [];
  const summoned = effectsOfKind(spell, "summon").flatMap(({ creature, count }) =>
    turn.summon(summonedFrom(turn.world.content, creature), source.id, count),
  );
  const foreign = source.side !== "party";
  const resisted = !working.natural && opposes(working, target) ? turn.world.time : undefined;
  const was = characterIn(turn.world, target.id);
  const laid = lay(turn, target.id, {
    spell,
    caster: source.id,
    miscast,
    foreign,
    resisted,
    ...(working.erratic && {
      erratic: typeof shortened === "number" ? Math.max(ROUND_SECONDS, Math.ceil(shortened / 10)) : DAY,
    }),
    weapon: weapon?.id,
    summoned,
  });
  if (!laid)
    return [
      {
        text: `A stronger spell on ${target.name} displaces it.`,
        audience: miscast ? "storyteller" : whoKnowsSheet(target),
      },
    ];
  return [...wordsFor(target, spell, weapon?.name, miscast === true || foreign), ...fallingOf(turn, was)];
}

/** All that a spell or a power does to someone, once their defence is settled. */
export function affect(whole: Working, target: RoaCharacter, defence: Defence): Result | undefined {
  if (defence.share === 0) return {};
  const immunityFor = (effect: Effect) => {
    const name = effect.kind === "condition" ? effect.condition : effect.kind === "drain" ? DRAINED : undefined;
    return name === undefined || WELCOME.includes(name) ? undefined : immunityTo(target, [name]);
  };
  const { effects } = whole.spell;
  const results = gathered(
    effects.map((effect, index) => {
      const immunity = immunityFor(effect);
      return immunity ? shrugging(target, immunity) : atOnce(whole, index, effect, target, defence);
    }),
  );
  const taken = effects.filter((effect) => !immunityFor(effect));
  const working = taken.length === effects.length ? whole : { ...whole, spell: { ...whole.spell, effects: taken } };
  return results && together([...results, { apply: (turn) => linger(turn, working, target, defence.share) }]);
}

/** Rolls how many the spell takes, lets each defend, and gives all that it does to them. */
export function release(
  working: Working,
  offered: readonly RoaCharacter[],
): (Result & { readonly taken: readonly RoaCharacter[] }) | undefined {
  const { ask, key, source, spell } = working;
  const words =
    spell.effects.some(({ kind }) => kind === "narrate") && !working.miscast
      ? [{ text: spell.text, audience: whoKnowsSheet(source) }]
      : [];
  if (takesNobody(spell)) {
    const result = affect(working, source, { share: 1 });
    return result && { ...together([saying(...words), result]), taken: [] };
  }
  const fixed = /^\d+$/.test(spell.targets) || offered.length === 1 || working.fills;
  const question = {
    key: `${key}/targets`,
    character: source.id,
    purpose: "How many it takes",
    notation: spell.targets,
    audience: whoSeesRolls(working),
  };
  const rolled = fixed ? undefined : ask.roll(question);
  if (!fixed && !rolled) return undefined;
  const taken = working.fills ? offered : offered.slice(0, Math.max(1, rolled?.total ?? (Number(spell.targets) || 1)));

  const defences = gathered(taken.map((target) => defend(working, target)));
  if (!defences) return undefined;
  const undone = defences.some(({ dispelled }) => dispelled);
  const results = gathered(
    taken.map((target, index) => (undone ? {} : affect(working, target, defences[index] ?? { share: 0 }))),
  );
  const count: Result = { rolls: rolled && [{ who: question.purpose, rolled, audience: question.audience }] };
  return results && { ...together([count, ...defences, saying(...words), ...results]), taken };
}

/** A charged weapon has hit. The charge is spent whether or not the target resists it. */
export function discharge(
  within: Pick<Working, "ask" | "world" | "options">,
  holder: RoaCharacter,
  charge: Lasting,
  target: RoaCharacter,
): Result | undefined {
  const [held] = effectsOfKind(charge.spell, "charge");
  const second = {
    effects: held?.then ?? [],
    resistible: held?.resistible ?? "no",
    dodgeable: "no",
    blockable: "no",
    duration: "instant",
    targets: "1",
  } as const;
  const key = `${holder.id}/${charge.id}`;
  const result = release(
    {
      ...within,
      key,
      source: holder,
      spell: { ...charge.spell, ...second },
      unattended: true,
      miscast: charge.miscast,
    },
    [target],
  );
  const spend = (turn: Turn) => {
    endLasting(turn, holder.id, charge.id);
    return [{ text: phrase`${nameOf(holder)}’s weapon lets go of ${spellName(holder, charge.spell.name)}.` }];
  };
  return result && together([{ apply: spend }, result]);
}

export const targetsText = (targets: readonly RoaCharacter[]): string =>
  targets.length > 3 ? counted(targets.length, "target") : listed(targets.map(({ name }) => name));
