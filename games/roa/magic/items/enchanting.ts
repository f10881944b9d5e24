import { z } from "zod";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { capitalise, counted, listed, named } from "../../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../../src/kit/refusal.ts";
import { whyNoOwnMagic } from "../../../../src/kit/settings.ts";
import { whyNotAct } from "../../character/magic.ts";
import { rating } from "../../character/skills.ts";
import { librarySpell } from "../../creation/outfit.ts";
import { materialBonus } from "../../rules/enchanting.ts";
import { branchSkill } from "../../rules/magic.ts";
import { optionsOf } from "../../settings.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, command, type Turn } from "../../types.ts";
import { whyNotPray } from "../casting/chance.ts";
import { surroundingsOf } from "../casting/surroundings.ts";
import { gearOf, item } from "../fields.ts";
import { beginProject } from "../study/projects.ts";
import type { MagicTraits, Step } from "../types.ts";
import { daysOf, materialsOf, materialsText, pricedUp } from "./costs.ts";
import { endowed } from "./endow.ts";
import { brewingStep, ENCHANT_OBJECT, itemPlanSchema, stepsOf } from "./plan.ts";

const brews = z.enum(["potion", "scroll"]);

/** The thing that is being enchanted is `spared`. */
function useMaterials(turn: Turn, id: string, steps: readonly Step[], spared?: string): void {
  for (const [name, count] of materialsOf(steps)) {
    for (let used = 0; used < count; used++) {
      const stock = characterIn(turn.world, id).belongings.filter((each) => each.quantity > 0 && each.id !== spared);
      const material = named(stock, name) ?? refuse("no-material", `That takes ${count - used} more of ${name}.`);
      turn.useUp(id, material.id);
    }
  }
}

interface Job {
  readonly title: string;
  readonly steps: readonly Step[];
  readonly belonging?: string;
  /** The name of a potion's or a scroll's rare component. */
  readonly component?: string;
  /** What the player says that the item's material adds, for the Storyteller to judge. */
  readonly suited?: number;
}

function begin(turn: Turn, enchanter: RoaCharacter, { title, steps, belonging, component, suited = 0 }: Job): void {
  refuseIf(whyNoOwnMagic(turn.world.settings) ?? whyNotAct(enchanter));
  for (const { spell } of steps) refuseIf(spell && whyNotPray(enchanter, spell));
  if (surroundingsOf(turn.world, enchanter.scene).mana === "dead")
    refuse("dead-place", "There is no mana here to enchant with.");
  useMaterials(turn, enchanter.id, steps, belonging);
  const used = [component ?? [], materialsText(steps)].flat();
  const turns = beginProject(turn, enchanter.id, title, {
    kind: "enchant",
    belonging,
    steps,
    step: 0,
    idle: 0,
    uncontrolled: false,
  });
  turn.tell({
    icon: "magic",
    audience: whoKnowsSheet(enchanter),
    title: `${enchanter.name} goes to the bench: ${title}`,
    notes: [
      { text: `It takes ${counted(daysOf(steps), "day")} of time passed as routine.` },
      ...turns,
      ...(suited > 0 ? [{ text: `Its material is said to add ${suited}% to each casting.` }] : []),
      ...steps
        .flatMap(({ gives }) => gives?.stores?.[0]?.regenerates ?? [])
        .map(({ from, uses }) => ({ text: `${from} is said to give it back ${counted(uses, "use")}.` })),
      ...(used.length > 0 ? [{ text: `It uses up ${listed(used)}.` }] : []),
    ],
    rule: "enchanting",
  });
}

const enchantItem = command({
  type: "roa.enchant",
  summary: "Begins to enchant a belonging. The castings are rolled one by one as the days pass.",
  by: "player",
  fields: { ...item, plan: itemPlanSchema },
  decide({ character, belonging, plan }, turn) {
    const enchanter = turn.played(character);
    const { name, sheet } = enchanter;
    const gear = gearOf(enchanter, belonging);
    const thing = gear.name.toLowerCase();
    const { ruined, powers = [] } = gear.traits;
    const steps = stepsOf(sheet.spells, plan, turn.newId());
    if (rating(sheet, branchSkill(named(sheet.spells, ENCHANT_OBJECT)?.magic ?? "wizard", "enchantment")) === 0)
      refuse("untrained", `${name} has no skill in enchantment.`);
    if (gear.fixed) refuse("fixed", `${gear.name} is part of its owner.`);
    if (gear.quantity !== 1) refuse("invalid", `Enchant one ${thing} at a time, so put the others aside.`);
    if (sheet.projects.some((each) => "belonging" in each && each.belonging === belonging))
      refuse("under-way", `${name} is at work on that already.`);
    // A secret power does not close it, or the refusal would give that power away.
    if (ruined || powers.some(({ known }) => known))
      refuse("ruined", `The ${thing} takes no more magic until it is disenchanted.`);

    begin(turn, enchanter, {
      title: `Enchanting the ${thing}`,
      steps,
      belonging,
      suited: materialBonus(plan.material),
    });
  },
});

const brew = command({
  type: "roa.brew",
  summary: "Begins a potion or a scroll of a known spell. It uses up one rare and magical `component`.",
  by: "player",
  fields: { character: field.id, kind: brews, spell: field.name, component: field.id },
  decide({ character, kind, spell: name, component }, turn) {
    const maker = turn.played(character);
    const spell =
      named(maker.sheet.spells, name) ?? refuse("unknown-spell", `${maker.name} knows no spell called “${name}”.`);
    const rare = gearOf(maker, component);
    if (rare.traits.manaDead) refuse("no-material", `${rare.name} has no mana left in it.`);
    turn.useUp(character, component);
    const steps = [brewingStep(spell, kind, turn.newId())];

    begin(turn, maker, { title: `${capitalise(kind)} of ${spell.name}`.slice(0, 80), steps, component: rare.name });
  },
});

const makeItem = command({
  type: "roa.make-item",
  summary:
    "Gives a character a finished potion, scroll or item of library spells. Unless `known`, its magic is secret.",
  by: "storyteller",
  fields: {
    character: field.id,
    name: field.name,
    known: z.boolean().default(false),
    magic: z.discriminatedUnion("kind", [
      z.strictObject({ kind: brews, spell: field.name }),
      z.strictObject({ kind: z.literal("item"), plan: itemPlanSchema }),
    ]),
  },
  decide({ character, name, known, magic }, turn) {
    const holder = turn.seen(character);
    const { content, settings } = turn.world;
    const spellOf = (spell: string) => ({ ...librarySpell(content, spell), magic: "wizard" }) as const;
    const id = turn.newId();
    const steps =
      magic.kind === "item"
        ? stepsOf([ENCHANT_OBJECT, ...magic.plan.powers.map(({ spell }) => spell)].map(spellOf), magic.plan, id)
        : [brewingStep(spellOf(magic.spell), magic.kind, id)];
    // A name from the library brings its rules, so that a magic sword is still a sword.
    const { weapon, armor, shield, price } = named(content.gear, name) ?? {};
    const traits = steps.reduce<MagicTraits>((had, step) => endowed(turn, had, step, known), {});
    turn.give(character, {
      name,
      quantity: 1,
      price: known ? pricedUp(price, steps, optionsOf(settings).rarity) : price,
      traits: { weapon, armor, shield, ...traits },
    });
    const text = `It holds ${listed(steps.flatMap((step) => (step.isPower ? step.name : [])))}.`;
    turn.tell({
      style: "notice",
      icon: "pen",
      audience: whoKnowsSheet(holder),
      title: `${holder.name} gains ${name}`,
      notes: [{ text, audience: known ? "everyone" : "storyteller" }],
    });
  },
});

export const enchantingCommands = [enchantItem, brew, makeItem];
