import { whoKnowsSheet, whoSees } from "../../../kernel/character.ts";
import { lookUp, placed } from "../../../kernel/keyed.ts";
import type { Happening } from "../../../kernel/module.ts";
import { DAY, HOUR, YEAR } from "../../../kernel/time.ts";
import { isDown } from "../character/health.ts";
import { mana } from "../character/magic.ts";
import { abilities } from "../rules/abilities.ts";
import { characterIn, type Due, type Turn, type World } from "../terms.ts";
import { effectsOfKind, isWorking, type Lasting } from "./kinds.ts";
import { spendMana } from "./mana.ts";
import type { Effect } from "./spell.ts";

export function setLasting(turn: Turn, holder: string, lasting: Lasting): void {
  const all = characterIn(turn.world, holder).sheet.lasting;
  turn.change(holder, { type: "set", fields: { lasting: placed(all, lasting, ({ id }) => id === lasting.id) } });
}

/** Conditions and abilities are read everywhere, so a spell puts them on the sheet, and takes them off again. */
function exert(turn: Turn, holder: string, { spell }: Lasting, sign: 1 | -1): void {
  for (const { condition: name } of effectsOfKind(spell, "condition")) {
    if (sign > 0) turn.setCondition(holder, { name });
    else turn.endCondition(holder, name);
  }
  for (const { number, by } of effectsOfKind(spell, "change")) {
    const ability = abilities.find((each) => each === number);
    const scores = characterIn(turn.world, holder).sheet.abilities;
    if (ability)
      turn.change(holder, {
        type: "set",
        fields: { abilities: { ...scores, [ability]: scores[ability] + sign * by } },
      });
  }
}

export function endLasting(turn: Turn, holder: string, id: string): void {
  const { lasting } = characterIn(turn.world, holder).sheet;
  const ended = lasting.find((each) => each.id === id);
  if (!ended) return;
  turn.change(holder, { type: "set", fields: { lasting: lasting.filter((each) => each !== ended) } });
  if (isWorking(ended)) exert(turn, holder, ended, -1);
  for (const summoned of ended.summoned ?? []) turn.dismiss(summoned);
}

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
      return [spell.name];
    default:
      return [];
  }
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
  const marks = laid.spell.effects.flatMap((effect) => likeness(effect, laid));
  const rivals = characterIn(turn.world, holder).sheet.lasting.filter((other) =>
    other.spell.effects.some((effect) => likeness(effect, other).some((mark) => marks.includes(mark))),
  );
  if (rivals.some((rival) => strengthOf(rival) > strengthOf(laid))) return false;
  const until = typeof duration === "number" ? time + duration : undefined;
  const lasting = {
    ...laid,
    id: turn.newId(),
    until,
    stirs: (until ?? Infinity) - time >= UNSTEADY ? time + HOUR : undefined,
  };
  for (const rival of rivals) {
    // A permanent one only waits for the stronger to end.
    if (rival.until === undefined && until !== undefined) suspend(turn, holder, rival, until);
    else endLasting(turn, holder, rival.id);
  }
  setLasting(turn, holder, lasting);
  exert(turn, holder, lasting, 1);
  return true;
}

function suspend(turn: Turn, holder: string, lasting: Lasting, returns: number): void {
  if (isWorking(lasting)) exert(turn, holder, lasting, -1);
  setLasting(turn, holder, { ...lasting, returns });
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
  if (
    sustained &&
    caster &&
    !isDown(caster) &&
    typeof spell.duration === "number" &&
    mana(caster.sheet, spell.magic) >= spell.level
  ) {
    spendMana(turn, caster.id, spell, spell.level);
    setLasting(turn, id, { ...lasting, until: turn.world.time + spell.duration });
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
  setLasting(turn, id, { ...lasting, returns: undefined });
  exert(turn, id, lasting, 1);
  return [];
}

export const lastingDue = (world: World): Due[] =>
  Object.values(world.characters).flatMap(({ id: character, sheet }) =>
    sheet.lasting.flatMap(({ id, until, stirs, flickers, returns }) => {
      const at = (time: number | undefined, act: typeof expire, unforeseen?: string): Due[] => {
        // Something earlier at the same moment may have changed it, or ended it.
        const happen = (turn: Turn) => {
          const lasting = characterIn(turn.world, character).sheet.lasting.find((each) => each.id === id);
          return lasting ? act(turn, character, lasting) : [];
        };
        return time === undefined ? [] : [{ time, character, unforeseen, happen }];
      };
      const unsteady = "Whether long-lasting spells flicker.";
      return [
        ...at(until, expire),
        ...at(returns, resumeSpell),
        ...at(stirs, stir, unsteady),
        ...at(flickers, flicker, unsteady),
      ];
    }),
  );
