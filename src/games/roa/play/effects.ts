import type { Note, Outcome, RollLine } from "../../../kernel/card.ts";
import { nameOf, whoKnowsSheet, whoSees } from "../../../kernel/character.ts";
import { phrase, secret, type Phrase } from "../../../kernel/phrase.ts";
import type { Ask } from "../../../kernel/rolls.ts";
import { tally } from "../../../kernel/tally.ts";
import { spanText } from "../../../kernel/time.ts";
import { armorOf } from "../character/gear.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { damageOf } from "../rules/damage.ts";
import { RESISTANCE_DIE } from "../rules/magic.ts";
import { STUNNED } from "../rules/tactics.ts";
import type { Charge, RoaCharacter } from "../sheet.ts";
import type { Casting } from "../state.ts";
import { characterIn, type Due, type Turn, type World } from "../terms.ts";
import { damageOutcome, offSheet } from "./wounds.ts";

/** What a spell comes to once its rolls are made. The outcomes land first, and then `apply` does the rest. */
export interface Effect {
  readonly rolls: readonly RollLine[];
  readonly outcomes: readonly Outcome[];
  readonly apply: (turn: Turn) => readonly Note[];
}

const nothing: Effect = { rolls: [], outcomes: [], apply: () => [] };

/** One spell on its way from `source` to `target`. */
interface Working {
  readonly ask: Ask;
  readonly key: string;
  readonly name: string;
  readonly source: RoaCharacter;
  readonly target: RoaCharacter;
}

export const spellName = (source: RoaCharacter, name: string): Phrase =>
  source.hidden ? secret(name, "a spell") : name;

/** Gives the target its roll against Power, and only if that fails goes on to the effect. */
function resisted({ ask, key, source, target }: Working, resistible: boolean, effect: () => Effect | undefined) {
  if (!resistible || source.id === target.id) return effect();
  const needed = tally([{ label: "Power", value: target.sheet.abilities.power }]);
  const question = { key: `${key}/resist`, character: target.id, purpose: "Resist magic", audience: whoSees(target) };
  const rolled = ask.roll({ ...question, notation: RESISTANCE_DIE, needed });
  if (!rolled) return undefined;
  const resists = rolled.total <= needed.total;
  const line: RollLine = {
    who: phrase`${nameOf(target)}: Power`,
    rolled,
    audience: whoSees(target),
    needed,
    neededAudience: whoKnowsSheet(target),
    verdict: resists ? "resists" : "does not resist",
    tone: resists ? "good" : "bad",
  };
  const rest = resists ? nothing : effect();
  return rest && { ...rest, rolls: [line, ...rest.rolls] };
}

function amountOf({ ask, key, name, source }: Working, notation: string) {
  const audience = whoSees(source);
  const rolled = ask.roll({ key: `${key}/amount`, character: source.id, purpose: name, notation, audience });
  return rolled && { typed: rolled.typed, force: tally([{ label: name, value: rolled.total, audience }]) };
}

function harm(working: Working, notation: string, against: "blow" | "jolt"): Effect | undefined {
  const amount = amountOf(working, notation);
  if (!amount) return undefined;
  const { target } = working;
  const damage = damageOf({ force: amount.force, armor: offSheet(target, armorOf(target, against)), greatFeat: false });
  return { ...nothing, outcomes: [damageOutcome(target, damage, amount.typed)] };
}

function heal(working: Working, notation: string): Effect | undefined {
  const amount = amountOf(working, notation);
  if (!amount) return undefined;
  const { target } = working;
  const healed = Math.max(0, Math.min(amount.force.total, target.sheet.damage));
  const outcome = damageOutcome(target, { amount: healed, working: amount.force, doubled: false }, amount.typed);
  return { ...nothing, outcomes: [{ ...outcome, kind: "healing" }] };
}

export const afflict = (target: RoaCharacter, name: string, seconds: number) => (turn: Turn) => {
  turn.setCondition(target.id, { name, until: turn.world.time + seconds });
  const text = phrase`${nameOf(target)} is ${name.toLowerCase()} for ${spanText(seconds)}.`;
  return [{ text, audience: whoSees(target) }];
};

export function effectOf(casting: Casting, ask: Ask, world: World): Effect | undefined {
  const { name, text, effect, resistible } = casting.spell;
  const source = characterIn(world, casting.caster);
  const target = characterIn(world, casting.target ?? casting.caster);
  const working = { ask, key: `${source.id}/spell`, name, source, target };
  switch (effect.kind) {
    case "narrate":
      return { ...nothing, apply: () => (text === "" ? [] : [{ text, audience: whoSees(source) }]) };
    case "harm":
      return resisted(working, resistible, () => harm(working, effect.damage, "blow"));
    case "heal":
      return heal(working, effect.healing);
    case "condition":
      return resisted(working, resistible, () => ({
        ...nothing,
        apply: afflict(target, effect.condition, effect.seconds),
      }));
    case "charge": {
      const weapon = target.belongings.find(({ id }) => id === casting.weapon);
      if (!weapon) return nothing;
      const { damage, stunRounds, seconds } = effect;
      const apply = (turn: Turn) => {
        const until = turn.world.time + seconds;
        turn.change(target.id, {
          type: "charged",
          charge: { spell: name, belonging: weapon.id, damage, stunRounds, resistible, until },
        });
        const text = `${target.name}’s ${weapon.name.toLowerCase()} is charged for ${spanText(seconds)}, or until it hits.`;
        return [{ text, audience: whoSees(target) }];
      };
      return { ...nothing, apply };
    }
  }
}

/** A charged weapon has hit. The charge is spent whether or not the target resists it. */
export function discharge(ask: Ask, source: RoaCharacter, charge: Charge, target: RoaCharacter): Effect | undefined {
  const working = { ask, key: `${source.id}/${charge.belonging}/charge`, name: charge.spell, source, target };
  const effect = resisted(working, charge.resistible, () => {
    const jolt = harm(working, charge.damage, "jolt");
    const stun = charge.stunRounds > 0 ? afflict(target, STUNNED, charge.stunRounds * ROUND_SECONDS) : nothing.apply;
    return jolt && { ...jolt, apply: stun };
  });
  if (!effect) return undefined;
  const apply = (turn: Turn) => {
    turn.change(source.id, { type: "discharged", belonging: charge.belonging });
    return [{ text: phrase`The weapon lets go of ${spellName(source, charge.spell)}.` }, ...effect.apply(turn)];
  };
  return { ...effect, apply };
}

export const chargesDue = (world: World): Due[] =>
  Object.values(world.characters).flatMap((holder) =>
    holder.sheet.charges.map(({ until, belonging, spell }) => ({
      time: until,
      character: holder.id,
      happen(turn: Turn) {
        turn.change(holder.id, { type: "discharged", belonging });
        return [{ text: `${spell} fades from ${holder.name}’s weapon.`, audience: whoKnowsSheet(holder) }];
      },
    })),
  );
