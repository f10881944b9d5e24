import { grown } from "./growth.ts";
import { conditionOn, hasCondition, nameOf, whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { lookUp } from "../../../../src/kit/keyed.ts";
import { named, phrase } from "../../../../src/kit/phrase.ts";
import { refusal, type Refusal, refuse, refuseIf } from "../../../../src/kit/refusal.ts";
import { SWALLOWED } from "../../character/conditions.ts";
import { weaponToCharge } from "../../character/gear.ts";
import { isDead } from "../../character/health.ts";
import { caughtBy, isWalledOff, isWatched, whyNotThere, yardsBetween } from "../../combat/distances.ts";
import { whyNotHarm } from "../../combat/sides.ts";
import { flushOut } from "../../powers/aiming.ts";
import { manaCost } from "../../rules/casting.ts";
import { yardsIn } from "../../rules/yards.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, command, type Turn, type World } from "../../types.ts";
import { type Way, wayFields } from "../fields.ts";
import { isHostile, type KnownSpell, type Spell, takesNobody } from "../spell.ts";
import { beginProject } from "../study/projects.ts";
import { effectsOfKind, type SpellCast } from "../types.ts";
import { materialFor, whyNotCast } from "./chance.ts";
import { drain, spendMana } from "./mana.ts";
import { spellName } from "./sensing.ts";
import { surroundingsOf } from "./surroundings.ts";
import { seemsOnlySong } from "./working.ts";

const has = (spell: Spell, ...kinds: Spell["effects"][number]["kind"][]) =>
  spell.effects.some(({ kind }) => kinds.includes(kind));

function whyNotOn(caster: RoaCharacter, spell: Spell, on: RoaCharacter, weapon?: string): Refusal | undefined {
  if (on.scene !== caster.scene) return refusal("elsewhere", `${on.name} is in another scene.`);
  if (on.hidden && on.id !== caster.id) return refusal("hidden-target", `Reveal ${on.name} before casting on it.`);
  if (isDead(on) && has(spell, "harm", "heal", "change", "condition", "charge"))
    return refusal("dead", `${on.name} is dead.`);
  if (has(spell, "disenchant") && !on.belongings.some(({ id }) => id === weapon))
    return refusal("no-target", `${spell.name} needs an item.`);
  if (effectsOfKind(spell, "charge").length === 0) return undefined;
  if (on.side !== caster.side) return refusal("not-an-ally", `${spell.name} goes into a friend’s weapon, or your own.`);
  return weaponToCharge(on, weapon)
    ? undefined
    : refusal("no-metal", `${spell.name} needs a weapon with a metal end, and ${on.name} has none.`);
}

function whyOutOfRange(
  world: World,
  caster: RoaCharacter,
  { name, range }: Spell,
  on: RoaCharacter,
): Refusal | undefined {
  const swallower = conditionOn(caster, SWALLOWED)?.by;
  if (swallower !== undefined)
    return [caster.id, swallower].includes(on.id)
      ? undefined
      : refusal("swallowed", `${caster.name} is inside a monster, and cannot see ${on.name}.`);
  if (on.id !== caster.id && hasCondition(on, SWALLOWED))
    return refusal("swallowed", `${on.name} is out of sight, inside a monster.`);
  if (isWalledOff(world, caster, on.id))
    return refusal("walled-off", `A wall stands between ${caster.name} and ${on.name}.`);
  return typeof range === "number" && (yardsBetween(world, caster, on.id) ?? 0) > yardsIn(range)
    ? refusal("out-of-range", `${name} reaches only ${range} feet, and ${on.name} is further off.`)
    : undefined;
}

/** Works out what a spell is cast on, or why it cannot be. A friendly spell with no target is on the caster. */
export function aim(
  world: World,
  caster: RoaCharacter,
  spell: KnownSpell,
  way: Way & { readonly ready?: boolean },
): SpellCast | Refusal {
  const { target, targets, substitute, at, ready, hasten, chant, through, weapon, into } = way;
  const stand = caster.belongings.find(
    ({ id, quantity, fixed, traits }) => id === substitute && quantity > 0 && !fixed && !traits.manaDead,
  );
  if (substitute !== undefined && !stand)
    return refusal("no-material", `${caster.name} has no such thing with mana in it.`);
  const casting = { caster: caster.id, spell, hasten, chant, through, weapon, substitute: stand?.name, targets: [] };
  if (into !== undefined) {
    return caster.belongings.some(({ id }) => id === into)
      ? { ...casting, into }
      : refusal("not-found", `${caster.name} has no such thing.`);
  }
  if (takesNobody(spell) || (ready && spell.range !== "caster")) return casting;
  const filling = (fills: NonNullable<SpellCast["fills"]>) => {
    const caught = spell.area && caughtBy(world.ground(caster.scene), caster, spell.area, fills);
    return caught && { ...casting, fills, targets: caught.map(({ id }) => id) };
  };
  if (at && spell.area)
    return (
      whyNotThere(world, caster, spell.area, at, typeof spell.range === "number" ? spell.range : 0) ??
      filling({ at }) ??
      casting
    );
  const wanted =
    spell.range === "caster" ? [caster.id] : [...new Set(targets ?? (target === undefined ? [] : [target]))];
  const present = wanted.flatMap((id) => lookUp(world.characters, id) ?? []);
  if (present.length === 0 && (wanted.length > 0 || isHostile(spell)))
    return refusal("no-target", `${spell.name} needs a target.`);
  const chosen = present.length > 0 ? present : [caster];
  const whyNot = (on: RoaCharacter) =>
    whyNotOn(caster, spell, on, weapon) ??
    (isHostile(spell) ? whyNotHarm(world, caster, on) : undefined) ??
    whyOutOfRange(world, caster, spell, on);
  const able = chosen.filter((each) => !whyNot(each));
  // The first is its centre. Those who are off the map come last, in the caster's order.
  const fromCentre = ({ id }: RoaCharacter) =>
    world.ground(caster.scene).distance(id, able[0]?.id ?? "") ?? Number.MAX_SAFE_INTEGER;
  return able.length > 0
    ? (filling({ on: able[0]?.id }) ?? {
        ...casting,
        targets: able.toSorted((a, b) => fromCentre(a) - fromCentre(b)).map(({ id }) => id),
      })
    : (whyNot(chosen[0] ?? caster) ?? casting);
}

export function aimed(turn: Turn, caster: RoaCharacter, spell: KnownSpell, way: Way): SpellCast {
  for (const id of [way.target ?? [], way.targets ?? []].flat()) turn.seen(id);
  const casting = aim(turn.world, caster, spell, way);
  return "code" in casting ? refuse(casting.code, casting.message) : casting;
}

/** A known spell, aimed, if the caster has all that it takes. */
export function castingFor(
  world: World,
  caster: RoaCharacter,
  way: Way & { readonly spell?: string; readonly ready?: boolean },
): SpellCast | Refusal {
  const { spell: name = "" } = way;
  const spell = named(caster.sheet.spells, name);
  if (!spell) return refusal("unknown-spell", `${caster.name} knows no spell called “${name}”.`);
  return (
    whyNotCast(caster, { ...way, spell }, surroundingsOf(world, caster.scene)) ??
    aim(world, caster, grown(spell, caster), way)
  );
}

/** Mana and materials go as the casting begins, so they are gone whether or not the spell works. */
export function pay(turn: Turn, casting: SpellCast): void {
  const { spell, substitute } = casting;
  const caster = characterIn(turn.world, casting.caster);
  spendMana(turn, caster.id, spell, manaCost(spell.level, casting, surroundingsOf(turn.world, caster.scene).mana));
  const material = materialFor(caster, { ...spell, material: substitute ?? spell.material });
  if (typeof material !== "object") return;
  if (substitute === undefined && spell.material === undefined) return turn.useUp(caster.id, material.id);
  drain(turn, caster.id, material);
  turn.tell({
    style: "notice",
    icon: "magic",
    audience: whoKnowsSheet(caster),
    title: `${caster.name} drains ${material.name} of its mana`,
  });
}

export function beginCasting(turn: Turn, casting: SpellCast): void {
  if (casting.fills)
    flushOut(
      turn,
      casting.targets.filter((id) => id !== casting.caster),
    );
  const caster = characterIn(turn.world, casting.caster);
  const unseen = [caster.id, ...casting.targets].every((id) => !isWatched(turn.world, characterIn(turn.world, id)));
  turn.begin(
    { type: "casting", casting },
    {
      title: seemsOnlySong(caster, casting.spell)
        ? phrase`${nameOf(caster)} sings`
        : phrase`${nameOf(caster)} casts ${spellName(caster, casting.spell.name)}`,
      audience: unseen ? "storyteller" : "everyone",
      characters: [caster.id, ...casting.targets],
      tapped: caster.id,
    },
  );
}

export const castCommand = command({
  type: "roa.cast",
  summary: "Casts a known spell, outside a fight. A chant of days becomes the caster's work on the calendar.",
  by: "player",
  fields: { character: field.id, spell: field.name, ...wayFields },
  decide({ character, ...way }, turn) {
    const caster = turn.played(character);
    if (caster.scene in turn.world.state.fights) refuse("in-fight", "In a fight, casting is your order for the round.");
    for (const id of [way.target ?? [], way.targets ?? []].flat()) turn.seen(id);
    const casting = castingFor(turn.world, caster, way);
    if ("code" in casting) refuse(casting.code, casting.message);
    if (casting.chant === "days") {
      const notes = beginProject(turn, caster.id, `Chanting ${casting.spell.name}`, { kind: "chant", casting });
      turn.tell({
        style: "notice",
        icon: "magic",
        audience: whoKnowsSheet(caster),
        title: `${caster.name} begins to chant ${casting.spell.name}`,
        notes,
      });
      return;
    }
    pay(turn, casting);
    beginCasting(turn, casting);
  },
});

export const askSpellCommand = command({
  type: "roa.ask-spell",
  summary: "Has a character cast a known spell on something that is only in the story, such as a door or a guard dog.",
  by: "storyteller",
  fields: { character: field.id, spell: field.name },
  decide({ character, spell: name }, turn) {
    const caster = turn.played(character);
    const { world } = turn;
    if (caster.scene in world.state.fights) refuse("in-fight", "In a fight, casting is an order for the round.");
    const spell = named(caster.sheet.spells, name) ?? refuse("unknown-spell", `${caster.name} does not know ${name}.`);
    refuseIf(whyNotCast(caster, { spell }, surroundingsOf(world, caster.scene)));
    const casting = { caster: caster.id, spell, targets: spell.range === "caster" ? [caster.id] : [] };
    pay(turn, casting);
    beginCasting(turn, casting);
  },
});
