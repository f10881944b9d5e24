import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import type { Topic } from "../../../../src/kit/rolls.ts";
import { plus, tally } from "../../../../src/kit/tally.ts";
import { armorOf } from "../../character/gear.ts";
import { isAware } from "../../character/health.ts";
import { mana, practises } from "../../character/magic.ts";
import { damageOutcome, offSheet } from "../../health/wounds.ts";
import { scorch } from "../../powers/regeneration.ts";
import { damageOf } from "../../rules/damage.ts";
import { magics } from "../../rules/magic.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn } from "../../types.ts";
import type { Effect } from "../effect.ts";

import type { Defence } from "./defence.ts";
import { spendMana } from "./mana.ts";
import { type Result, whoSeesRolls, type Working } from "./working.ts";

export const shieldingTopic: Topic = {
  key: "roa.shielding",
  name: "When mana could stop a spell’s damage",
  options: [
    { value: "all", label: "Stop all" },
    { value: "half", label: "Stop half" },
    { value: "none", label: "Stop none" },
  ],
};

/** Rolled once, for everyone that the spell takes. */
function amountOf(working: Working, index: number, notation: string, share: number) {
  const { ask, key, spell, source } = working;
  const audience = whoSeesRolls(working);
  const label = working.natural || whoKnowsSheet(source) === "everyone" ? spell.name : "The spell";
  const rolled = ask.roll({
    key: `${key}/amount/${index}`,
    character: source.id,
    purpose: label,
    notation,
    audience,
    shared: true,
  });
  if (!rolled) return undefined;
  const change = {
    label: share > 1 ? "Doubled" : "Lessened",
    value: Math.floor(rolled.total * share) - rolled.total,
    audience,
  };
  return { typed: rolled.typed, force: tally([{ label, value: rolled.total, audience }, change]) };
}

/** Magical Damage Resistance: a point of mana for a point of damage, up to Power. The unconscious spend all they can. */
function shielding({ ask, key, natural }: Working, index: number, target: RoaCharacter, damage: number) {
  const { sheet } = target;
  const [magic] = magics.filter((each) => practises(sheet, each)).sort((a, b) => mana(sheet, b) - mana(sheet, a));
  const most = magic && !natural ? Math.min(damage, sheet.abilities.power, mana(sheet, magic)) : 0;
  if (!magic || most === 0) return { magic: "wizard", spent: 0 } as const;
  const purpose = `A spell does ${damage} damage. Up to ${most} can be stopped, at 1 mana each.`;
  const choice = {
    key: `${key}/${target.id}/shield/${index}`,
    character: target.id,
    topic: shieldingTopic,
    purpose,
    audience: whoKnowsSheet(target),
  };
  const answer = isAware(target) ? ask.choose(choice) : "all";
  return answer === undefined
    ? undefined
    : { magic, spent: answer === "all" ? most : answer === "half" ? Math.ceil(most / 2) : 0 };
}

export function harm(
  working: Working,
  index: number,
  effect: Effect & { kind: "harm" },
  target: RoaCharacter,
  defence: Defence,
): Result | undefined {
  const amount = amountOf(working, index, effect.damage, defence.share);
  if (!amount) return undefined;
  const armor = effect.through === "any" ? [] : armorOf(target, effect.through === "metal" ? "jolt" : "blow");
  const blow = damageOf({
    force: amount.force,
    armor: offSheet(target, [...armor, ...(defence.absorbs ? [defence.absorbs] : [])]),
    greatFeat: false,
  });
  const shield = shielding(working, index, target, blow.amount);
  if (!shield) return undefined;
  const { magic, spent } = shield;
  const damage = {
    ...blow,
    amount: blow.amount - spent,
    working: plus(blow.working, ...offSheet(target, [{ label: "Mana", value: -spent }])),
  };
  return {
    outcomes: [damageOutcome(target, damage, amount.typed)],
    apply(turn) {
      const left = mana(characterIn(turn.world, target.id).sheet, magic);
      if (spent > 0) spendMana(turn, target.id, { magic, branches: [] }, Math.min(spent, left));
      return scorch(turn, target.id, working.spell.essences, damage.amount);
    },
  };
}

export function heal(
  working: Working,
  index: number,
  effect: Effect & { kind: "heal" },
  target: RoaCharacter,
  { share }: Defence,
): Result | undefined {
  const amount = amountOf(working, index, effect.healing, share);
  if (!amount) return undefined;
  const healed = Math.max(0, Math.min(amount.force.total, target.sheet.damage));
  return {
    outcomes: [
      {
        ...damageOutcome(target, { amount: healed, working: amount.force, doubled: false }, amount.typed),
        kind: "healing",
      },
    ],
  };
}
