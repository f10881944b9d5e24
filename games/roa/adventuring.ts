import { chanceAtMost } from "../../src/dice/chance.ts";
import type { Adventuring, Prospect, Tactics, Trial } from "../../src/kit/adventuring.ts";
import { clamp } from "../../src/kit/arithmetic.ts";
import { onlooker } from "../../src/kit/audience.ts";
import type { Request } from "../../src/kit/command.ts";
import { capitalise, looselyNamed, named, namesOf, percent } from "../../src/kit/phrase.ts";
import { tallyFor } from "../../src/kit/tally.ts";
import { fullHealth, helplessness, isDead, isDown, statusOf } from "./character/health.ts";
import { whyNotAct } from "./character/magic.ts";
import { skillChance, skillOf } from "./character/skills.ts";
import { bowInHand, standingOrder } from "./combat/instinct.ts";
import { isAttack, isMelee, type Order } from "./combat/order.ts";
import { whyCompelled, whyNoOrder } from "./combat/orders.ts";
import { planFor } from "./combat/plan.ts";
import { isFondOf, isOut, standsFor } from "./combat/sides.ts";
import { unaskedSpell } from "./combat/spell-choice.ts";
import { foeFrom } from "./creation/others.ts";
import { living } from "./living.ts";
import { castingFor } from "./magic/casting/begin.ts";
import { castingChance, whyNotCast } from "./magic/casting/chance.ts";
import { surroundingsOf } from "./magic/casting/surroundings.ts";
import { abilities } from "./rules/abilities.ts";
import { magicSkills } from "./rules/magic.ts";
import { STUNNED } from "./rules/tactics.ts";
import { optionsOf } from "./settings.ts";
import type { RoaCharacter } from "./sheet.ts";
import { castOf, type RoaTypes, type World } from "./types.ts";

const abilityCalled = (name = "") => abilities.find((each) => each === name.toLowerCase());

function withChance(means: string, chance: number, whyNot?: string): Prospect {
  const strength = clamp(chance, 0, 1);
  return { means, strength, text: percent(strength), whyNot };
}

function prospect(world: World, character: RoaCharacter, trial: Trial): Prospect | undefined {
  const { roll, trained, adjust = 0 } = trial;
  const { sheet, scene } = character;
  const options = optionsOf(world.settings);
  const spell = named(sheet.spells, trial.spell ?? "");
  if (spell) {
    const around = surroundingsOf(world, scene);
    const chance = tallyFor(onlooker, castingChance(character, { spell }, around)).total;
    return withChance(spell.name, chance / 100, whyNotCast(character, { spell }, around)?.message);
  }
  const ability = abilityCalled(roll);
  if (ability) {
    const [count, sides] = options.rules === "quick-start" ? [3, 6] : [1, 20];
    return withChance(capitalise(ability), chanceAtMost(count, sides, sheet.abilities[ability] + adjust));
  }
  if (roll === undefined || (trained && !looselyNamed(sheet.skills, roll))) return undefined;
  if (named(world.content.skills, roll)?.social && !options.socialSkills) return undefined;
  const skill = skillOf(sheet, roll, world.content);
  const chance = tallyFor(onlooker, skillChance(character, skill)).total + adjust;
  return chance > 0 ? withChance(skill.name, chance / 100) : undefined;
}

const looks = ["badly hurt", "hurt", "unhurt"];

/** Foes go by how their enemies look, and not by their sheets. */
function foesOrders(world: World, tactics: Tactics): Request[] {
  const fight = world.state.fights[world.scene];
  const cast = castOf(world, world.scene).filter(({ hidden }) => !hidden);
  const [weakest] = cast
    .filter((each) => each.side === "party" && !isOut(each))
    .sort((a, b) => looks.indexOf(statusOf(a.sheet)) - looks.indexOf(statusOf(b.sheet)));
  const unbidden = fight && cast.some(bowInHand) ? planFor(world, { ...fight, orders: {} }).orders : undefined;
  return cast.flatMap((foe): Request[] => {
    if (!fight || foe.side !== "foe" || (whyNoOrder(foe) ?? whyCompelled(foe)) || foe.id in fight.castings) return [];
    // A foe with a spell or a power to use is better left to think for itself.
    const { kind: planned, weapon } = unbidden?.[foe.id] ?? {};
    const own: Order =
      planned === "shoot" ? { kind: planned, weapon } : standingOrder(world, { ...fight, orders: {} }, foe);
    const aims =
      tactics === "weakest" && weakest && !isFondOf(world, foe, weakest) && world.ground().inReach(foe.id, weakest.id);
    const order = isAttack(own) ? { ...own, target: aims ? weakest.id : undefined } : own;
    const kind = isMelee(own) ? (tactics === "reckless" ? "all-out" : "melee") : own.kind;
    return [{ type: "roa.order", characters: [foe.id], ...order, kind }];
  });
}

const partyIn = (world: World) => castOf(world, world.scene).filter(({ side }) => side === "party");

function chore(world: World): Request | undefined {
  const patient = partyIn(world).find((each) => each.sheet.wound?.kind === "bleeding" && isDown(each) && !isDead(each));
  return patient && !(world.scene in world.state.fights) ? { type: "roa.tend", target: patient.id } : undefined;
}

function play(world: World, caster: RoaCharacter): Request | undefined {
  if (caster.sheet.spells.length === 0 || whyNotAct(caster)) return undefined;
  const fight = world.state.fights[world.scene];
  if (fight) {
    const order = unaskedSpell(world, fight, caster);
    return order && { type: "roa.order", characters: [caster.id], ...order };
  }
  const patient = partyIn(world).find((each) => !isDead(each) && 2 * each.sheet.damage >= fullHealth(each.sheet));
  const way = { spell: caster.sheet.spells.find(({ effects }) => effects.some(({ kind }) => kind === "heal"))?.name };
  const able = patient && !("code" in castingFor(world, caster, { ...way, target: patient.id }));
  return able ? { type: "roa.cast", character: caster.id, target: patient.id, ...way } : undefined;
}

export const adventuring: Adventuring<RoaTypes> = {
  names: ({ skills, spells, characters, creatures }) => ({
    roll: [...namesOf(skills), ...magicSkills, ...abilities],
    spell: namesOf(spells),
    hero: namesOf(characters),
    foe: namesOf(creatures),
  }),
  prospect,
  attempt(_, { id: character, sheet }, { roll, spell, adjust: adjustment }, reason) {
    if (named(sheet.spells, spell ?? "")) return { type: "roa.ask-spell", character, spell };
    const ability = abilityCalled(roll);
    const rolls = [{ character, adjustment, ...(ability ? { ability } : { skill: roll }) }];
    return { type: "roa.ask-roll", rolls, reason, dangerous: true };
  },
  hero: (content, { name, kind = name }) => ({
    type: "roa.create-character",
    ...named(content.characters, kind),
    name,
  }),
  living,
  foeKind: "creatures",
  foe: ({ content }, foe) => foeFrom(content, foe),
  searching: { roll: "Noticing", adjust: 40 },
  harm: (character, { dice }) => ({ type: "roa.harm", character, damage: dice, armor: false }),
  fighting: {
    begin: (_, { duel, surprised }) => (duel ? undefined : { type: "roa.begin-fight", surprised }),
    isOn: ({ state, scene }) => scene in state.fights,
    isIn: (world, each) =>
      standsFor(world, each, each.side) && [undefined, STUNNED.toLowerCase()].includes(helplessness(each)),
    playRound: (world, tactics) => [...foesOrders(world, tactics), { type: "roa.fight-round" }],
    flee(world) {
      const characters = partyIn(world).flatMap((each) => ((whyNoOrder(each) ?? whyCompelled(each)) ? [] : [each.id]));
      return characters.length > 0 ? [{ type: "roa.order", characters, kind: "flee" }] : [];
    },
    hasFled: (world) => partyIn(world).every((each) => !standsFor(world, each, "party")),
    end: { type: "roa.end-fight" },
  },
  chore,
  play,
};
