import { named } from "../../../src/kit/phrase.ts";
import { helplessness, isDead, isDown } from "../character/health.ts";
import { mana, skillFor } from "../character/magic.ts";
import { castingFor } from "../magic/casting/begin.ts";
import type { AreaOfEffect } from "../magic/effect.ts";
import { isHostile, type KnownSpell } from "../magic/spell.ts";
import { immunityTo } from "../powers/nature.ts";
import { levelParts } from "../rules/casting.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { castOf, type World } from "../types.ts";
import { caughtBy } from "./distances.ts";
import type { Order } from "./order.ts";
import { isStillCasting, whyCompelled, whyNoOrder } from "./orders.ts";
import { areEnemies, enemiesOf, isOut } from "./sides.ts";

// The spell that a foe chooses, or a hero with no player.

/** In percent. Nobody chooses a spell that is less likely than this. */
const WORTH_TRYING = 30;

const does = ({ effects }: KnownSpell, ...kinds: string[]) => effects.some(({ kind }) => kinds.includes(kind));

export const isAttackSpell = (spell: KnownSpell) => isHostile(spell) && does(spell, "harm", "condition", "drain");

const chanceOf = ({ sheet }: RoaCharacter, spell: KnownSpell) =>
  levelParts(spell.level).reduce((sum, { value }) => sum + value, skillFor(sheet, spell).total);

const repertoires = new WeakMap<object, { readonly skills: object; readonly spells: readonly KnownSpell[] }>();

/** Their spells that harm or heal, healing first and then the likeliest. */
export function repertoire(caster: RoaCharacter): readonly KnownSpell[] {
  const { spells: all, skills } = caster.sheet;
  const known = repertoires.get(all);
  if (known?.skills === skills) return known.spells;
  const spells = all
    .filter((spell) => (isAttackSpell(spell) || does(spell, "heal")) && chanceOf(caster, spell) >= WORTH_TRYING)
    .sort((a, b) => Number(does(b, "heal")) - Number(does(a, "heal")) || chanceOf(caster, b) - chanceOf(caster, a));
  repertoires.set(all, { skills, spells });
  return spells;
}

/** The enemy to put an area on, so that it catches the most enemies and fewer friends. Nothing if there is no such one. */
export function bestMark(
  world: World,
  maker: RoaCharacter,
  area: AreaOfEffect,
  marks: readonly RoaCharacter[],
): RoaCharacter | undefined {
  const ground = world.ground(maker.scene);
  const worth = ({ id }: RoaCharacter) =>
    caughtBy(ground, maker, area, { on: id })?.reduce(
      (sum, each) => sum + (each.hidden || isOut(each) ? 0 : areEnemies(world, maker, each) ? 1 : -1.5),
      0,
    ) ?? 1;
  const [best] = marks.map((mark) => ({ mark, worth: worth(mark) })).sort((a, b) => b.worth - a.worth);
  return best && best.worth > 0 ? best.mark : undefined;
}

/** Heals a friend who is down, or else aims at the enemies who can still fight. `told` is a spell to keep to. */
export function spellOrder(world: World, caster: RoaCharacter, told?: string): Order | undefined {
  const chosen = named(caster.sheet.spells, told ?? "");
  const spells = (chosen ? [chosen] : repertoire(caster)).filter(
    ({ level, magic }) => level <= mana(caster.sheet, magic),
  );
  if (spells.length === 0) return undefined;
  const ground = world.ground(caster.scene);
  const enemies = enemiesOf(world, caster).filter((each) => !helplessness(each) && ground.notices(caster.id, each.id));
  const patients = castOf(world, caster.scene).filter(
    (each) => each.side === caster.side && !each.hidden && isDown(each) && !isDead(each),
  );
  for (const spell of spells) {
    const wanted = isAttackSpell(spell)
      ? enemies.filter((each) => !isKnownProof(each, spell))
      : does(spell, "heal")
        ? patients
        : [];
    const marks = spell.area && ground.terrain ? [bestMark(world, caster, spell.area, wanted) ?? []].flat() : wanted;
    const order = { kind: "cast", spell: spell.name, targets: marks.map(({ id }) => id) } as const;
    if (marks.length > 0 && !("code" in castingFor(world, caster, order))) return order;
  }
  return undefined;
}

const isKnownProof = (target: RoaCharacter, { essences }: KnownSpell) => {
  const power = immunityTo(target, essences)?.power;
  return power !== undefined && target.sheet.powersMet?.includes(power);
};

/** For one of the party with no player at hand. They cast unless they have been given another kind of order. */
export function unaskedSpell(world: World, fight: Fight, caster: RoaCharacter): Order | undefined {
  const given = fight.orders[caster.id];
  if (caster.sheet.spells.length === 0 || given?.round === fight.round || (given && given.order.kind !== "cast"))
    return undefined;
  return (whyNoOrder(caster) ?? whyCompelled(caster) ?? isStillCasting(fight, caster))
    ? undefined
    : spellOrder(world, caster, given?.order.spell);
}
