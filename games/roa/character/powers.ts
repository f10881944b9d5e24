import { hasCondition } from "../../../src/kit/character.ts";
import { sameName } from "../../../src/kit/phrase.ts";
import { type Part, tally } from "../../../src/kit/tally.ts";
import type { BonusTarget } from "../magic/effect.ts";
import { DAZZLED, DISEASED, POISONED } from "./conditions.ts";

import { effectsOfKind, isWorking } from "../magic/types.ts";
import { distortedBonus } from "../rules/casting.ts";
import { curses } from "../rules/curses.ts";
import { isOneOf } from "../rules/kin.ts";
import type { Gear, RoaCharacter } from "../sheet.ts";

export const inUse = (gear: Gear): boolean => gear.ready && gear.quantity > 0;

const HINDRANCES = [
  { label: DAZZLED, value: -20 },
  { label: POISONED, value: -10 },
  { label: DISEASED, value: -10 },
];

interface Bonus {
  readonly label: string;
  readonly to: string;
  readonly which?: string;
  readonly value: number;
  readonly known: boolean;
  /** Where an item secretly gives something other than it should. */
  readonly truly?: number;
}

const partOf = ({ label, value, known }: Bonus): Part => ({
  label,
  value,
  audience: known ? "everyone" : "storyteller",
});

/** Only the strongest of one effect works. A secret one shows as what it adds, so that a known one still seems to count. */
function strongest(all: readonly Bonus[], sign: 1 | -1): Part[] {
  const ranked = all
    .filter(({ value }) => sign * value > 0)
    .sort((a, b) => sign * (b.value - a.value) || Number(b.known) - Number(a.known));
  const [best, known] = [ranked[0], ranked.find((each) => each.known)];
  if (!best) return [];
  return (known && known !== best ? [known, { ...best, value: best.value - known.value }] : [best]).map(partOf);
}

const stacked = (all: readonly Bonus[]) => [...strongest(all, 1), ...strongest(all, -1)];

/** What items that fail change, as one secret part, so that their holder still sees what they should give. */
function failings(all: readonly Bonus[]): Part[] {
  if (all.every(({ truly }) => truly === undefined)) return [];
  const real = all.map((each) => ({ ...each, value: each.truly ?? each.value }));
  const value = tally(stacked(real)).total - tally(stacked(all)).total;
  return value === 0 ? [] : [{ label: "An item’s failing", value, audience: "storyteller" }];
}

export const isMeantFor = ({ name, calling, sheet }: RoaCharacter, { traits: { onlyFor } }: Gear): boolean =>
  onlyFor === undefined || isOneOf(onlyFor, [name, calling, ...(sheet.kin ?? [])]);

/** Whether an item works for this holder just now. */
export const answersTo = (holder: RoaCharacter, gear: Gear): boolean =>
  gear.traits.returns === undefined && isMeantFor(holder, gear);

const steadyPowers = (holder: RoaCharacter, gear: Gear): Bonus[] =>
  (gear.traits.powers ?? []).flatMap((power) => {
    if (power.kind !== "always-on" || power.switch === "off" || holder.sheet.manaDead) return [];
    const { name, value, distortion } = power;
    return [
      { ...power, label: name, truly: answersTo(holder, gear) ? distortion && distortedBonus(value, distortion) : 0 },
    ];
  });

interface For {
  /** A weapon's attack and damage count only for blows with that weapon. */
  readonly weapon?: Gear;
  /** The skill, or the spell's branches and essences. */
  readonly names?: readonly string[];
}

/** What items, spells in force and curses add to one kind of number. */
export function bonuses(character: RoaCharacter, to: BonusTarget, { weapon, names = [] }: For = {}): Part[] {
  const { belongings, sheet } = character;
  const hindrances =
    to === "skills" && character.conditions.length > 0
      ? HINDRANCES.filter(({ label }) => hasCondition(character, label))
      : [];
  if (sheet.lasting.length + sheet.curses.length === 0 && !belongings.some(({ traits }) => traits.powers))
    return hindrances;
  const ofBlow = to === "attack" || to === "damage";
  const applies = (bonus: Bonus) =>
    bonus.to === to && (bonus.which === undefined || names.some((name) => sameName(name, bonus.which ?? "")));
  const magic: Bonus[] = [
    ...belongings
      .filter((gear) => (ofBlow && gear.traits.weapon ? gear.id === weapon?.id : inUse(gear)))
      .flatMap((gear) => steadyPowers(character, gear)),
    ...sheet.lasting
      .filter(isWorking)
      .flatMap(({ spell, miscast, foreign }) =>
        effectsOfKind(spell, "change").map(({ number, which, by }) => ({
          label: foreign ? "A spell" : spell.name,
          to: number,
          which,
          value: by,
          known: !miscast,
        })),
      ),
  ].filter(applies);
  const afflictions = sheet.curses.flatMap(({ kind, strength, known, asleep }): Bonus[] => {
    const { name, hinders } = curses[kind];
    return hinders && !asleep
      ? [
          {
            label: name,
            to: hinders.skill ? "skill" : "skills",
            which: hinders.skill,
            value: hinders.by * strength,
            known,
          },
        ]
      : [];
  });

  return [...stacked(magic), ...failings(magic), ...afflictions.filter(applies).map(partOf), ...hindrances];
}

/** All that bears on a roll of these skills. */
export const skillBonuses = (character: RoaCharacter, names: readonly string[]): Part[] => [
  ...bonuses(character, "skills"),
  ...bonuses(character, "skill", { names }),
];
