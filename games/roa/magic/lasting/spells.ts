import { everyoneIn } from "../../../../src/kit/cast.ts";
import { whoKnowsSheet, whoSees } from "../../../../src/kit/character.ts";
import { lookUp, placed } from "../../../../src/kit/keyed.ts";
import type { Happening } from "../../../../src/kit/module.ts";
import { DAY, HOUR, spanText, YEAR } from "../../../../src/kit/time.ts";
import { isDown } from "../../character/health.ts";
import { mana } from "../../character/magic.ts";
import { fallingOf, reviewWound } from "../../health/falling.ts";
import { abilities } from "../../rules/abilities.ts";
import { manaCost } from "../../rules/casting.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, type Due, type Turn, type World } from "../../types.ts";
import { spendMana } from "../casting/mana.ts";
import type { Effect } from "../effect.ts";
import { layCondition } from "./conditions.ts";

import { effectsOfKind, isWorking, type Lasting } from "../types.ts";

export function setLasting(turn: Turn, holder: string, lasting: Lasting): void {
  const all = characterIn(turn.world, holder).sheet.lasting;
  turn.change(holder, { type: "set", fields: { lasting: placed(all, lasting, ({ id }) => id === lasting.id) } });
}

/** Conditions and abilities are read everywhere, so a spell puts them on the sheet, and takes them off again. */
function exert(turn: Turn, holder: string, { spell, caster }: Lasting, sign: 1 | -1): void {
  for (const effect of effectsOfKind(spell, "condition")) {
    if (sign > 0) layCondition(turn, holder, effect, caster);
    else turn.endCondition(holder, effect.condition);
  }
  for (const { number, by } of effectsOfKind(spell, "change")) {
    const ability = abilities.find((each) => each === number);
    const scores = characterIn(turn.world, holder).sheet.abilities;
    if (ability)
      turn.change(holder, {
        type: "set",
        fields: { abilities: { ...scores, [ability]: scores[ability] + sign * by } },
      });
    if (ability === "constitution") reviewWound(turn, holder, "correction");
  }
}

/** Stores a change to a spell that may stop it working, or start it again. */
function alter(turn: Turn, holder: string, was: Lasting, fields: Partial<Lasting>): void {
  const lasting = { ...was, ...fields };
  setLasting(turn, holder, lasting);
  if (isWorking(lasting) !== isWorking(was)) exert(turn, holder, lasting, isWorking(lasting) ? 1 : -1);
}

/** Spells and items stop where the mana is dead, and start again on leaving it, however their holder came or went. */
export function lullMagic(turn: Turn, character: RoaCharacter): void {
  const { id, scene, sheet } = character;
  const dormant = turn.world.state.places[scene]?.mana === "dead";
  if (dormant !== (sheet.manaDead ?? false)) turn.change(id, { type: "set", fields: { manaDead: dormant } });
  const turning = sheet.lasting.filter((each) => (each.dormant ?? false) !== dormant);
  for (const lasting of turning) alter(turn, id, lasting, { dormant });
  if (turning.every(({ miscast }) => miscast)) return;
  turn.tell({
    style: "notice",
    icon: "magic",
    audience: whoKnowsSheet(character),
    title: `The magic on ${character.name} ${dormant ? "stops, for want of mana" : "works again"}`,
    notes: fallingOf(turn, character),
    rule: "places-and-times",
  });
}

export function endLasting(turn: Turn, holder: string, id: string): void {
  const { lasting } = characterIn(turn.world, holder).sheet;
  const ended = lasting.find((each) => each.id === id);
  if (!ended) return;
  turn.change(holder, { type: "set", fields: { lasting: lasting.filter((each) => each !== ended) } });
  if (isWorking(ended)) exert(turn, holder, ended, -1);
  for (const summoned of ended.summoned ?? []) turn.dismiss(summoned);
  for (const waiting of waitingOn(turn, holder, ended)) resumeSpell(turn, holder, waiting);
}

/** The permanent spells that are out until this stronger one ends. */
const waitingOn = (turn: Turn, holder: string, stronger: Lasting) =>
  characterIn(turn.world, holder).sheet.lasting.filter(
    (each) => each.returns !== undefined && each.returns === stronger.until && areAlike(each, stronger),
  );

/** Two spells have the same effect if they share one of these. */
function likeness(effect: Effect, { spell, weapon }: Pick<Lasting, "spell" | "weapon">): string[] {
  switch (effect.kind) {
    case "change":
      return [`${effect.number} ${effect.which ?? ""} ${Math.sign(effect.by)}`];
    case "condition":
      return [effect.condition.toLowerCase()];
    case "protect":
      return [`${effect.against} ${effect.which ?? ""}`];
    case "charge":
      return [`charge ${weapon ?? ""}`];
    case "narrate":
    case "immune":
    case "light":
      return [spell.name];
    default:
      return [];
  }
}

function areAlike(...pair: [Pick<Lasting, "spell" | "weapon">, Pick<Lasting, "spell" | "weapon">]): boolean {
  const [ones = [], others = []] = pair.map((each) => each.spell.effects.flatMap((effect) => likeness(effect, each)));
  return ones.some((mark) => others.includes(mark));
}

const strengthOf = ({ spell }: Pick<Lasting, "spell">) =>
  Math.max(
    0,
    ...effectsOfKind(spell, "change").map(({ by }) => Math.abs(by)),
    ...effectsOfKind(spell, "protect").map(({ level }) => level),
  ) || spell.level;

/** Only spells that last a month are worth the dice for flickering. */
const UNSTEADY = 30 * DAY;

/** Lays a spell in place of any weaker of the same effect. Says whether it took, or was itself the weaker. */
export function lay(turn: Turn, holder: string, laid: Omit<Lasting, "id">): boolean {
  const { time } = turn.world;
  const { duration } = laid.spell;
  const rivals = () => characterIn(turn.world, holder).sheet.lasting.filter((other) => areAlike(other, laid));
  if (rivals().some((rival) => strengthOf(rival) > strengthOf(laid))) return false;
  const until = typeof duration === "number" ? time + duration : undefined;
  const lasting = {
    ...laid,
    id: turn.newId(),
    until,
    stirs: (until ?? Infinity) - time >= UNSTEADY ? time + HOUR : undefined,
    ...(laid.erratic && { stirs: undefined, flickers: time + laid.erratic }),
  };
  for (const rival of rivals())
    if (rival.until !== undefined || until === undefined) endLasting(turn, holder, rival.id);
  // A permanent one only waits for the stronger to end.
  if (until !== undefined) for (const rival of rivals()) suspend(turn, holder, rival, until);
  setLasting(turn, holder, lasting);
  exert(turn, holder, lasting, 1);
  return true;
}

export function suspend(turn: Turn, holder: string, lasting: Lasting, returns: number): void {
  alter(turn, holder, lasting, { returns });
}

export function makePermanent(turn: Turn, holder: string, lasting: Lasting, enchanted: boolean): void {
  setLasting(turn, holder, {
    ...lasting,
    until: undefined,
    sustained: false,
    enchanted,
    stirs: turn.world.time + HOUR,
  });
}

function expire(turn: Turn, id: string, lasting: Lasting): Happening[] {
  const holder = characterIn(turn.world, id);
  const { spell, sustained, miscast } = lasting;
  const caster = lookUp(turn.world.characters, lasting.caster);
  const place = caster && turn.world.state.places[caster.scene]?.mana;
  const cost = manaCost(spell.level, {}, place);
  const able = caster && !isDown(caster) && place !== "dead" && mana(caster.sheet, spell.magic) >= cost;
  if (sustained && able && typeof spell.duration === "number") {
    const until = turn.world.time + spell.duration;
    spendMana(turn, caster.id, spell, cost, "asleep or awake");
    for (const waiting of waitingOn(turn, id, lasting)) suspend(turn, id, waiting, until);
    setLasting(turn, id, { ...lasting, until });
    return [];
  }
  endLasting(turn, id, lasting.id);
  const conditions = effectsOfKind(spell, "condition").map(
    ({ condition }) => `${holder.name} is no longer ${condition.toLowerCase()}.`,
  );
  if (conditions.length > 0) return conditions.map((text) => ({ text, audience: whoSees(holder) }));
  return [
    {
      text: `${lasting.foreign ? "A spell" : spell.name} fades from ${holder.name}${lasting.weapon ? "’s weapon" : ""}.`,
      audience: miscast ? "storyteller" : whoKnowsSheet(holder),
    },
  ];
}

/** One day in two years, or for an enchantment in two thousand. */
function stir(turn: Turn, id: string, lasting: Lasting): Happening[] {
  const { time } = turn.world;
  const day = turn.roll({
    purpose: "Whether a spell flickers this year",
    notation: `1D${lasting.enchanted ? 730_000 : 730}`,
    audience: "storyteller",
  }).total;
  setLasting(turn, id, { ...lasting, stirs: time + YEAR, flickers: day <= 365 ? time + day * DAY - HOUR : undefined });
  return [];
}

function flicker(turn: Turn, id: string, lasting: Lasting): Happening[] {
  const holder = characterIn(turn.world, id);
  if (lasting.erratic) {
    const { time } = turn.world;
    suspend(turn, id, { ...lasting, flickers: time + 2 * lasting.erratic }, time + lasting.erratic);
    return [
      {
        text: `${lasting.spell.name} on ${holder.name} is out for ${spanText(lasting.erratic)}.`,
        audience: "storyteller",
      },
    ];
  }
  const hours = turn.roll({ purpose: "How long a spell is out", notation: "1D6", audience: "storyteller" }).total;
  suspend(
    turn,
    id,
    { ...lasting, flickers: undefined },
    Math.max(lasting.returns ?? 0, turn.world.time + hours * HOUR),
  );
  const text = `${lasting.foreign ? "A spell" : lasting.spell.name} on ${holder.name} flickers out for a few hours.`;
  return [{ text, audience: lasting.miscast ? "storyteller" : whoKnowsSheet(holder) }];
}

function resumeSpell(turn: Turn, id: string, lasting: Lasting): Happening[] {
  alter(turn, id, lasting, { returns: undefined });
  return [];
}

/** It may have come back already, or been put off. */
const comeBack: typeof expire = (turn, id, lasting) =>
  (lasting.returns ?? Infinity) <= turn.world.time ? resumeSpell(turn, id, lasting) : [];

export const lastingDue = (world: World): Due[] =>
  everyoneIn(world.characters)
    .filter(({ sheet }) => sheet.lasting.length > 0)
    .flatMap(({ id: character, sheet }) => {
      const at = (when: "until" | "returns" | "stirs" | "flickers", act: typeof expire, unforeseen?: string): Due[] =>
        sheet.lasting.flatMap(({ id, [when]: time }) => {
          // Something earlier at the same moment may have changed it, or ended it.
          const happen = (turn: Turn) => {
            const holder = characterIn(turn.world, character);
            const lasting = holder.sheet.lasting.find((each) => each.id === id);
            if (!lasting) return [];
            const news = act(turn, character, lasting);
            const stops = holder.side === "party" && isDown(characterIn(turn.world, character));
            return [...news, ...fallingOf(turn, holder).map((note) => ({ ...note, stops }))];
          };
          return time === undefined ? [] : [{ time, character, unforeseen, happen }];
        });
      const unsteady = "Whether long-lasting spells flicker.";
      // A stronger spell ends, or is sustained, before the one that waits for it returns.
      return [
        ...at("until", expire),
        ...at("returns", comeBack),
        ...at("stirs", stir, unsteady),
        ...at("flickers", flicker, unsteady),
      ];
    });
