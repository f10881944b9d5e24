import { z } from "zod";
import * as field from "../../../../src/kit/fields.ts";
import { capitalise, named } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import {
  type Enhancement,
  enhancementLevel,
  forms,
  HIGHEST_IN_WAND,
  materialBonus,
  regeneratingLevel,
  replenishDays,
  RUNES,
  usesFrom,
} from "../../rules/enchanting.ts";
import type { Magic } from "../../rules/magic.ts";
import { bonusTargets } from "../effect.ts";
import { type KnownSpell, type Spell, spellSchema } from "../spell.ts";
import { chargesFor, effectsOfKind, type Gift, type Power, type Step, type Store } from "../types.ts";

export const ENCHANT_OBJECT = "Enchant Object";
export const MOST_IN_PLAN = 10;
export const MOST_IN_CHARGE = 20;

/** What a regenerating power feeds on, and what that would do to a spell's level as its material. */
export const sourceSchema = z.strictObject({
  from: field.name,
  strength: z.number().min(-7).max(0).multipleOf(0.5).default(0),
});

export const regenerating = (source?: z.output<typeof sourceSchema>): Store["regenerates"] =>
  source && { from: source.from, uses: usesFrom(source.strength) };

const powerSchema = z.strictObject({
  spell: field.name,
  /** Without a word it answers to `will`, or to a `touch`. */
  activation: z.enum(["word", "will", "touch"]).default("word"),
  word: field.line(80).default(""),
  permanent: z.boolean().default(false),
  switch: z.boolean().default(false),
  runes: z.boolean().default(false),
  /** Of 2D10 mana each. With none, it has one use. */
  lots: field.whole(0, 100).default(0),
  manaPerCharge: field.whole(1, MOST_IN_CHARGE).default(1),
  /** In the store that the item's powers share. */
  shared: z.boolean().default(false),
  rechargeable: z.boolean().default(false),
  replenish: z.enum(["monthly", "weekly", "daily"]).optional(),
  regenerates: sourceSchema.optional(),
});

export const itemPlanSchema = z.strictObject({
  form: z.enum(["other", "ring", "wand", "staff"]).default("other"),
  /** What the item's material would do to a spell's level. */
  material: z.number().min(-8).max(1).multipleOf(0.5).default(0),
  powers: z.array(powerSchema).min(1).max(MOST_IN_PLAN),
  wards: z
    .array(z.enum(["eternal", "indestructible", "trapped"]))
    .max(3)
    .default([]),
  onlyFor: field.line(80).default(""),
});

export type ItemPlan = z.output<typeof itemPlanSchema>;

type PowerPlan = z.output<typeof powerSchema>;

// The levels of a switch, a trigger, a trap and a restriction are ours.
const extras = {
  will: ["At will", 9],
  touch: ["Physical trigger", 2],
  switch: ["On and off", 2],
  eternal: ["Eternal", 10],
  indestructible: ["Indestructibility", 15],
  trapped: ["Disenchantment trap", 6],
  onlyFor: ["Restriction", 4],
} as const;

export const enhancing = (name: string, level: number, magic: Magic): KnownSpell => ({
  ...spellSchema.parse({ name, level, branches: ["enchantment"], targets: 0 }),
  magic,
});

/** A spell that only changes numbers is always on, once it is permanent. Any other is cast on command. */
export const isSteady = ({ effects }: Spell): boolean =>
  effects.every((effect) => effect.kind === "change" && bonusTargets.some((to) => to === effect.number));

function powersOf(spell: KnownSpell, plan: PowerPlan, id: string, store?: string): Power[] {
  const about = { name: spell.name, known: true, runes: plan.runes };
  const steady = effectsOfKind(spell, "change").flatMap(({ number, by, which }, index): Power[] => {
    const to = bonusTargets.find((each) => each === number);
    return to
      ? [
          {
            id: `${id}/${index}`,
            ...about,
            kind: "always-on",
            to,
            value: by,
            which,
            switch: plan.switch ? "on" : undefined,
          },
        ]
      : [];
  });
  if (plan.permanent && isSteady(spell)) return steady;

  const { magic, ...plain } = spell;
  return [
    {
      id,
      ...about,
      kind: "on-command",
      word: (plan.activation === "word" && plan.word) || undefined,
      spell: plain,
      store,
    },
  ];
}

const ONE_USE = { permanent: false, lots: 0, rechargeable: false, replenish: undefined, regenerates: undefined };

/** A power, and the store that it draws on. The casting itself puts one use in. */
function giftOf(spell: KnownSpell, plan: PowerPlan, id: string, storeId = id): Gift {
  const { level } = spell;
  const { permanent, lots, manaPerCharge, rechargeable, replenish } = plan;
  if (permanent) return { powers: powersOf(spell, plan, id), level };
  const charges = chargesFor(plan, spell);
  const store = {
    id: storeId,
    charges,
    capacity: charges,
    manaPerCharge,
    rechargeable,
    replenish: replenish && { days: replenishDays[replenish], banked: 0 },
    regenerates: regenerating(plan.regenerates),
    offered: [],
  };
  return { powers: powersOf(spell, plan, id, storeId), stores: [store], lots, level };
}

function checkForm({ form, powers }: ItemPlan, spells: readonly KnownSpell[]): void {
  const instant = spells.find(({ duration }, index) => duration === "instant" && powers[index]?.permanent);
  if (instant) refuse("invalid", `${instant.name} is over in an instant, so it cannot be permanent.`);
  const sizes = new Set(powers.filter(({ shared, lots }) => shared && lots > 0).map((each) => each.manaPerCharge));
  if (sizes.size > 1) refuse("invalid", "Powers that share a store must have the same mana in a charge.");
  if (form !== "wand") return;
  if (spells.some(({ level }) => level > HIGHEST_IN_WAND))
    refuse("invalid", `A wand holds no spell over level ${HIGHEST_IN_WAND}.`);
  const alike =
    spells.length === 1 ||
    spells[0]?.essences.some((essence) => spells.every(({ essences }) => essences.includes(essence)));
  if (!alike) refuse("invalid", "A wand’s spells must all share an essence, such as fire.");
}

const marked = (step: Step): Step => ({ ...step, bonuses: [{ label: "Runes", value: RUNES }, ...step.bonuses] });

/** Every casting that an item takes, in order. `id` makes the ids of its powers. */
export function stepsOf(known: readonly KnownSpell[], plan: ItemPlan, id: string): Step[] {
  const knows = (name: string) =>
    named(known, name) ??
    refuse(
      "unknown-spell",
      `That takes the spell ${name}${name === ENCHANT_OBJECT ? ", from a wizard or by research" : ""}.`,
    );
  const opening = knows(ENCHANT_OBJECT);
  const { magic } = opening;
  const spells = plan.powers.map(({ spell }) => knows(spell));
  checkForm(plan, spells);
  const form = forms[plan.form];
  const common = [{ label: "Its material", value: materialBonus(plan.material) }];
  const cast = (spell: KnownSpell, more: Partial<Step> = {}): Step => ({
    name: spell.name,
    days: spell.level,
    spell,
    bonuses: common,
    ...more,
  });
  const extra = (which: keyof typeof extras, gives?: Gift) =>
    cast(enhancing(extras[which][0], extras[which][1], magic), { gives });

  const storeIds = plan.powers.map(({ shared, lots }, index) => `${id}/${shared && lots > 0 ? "shared" : index}`);
  const storeCount = new Set(storeIds.filter((_, index) => !plan.powers[index]?.permanent)).size;
  const most = form.stores && Math.floor(form.stores / Math.max(1, storeCount));

  const powers = plan.powers.flatMap((power, index) => {
    const spell = spells[index] ?? opening;
    const { permanent, lots, shared, rechargeable, replenish, activation, word } = power;
    const alwaysOn = permanent && isSteady(spell);
    if (!alwaysOn && activation === "word" && word === "") refuse("invalid", `${spell.name} needs a command word.`);
    const gift = (lost: Partial<PowerPlan> = {}) => {
      const left = { ...power, ...lost };
      return { ...giftOf(spell, left, `${id}/${index}`, left.lots > 0 ? storeIds[index] : undefined), most };
    };
    const enhance = (kind: Enhancement, lost: Partial<PowerPlan>, amount = spell.level) =>
      cast(enhancing(capitalise(kind.replace("-", " ")), enhancementLevel(kind, amount), magic), {
        otherwise: gift(lost),
      });
    const bonuses = [...common, { label: form.name, value: form.permanenting(plan.powers.length) }];
    const supply = permanent
      ? [{ ...enhance("permanent", ONE_USE), bonuses }]
      : [
          ...(lots > 0 ? [enhance(shared ? "encharge-multiple" : "encharge-single", { lots: 0 }, lots)] : []),
          ...(rechargeable ? [enhance("rechargeable", { rechargeable: false })] : []),
          ...(replenish ? [enhance(`replenish-${replenish}`, { replenish: undefined })] : []),
          ...(power.regenerates
            ? [
                cast(enhancing("Regenerating power", regeneratingLevel(spell.level), magic), {
                  otherwise: gift({ regenerates: undefined }),
                }),
              ]
            : []),
        ];
    return [
      ...supply,
      ...(alwaysOn && power.switch ? [{ ...extra("switch"), otherwise: gift({ switch: false }) }] : []),
      ...(alwaysOn || activation === "word" ? [] : [extra(activation)]),
      cast(spell, { isPower: true, gives: gift() }),
    ].map((step) => (power.runes ? marked(step) : step));
  });
  const rites =
    magic === "priest"
      ? ["Purifying the priest", "Sanctifying the item"].map((name) => ({ name, days: 1, bonuses: [] }))
      : [];
  return [
    ...rites,
    cast(opening),
    ...powers,
    ...[...new Set(plan.wards)].map((ward) => extra(ward, { wards: [ward] })),
    ...(plan.onlyFor === "" ? [] : [extra("onlyFor", { onlyFor: plan.onlyFor })]),
  ];
}

export const crafts = { potion: "Alchemy", scroll: "Illumination" };

export function brewingStep(spell: KnownSpell, kind: keyof typeof crafts, id: string): Step {
  const { magic, ...plain } = spell;
  const power: Power = {
    id,
    name: spell.name,
    known: true,
    runes: kind === "scroll",
    kind: "on-command",
    spell: kind === "potion" ? { ...plain, range: "caster" } : plain,
  };
  return {
    name: spell.name,
    days: spell.level,
    spell,
    bonuses: [],
    craft: crafts[kind],
    isPower: true,
    gives: { powers: [power], consumed: kind },
  };
}
