import { hasCondition } from "../../../../src/kit/character.ts";
import { named, sameName } from "../../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../../src/kit/refusal.ts";
import { type Part, plus, type Tally } from "../../../../src/kit/tally.ts";
import { DEAFENED, POLYMORPHED, SILENCED } from "../../character/conditions.ts";
import { isOnlyBound } from "../../character/health.ts";
import { mana, skillFor, whyNotAct } from "../../character/magic.ts";
import { bonuses, inUse, skillBonuses } from "../../character/powers.ts";
import {
  type Domain,
  domainAdjustments,
  FRIENDLY_GOD,
  levelParts,
  manaCost,
  type Pace,
  servantGrants,
  whyNotPace,
} from "../../rules/casting.ts";
import { branchSkill } from "../../rules/magic.ts";
import type { Gear, RoaCharacter } from "../../sheet.ts";
import type { KnownSpell, Spell } from "../spell.ts";
import type { Patron, SpellCast } from "../types.ts";
import { influencesOn, type Surroundings } from "./surroundings.ts";

export const COMMON_COMPONENTS = "Spell components";

function encumbrance({ belongings, sheet }: RoaCharacter, spell: Spell): Part[] {
  if (!spell.components.includes("G")) return [];
  return [
    ...belongings
      .filter(inUse)
      .flatMap(({ name, traits: { armor } }) =>
        armor ? [{ label: name, value: -(armor.hinders ?? (armor.metal ? 20 : 10)) }] : [],
      ),
    { label: "Bulky load", value: -sheet.load.bulk },
    { label: "Heavy load", value: -sheet.load.weight },
  ];
}

/** A domain is an essence or a branch. */
function domainOf({ prime, secondary }: Patron, { essences, branches }: Spell): Domain {
  const touches = (domains: readonly string[]) =>
    domains.some((domain) => [...essences, ...branches].some((each) => sameName(each, domain)));
  return touches(prime) ? "prime" : touches(secondary) ? "secondary" : "unrelated";
}

export const patronsFor = ({ sheet }: RoaCharacter, spell: KnownSpell): readonly Patron[] =>
  spell.magic === "priest" ? (sheet.faith?.patrons ?? []) : [];

/** A monster's magic is its own. Anyone else with no god is outside every domain. */
function patronage({ sheet }: RoaCharacter, patron: Patron | undefined, spell: KnownSpell): Part[] {
  if (!patron)
    return spell.magic === "priest" && !sheet.monster
      ? [{ label: "No god’s domain", value: domainAdjustments.unrelated }]
      : [];
  const domain = domainOf(patron, spell);
  return [
    {
      label: domain === "unrelated" ? `Outside ${patron.name}’s domains` : `${patron.name}’s ${domain} domain`,
      value: domainAdjustments[domain],
    },
    { label: "Not their own god", value: patron.kind === "friend" ? FRIENDLY_GOD : 0 },
  ];
}

const patronCalled = (caster: RoaCharacter, spell: KnownSpell, through?: string) =>
  through === undefined ? patronsFor(caster, spell)[0] : named(patronsFor(caster, spell), through);

/** All that the caster brings to a spell, before its level and its surroundings. */
export const ownChance = (caster: RoaCharacter, spell: KnownSpell, through?: string): Tally =>
  plus(
    skillFor(caster.sheet, spell),
    ...patronage(caster, patronCalled(caster, spell, through), spell),
    ...encumbrance(caster, spell),
    { label: DEAFENED, value: spell.components.includes("I") && hasCondition(caster, DEAFENED) ? -20 : 0 },
    ...bonuses(caster, "casting", { names: [...spell.branches, ...spell.essences] }),
    ...skillBonuses(
      caster,
      spell.branches.map((branch) => branchSkill(spell.magic, branch)),
    ),
  );

export const godOf = (caster: RoaCharacter, spell: KnownSpell): string | undefined =>
  patronsFor(caster, spell)[0]?.name;

export const castingChance = (
  caster: RoaCharacter,
  way: Pick<SpellCast, "spell" | "through"> & Pace,
  around: Surroundings,
): Tally =>
  plus(
    ownChance(caster, way.spell, way.through),
    ...levelParts(way.spell.level, way),
    ...influencesOn(around, way.spell, godOf(caster, way.spell)),
  );

/** What the casting drains. A monster's magic is its own, and needs nothing. */
export function materialFor(
  { belongings, sheet }: RoaCharacter,
  { components, material = COMMON_COMPONENTS }: Spell,
): Gear | string | undefined {
  if (!components.includes("M") || sheet.monster) return undefined;
  return (
    named(
      belongings.filter(({ quantity }) => quantity > 0),
      material,
    ) ?? material
  );
}

export function whyNotPray(caster: RoaCharacter, spell: KnownSpell, through?: string): Refusal | undefined {
  const patron = patronCalled(caster, spell, through);
  if (through !== undefined && !patron)
    return refusal("no-patron", `${through} does not hear ${caster.name}’s prayers.`);
  const { grants = Infinity } = caster.sheet.faith ?? {};
  if (patron && spell.level > grants)
    return refusal("lapsed", `No prayer over level ${grants} is granted until ${caster.name} atones.`);
  const most = patron?.kind === "servant" ? servantGrants(domainOf(patron, spell)) : Infinity;
  return spell.level > most
    ? refusal("beyond-servant", `${patron?.name ?? ""} can grant this only up to level ${most}.`)
    : undefined;
}

/** Whatever stops a spell however it is cast, mana and materials aside. */
export function whyNotSpeak(caster: RoaCharacter, spell: KnownSpell): Refusal | undefined {
  if (hasCondition(caster, POLYMORPHED))
    return refusal("polymorphed", `${caster.name} can cast nothing in that shape.`);
  const voiced = spell.components.includes("I") || spell.magic === "bard";
  // A bard has an instrument to play.
  const still = !spell.components.includes("G") && spell.magic !== "bard";
  return (
    (still && isOnlyBound(caster) ? undefined : whyNotAct(caster)) ??
    (voiced && hasCondition(caster, SILENCED) ? refusal("silenced", `${caster.name} is silenced.`) : undefined)
  );
}

export function whyNotCast(
  caster: RoaCharacter,
  way: Pick<SpellCast, "spell" | "through" | "substitute"> & Pace,
  around: Surroundings,
): Refusal | undefined {
  const { spell } = way;
  const missing = manaCost(spell.level, way, around.mana) - mana(caster.sheet, spell.magic);
  const material = materialFor(caster, spell);
  if (around.mana === "dead") return refusal("dead-place", "There is no mana here to cast with.");
  return (
    around.ban ??
    whyNotSpeak(caster, spell) ??
    whyNotPace(
      spell.level,
      way,
      typeof spell.duration === "number" ? spell.duration : undefined,
      spell.castingRounds,
    ) ??
    whyNotPray(caster, spell, way.through) ??
    (missing > 0 ? refusal("short-of-mana", `${spell.name} needs ${missing} more mana.`) : undefined) ??
    (typeof material === "string" && way.substitute === undefined
      ? refusal("no-material", `${spell.name} needs ${material}, or something in its place.`)
      : undefined)
  );
}
