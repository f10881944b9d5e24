import { hasCondition } from "../../../src/kit/character.ts";
import { named } from "../../../src/kit/phrase.ts";
import { FLED, helplessness, isDead, isDown } from "../character/health.ts";
import { skillFor } from "../character/magic.ts";
import type { Order } from "../combat/order.ts";
import { castOf, isStillCasting, whyNoOrder } from "../combat/orders.ts";
import { castingFor } from "../magic/casting/begin.ts";
import { isHostile, type KnownSpell } from "../magic/spell.ts";
import { levelParts } from "../rules/casting.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { World } from "../types.ts";

/** In percent. Nobody chooses a spell that is less likely than this. */
const WORTH_TRYING = 30;

const does = ({ effects }: KnownSpell, ...kinds: string[]) => effects.some(({ kind }) => kinds.includes(kind));

const isAttackSpell = (spell: KnownSpell) => isHostile(spell) && does(spell, "harm", "condition");

const chanceOf = ({ sheet }: RoaCharacter, spell: KnownSpell) =>
  levelParts(spell.level).reduce((sum, { value }) => sum + value, skillFor(sheet, spell).total);

/** The spell that they were last told to cast, or else their likeliest that harms or heals. */
function repertoire(caster: RoaCharacter, told: string | undefined): KnownSpell[] {
  const chosen = named(caster.sheet.spells, told ?? "");
  const useful = (chosen ? [chosen] : caster.sheet.spells).filter(
    (spell) => isAttackSpell(spell) || does(spell, "heal"),
  );
  return useful
    .filter((spell) => spell === chosen || chanceOf(caster, spell) >= WORTH_TRYING)
    .toSorted((a, b) => Number(does(b, "heal")) - Number(does(a, "heal")) || chanceOf(caster, b) - chanceOf(caster, a));
}

/** The spells that a caster can still pay for. They cast unless they have been given another kind of order. */
export function spellsLeft(world: World, fight: Fight, caster: RoaCharacter): KnownSpell[] {
  const given = fight.orders[caster.id]?.order;
  if (caster.sheet.spells.length === 0 || isDown(caster) || (given && given.kind !== "cast")) return [];
  return repertoire(caster, given?.spell).filter(
    ({ name }) => !("code" in castingFor(world, caster, { spell: name, target: caster.id })),
  );
}

/** Heals an ally who is down, or else aims at the enemies who can still fight. */
export function spellOrder(
  world: World,
  fight: Fight,
  caster: RoaCharacter,
  spells: readonly KnownSpell[],
): Order | undefined {
  if (whyNoOrder(caster) || isStillCasting(fight, caster) || fight.orders[caster.id]?.round === fight.round)
    return undefined;
  const present = castOf(world, world.scene).filter((each) => !isDead(each) && !hasCondition(each, FLED));
  const enemies = present.filter(
    (each) => each.side !== caster.side && each.side !== "bystander" && !helplessness(each),
  );
  const patients = present.filter((each) => each.side === caster.side && isDown(each));
  const aimed = spells.map((spell) => ({
    spell: spell.name,
    targets: (isAttackSpell(spell) ? enemies : patients).map(({ id }) => id),
  }));
  const choice = aimed.find(({ targets }) => targets.length > 0);
  return choice && { kind: "cast", ...choice };
}

export const narratedSpells = (cast: readonly RoaCharacter[]): string[] => [
  ...new Set(
    cast.flatMap(({ sheet }) => sheet.spells.filter((spell) => does(spell, "narrate")).map(({ name }) => name)),
  ),
];
