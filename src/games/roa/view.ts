import type { Viewer } from "../../kernel/audience.ts";
import { canSee, type Glance, type Meter } from "../../kernel/character.ts";
import type { Keyed } from "../../kernel/keyed.ts";
import { tally, tallyFor, type TallyView } from "../../kernel/tally.ts";
import { armFrom, attackChance, defenceChance, meleeArms, meleeChance } from "./character/fighting.ts";
import {
  armorOf,
  holding,
  isBow,
  isForMelee,
  isForThrowing,
  missileOf,
  weaponsOf,
  whyNotLoose,
} from "./character/gear.ts";
import { fullHealth, health, isDead, isDown, statusOf } from "./character/health.ts";
import { castingChance, fullMana, mana, practises, whyNotAct, whyNotCast } from "./character/magic.ts";
import { ratingOf, skillChance } from "./character/skills.ts";
import type { GearTraits, Spell } from "./content.ts";
import type { Order } from "./order.ts";
import { isRolling } from "./play/fight.ts";
import { castOf, ordersFor } from "./play/orders.ts";
import { checkDice, type Abilities } from "./rules/abilities.ts";
import { magics } from "./rules/magic.ts";
import { optionsOf } from "./settings.ts";
import type { BonusTarget, RoaCharacter, Traits } from "./sheet.ts";
import type { World } from "./terms.ts";

export interface SpellView extends Pick<Spell, "name" | "magic" | "level" | "text"> {
  readonly effect: Spell["effect"]["kind"];
  readonly chance: TallyView;
  readonly whyNot?: string;
}

/** One way to spend a round, ready to be given as an order. */
export interface Manoeuvre {
  readonly order: Order;
  readonly with: string;
  readonly chance: TallyView;
  /** How many throws or shots remain. */
  readonly left?: number;
  readonly whyNot?: string;
}

export interface SheetView {
  readonly abilities: Abilities;
  readonly checkDice: string;
  readonly fullHealth: number;
  readonly ownArmor: number;
  readonly armor: TallyView;
  readonly skills: readonly { readonly name: string; readonly rating: number; readonly chance: TallyView }[];
  readonly spells: readonly SpellView[];
  readonly manoeuvres: readonly Manoeuvre[];
  readonly charges: readonly { readonly spell: string; readonly belonging: string; readonly until: number }[];
  readonly whyNotAct?: string;
}

export type PowerView = { readonly id: string; readonly name: string; readonly known: boolean } & (
  | { readonly kind: "always-on"; readonly to: BonusTarget; readonly value: number }
  | { readonly kind: "on-command"; readonly spell: string; readonly word?: string }
);

export interface TraitsView extends GearTraits {
  readonly powers: readonly PowerView[];
}

export interface FightView {
  readonly round: number;
  readonly rolling: boolean;
  /** `declared` is false for an order that was carried over or that nobody gave. */
  readonly orders: Keyed<Order & { readonly declared: boolean }>;
}

export interface RoaView {
  readonly fight?: FightView;
}

export function glance(character: RoaCharacter): Glance {
  const { sheet } = character;
  const practised = magics.filter((magic) => practises(sheet, magic));
  const pools = practised.map((magic): Meter => {
    const name = practised.length > 1 ? `${magic === "wizard" ? "Wizard" : "Priest"} mana` : "Mana";
    return { key: `${magic}-mana`, kind: "mana", name, value: mana(sheet, magic), full: fullMana(sheet, magic) };
  });
  return {
    meters: [
      { key: "health", kind: "health", name: "Health", value: health(sheet), full: fullHealth(sheet) },
      ...pools,
    ],
    status: statusOf(sheet),
    down: isDown(character),
    dead: isDead(character),
  };
}

function manoeuvres(character: RoaCharacter, viewer: Viewer): Manoeuvre[] {
  const arms = meleeArms(character);
  const [lead] = arms;
  const weapons = weaponsOf(character);
  const close = (order: Omit<Order, "kind">, using = arms) => ({
    order: { kind: "melee", ...order } as const,
    with: using.map(({ name }) => name).join(" and "),
    chance: tallyFor(viewer, meleeChance(character, using, using[0])),
  });
  const atRange = (kind: "throw" | "shoot") =>
    weapons
      .filter(kind === "throw" ? isForThrowing : isBow)
      .map((weapon) => ({
        order: { kind, weapon: weapon.id },
        with: weapon.name,
        chance: tallyFor(viewer, attackChance(character, armFrom(weapon))),
        left: missileOf(character, weapon)?.quantity,
        whyNot: whyNotLoose(character, weapon)?.message,
      }));
  const stowed = weapons.filter((weapon) => isForMelee(weapon) && !weapon.ready && weapon.quantity > 0);
  const defence = defenceChance(character, true);
  return [
    close({}),
    { order: { kind: "all-out" }, with: close({}).with, chance: tallyFor(viewer, attackChance(character, lead, true)) },
    { order: { kind: "defend" }, with: defence.parts[0]?.label ?? "", chance: tallyFor(viewer, defence) },
    ...atRange("shoot"),
    ...atRange("throw"),
    ...stowed.map((weapon) => close({ weapon: weapon.id }, meleeArms(holding(character, weapon)))),
    ...(character.sheet.monster ? [] : [close({ unarmed: "punch" }, meleeArms(character, "punch"))]),
  ];
}

export function sheetView(character: RoaCharacter, viewer: Viewer, settings: Keyed<string>): SheetView {
  const { sheet } = character;
  return {
    abilities: sheet.abilities,
    checkDice: checkDice(optionsOf(settings).rules),
    fullHealth: fullHealth(sheet),
    ownArmor: sheet.armor,
    armor: tallyFor(viewer, tally(armorOf(character))),
    skills: sheet.skills.map((skill) => ({
      name: skill.name,
      rating: ratingOf(sheet, skill).total,
      chance: tallyFor(viewer, skillChance(character, skill)),
    })),
    spells: sheet.spells.map((spell) => ({
      name: spell.name,
      magic: spell.magic,
      level: spell.level,
      text: spell.text,
      effect: spell.effect.kind,
      chance: tallyFor(viewer, castingChance(character, spell)),
      whyNot: whyNotCast(character, spell)?.message,
    })),
    manoeuvres: manoeuvres(character, viewer),
    charges: sheet.charges.map(({ spell, belonging, until }) => ({ spell, belonging, until })),
    whyNotAct: whyNotAct(character)?.message,
  };
}

export function traitsView(
  { weapon, armor, shield, powers = [] }: Traits,
  viewer: Viewer,
  holder: RoaCharacter,
): TraitsView {
  const holds = viewer.storyteller || viewer.characters.includes(holder.id);
  return {
    weapon,
    armor,
    shield,
    powers: powers
      .filter(({ known }) => known || viewer.storyteller)
      .map(({ id, name, known, ...does }) =>
        does.kind === "always-on"
          ? { id, name, known, kind: does.kind, to: does.to, value: does.value }
          : { id, name, known, kind: does.kind, spell: does.spell.name, word: holds ? does.word : undefined },
      ),
  };
}

export function view(world: World, viewer: Viewer): RoaView {
  const fight = world.state.fights[world.scene];
  if (!fight) return {};
  const rolling = world.actions.find((action) => action.type === "round" && action.scene === world.scene);
  const orders = rolling?.type === "round" ? rolling.orders : ordersFor(world, world.scene, fight);
  const cast = castOf(world, world.scene).filter((character) => canSee(viewer, character));
  const shown = cast.flatMap(({ id, side }) => {
    const order = orders[id];
    if (!order) return [];
    const { kind } = order;
    const target = cast.find((other) => other.id === order.target)?.id;
    // Anyone can see whom a foe is going for, but not what it has in mind.
    const known = side === "party" || viewer.storyteller;
    const declared = known && fight.orders[id]?.round === fight.round;
    return [[id, known ? { ...order, target, declared } : { kind, target, declared }] as const];
  });
  return { fight: { round: fight.round, rolling: isRolling(world), orders: Object.fromEntries(shown) } };
}
