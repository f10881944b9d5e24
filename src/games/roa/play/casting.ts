import { onlooker } from "../../../kernel/audience.ts";
import { nameOf, whoKnowsSheet } from "../../../kernel/character.ts";
import * as field from "../../../kernel/fields.ts";
import { named, phrase } from "../../../kernel/phrase.ts";
import { refusal, refuse, refuseIf, type Refusal } from "../../../kernel/refusal.ts";
import type { Ask } from "../../../kernel/rolls.ts";
import { tallyFor } from "../../../kernel/tally.ts";
import { weaponsOf } from "../character/gear.ts";
import { isDead } from "../character/health.ts";
import { castingChance, mana, whyNotCast } from "../character/magic.ts";
import type { Spell } from "../content.ts";
import { taskExperience } from "../rules/experience.ts";
import { branchSkill } from "../rules/magic.ts";
import { outcomeOf, succeeds } from "../rules/skill-roll.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Casting } from "../state.ts";
import { characterIn, command, type Landing, type Turn, type World } from "../terms.ts";
import { attempt, badgeFor, linesFor } from "./attempts.ts";
import { effectOf, spellName } from "./effects.ts";
import { awardInFight } from "./learning.ts";
import { inflict } from "./wounds.ts";

/** The metal weapon that a charge goes into: the one named, or else one in hand, or else any. */
function weaponToCharge(holder: RoaCharacter, wanted?: string) {
  const metal = weaponsOf(holder).filter(({ traits, quantity }) => traits.weapon.metal && quantity > 0);
  return wanted === undefined ? (metal.find(({ ready }) => ready) ?? metal[0]) : metal.find(({ id }) => id === wanted);
}

/** Works out what a spell is cast on, or why it cannot be. With no target, it is the caster. */
export function aim(caster: RoaCharacter, spell: Spell, target?: RoaCharacter, weapon?: string): Casting | Refusal {
  const { kind } = spell.effect;
  const on = target ?? caster;
  if (!target && (kind === "harm" || kind === "condition"))
    return refusal("no-target", `${spell.name} needs a target.`);
  if (on.hidden && on.id !== caster.id) return refusal("hidden-target", `Reveal ${on.name} before casting on it.`);
  if (kind !== "narrate" && isDead(on)) return refusal("dead", `${on.name} is dead.`);
  if (kind !== "charge") return { caster: caster.id, spell, target: target?.id };
  if (on.side !== caster.side) return refusal("not-an-ally", `${spell.name} goes into a friend’s weapon, or your own.`);
  const metal = weaponToCharge(on, weapon);
  if (!metal) return refusal("no-metal", `${spell.name} needs a weapon with a metal end, and ${on.name} has none.`);
  return { caster: caster.id, spell, target: on.id, weapon: metal.id };
}

export function aimed(turn: Turn, caster: RoaCharacter, spell: Spell, target?: string, weapon?: string): Casting {
  const casting = aim(caster, spell, target === undefined ? undefined : turn.seen(target), weapon);
  return "code" in casting ? refuse(casting.code, casting.message) : casting;
}

const knownSpell = (caster: RoaCharacter, name: string): Spell =>
  named(caster.sheet.spells, name) ?? refuse("unknown-spell", `${caster.name} knows no spell called “${name}”.`);

/** Mana goes as the casting begins, so it is gone whether or not the spell works. */
export function spendMana(turn: Turn, { caster, spell: { magic, level } }: Casting): void {
  const { manaSpent, banked } = characterIn(turn.world, caster).sheet;
  turn.change(caster, { type: "mana-spent", magic, total: manaSpent[magic] + level });
  if (banked.sleep > 0) turn.change(caster, { type: "banked", banked: { sleep: 0 } });
}

const audienceOf = (world: World, { caster, target = caster }: Casting) =>
  characterIn(world, target).hidden ? "storyteller" : "everyone";

export function beginCasting(turn: Turn, casting: Casting): void {
  const caster = characterIn(turn.world, casting.caster);
  turn.begin(
    { type: "casting", casting },
    {
      title: phrase`${nameOf(caster)} casts ${spellName(caster, casting.spell.name)}`,
      audience: audienceOf(turn.world, casting),
      characters: [caster.id, casting.target ?? caster.id],
      tapped: caster.id,
    },
  );
}

export const castCommand = command({
  type: "roa.cast",
  summary: "Casts a known spell, outside a fight. `weapon` picks which of the target's weapons takes a charge.",
  by: "player",
  fields: { character: field.id, spell: field.name, target: field.id.optional(), weapon: field.id.optional() },
  decide({ character, spell: name, target, weapon }, turn) {
    const caster = turn.played(character);
    const spell = knownSpell(caster, name);
    if (caster.scene in turn.world.state.fights) refuse("in-fight", "In a fight, casting is your order for the round.");
    refuseIf(whyNotCast(caster, spell));
    const casting = aimed(turn, caster, spell, target, weapon);
    spendMana(turn, casting);
    beginCasting(turn, casting);
  },
});

export function resumeCasting(casting: Casting, ask: Ask, world: World): Landing | undefined {
  const { spell, item, target } = casting;
  const caster = characterIn(world, casting.caster);
  const trying = {
    key: `${caster.id}/cast`,
    roller: caster,
    purpose: `Cast ${spell.name}`,
    needed: castingChance(caster, spell),
  };
  const attempts = attempt(ask, optionsOf(world.settings), item === undefined ? [trying] : []);
  if (!attempts) return undefined;
  const works = attempts.every(succeeds);
  const effect = works ? effectOf(casting, ask, world) : undefined;
  if (works && !effect) return undefined;

  const source = item === undefined || caster.hidden ? nameOf(caster) : `${caster.name}’s ${item.toLowerCase()}`;
  const on = target === undefined || target === caster.id ? "" : phrase` on ${nameOf(characterIn(world, target))}`;
  const [outcome] = attempts.map((tried) => outcomeOf(tried));
  const share = taskExperience(tallyFor(onlooker, trying.needed).total) / spell.branches.length;
  const lessons = (turn: Turn) => {
    const cast = `spell ${turn.world.state.fights[caster.scene]?.round ?? 0}`;
    return spell.branches.flatMap((branch) =>
      awardInFight(turn, caster.id, cast, branchSkill(spell.magic, branch), share),
    );
  };
  return (turn) => {
    const outcomes = effect?.outcomes ?? [];
    const left = mana(characterIn(turn.world, caster.id).sheet, spell.magic);
    const cost = { text: `${spell.level} mana spent, ${left} left.`, audience: whoKnowsSheet(caster) };
    turn.tell({
      audience: works || !caster.hidden ? audienceOf(world, casting) : "storyteller",
      icon: "magic",
      title: phrase`${source} ${works ? "casts" : "fails to cast"} ${spellName(caster, spell.name)}${on}`,
      badge: outcome && !caster.hidden ? badgeFor(outcome) : undefined,
      rolls: [...attempts.flatMap((tried) => linesFor(tried, outcomeOf(tried))), ...(effect?.rolls ?? [])],
      outcomes,
      notes: [
        ...outcomes.flatMap((each) => inflict(turn, each)),
        ...(effect?.apply(turn) ?? []),
        ...(item === undefined ? [cost, ...lessons(turn)] : []),
      ],
      rule: item === undefined ? "casting" : "magic-items",
    });
  };
}
