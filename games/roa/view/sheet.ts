import type { Viewer } from "../../../src/kit/audience.ts";
import { type Glance, hasCondition, type Meter } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { capitalise } from "../../../src/kit/phrase.ts";
import { remembered } from "../../../src/kit/remembered.ts";
import { whyNoOwnMagic } from "../../../src/kit/settings.ts";
import { tally, tallyFor, type TallyView } from "../../../src/kit/tally.ts";
import { PETRIFIED } from "../character/conditions.ts";
import { armorOf } from "../character/gear.ts";
import { fullHealth, health, isDead, isDown, statusOf } from "../character/health.ts";
import { fullLuck, luckLeft } from "../character/luck.ts";
import { fullMana, mana, practises } from "../character/magic.ts";
import { nextPoint, ratingOf, skillChance } from "../character/skills.ts";
import { whyCompelled, whyNoOrder } from "../combat/orders.ts";
import { minutesOf, weekOf } from "../downtime/week.ts";
import type { Build } from "../powers/schema.ts";

import { type Abilities, checkDice } from "../rules/abilities.ts";
import { magics } from "../rules/magic.ts";
import { trainingDays } from "../rules/training.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter, Sheet } from "../sheet.ts";
import { magicView, type MagicView, spellView, type SpellView } from "./magic.ts";
import { type Manoeuvre, manoeuvres } from "./manoeuvres.ts";

export interface SkillView {
  readonly name: string;
  readonly rating: number;
  readonly chance: TallyView;
  readonly experience: number;
  /** The experience that the next point still wants, and the share of it that is earned. */
  readonly next: { readonly wanted: number; readonly share: number };
}

export interface RoutineView {
  readonly restsWhenHurt: boolean;
  /** In minutes. */
  readonly week: number;
  readonly activities: readonly {
    readonly id: string;
    readonly title: string;
    /** None for training that can go no further. */
    readonly minutes: number;
    readonly days: number;
    /** For ability training: the days done and the days needed. */
    readonly towards?: readonly [number, number];
  }[];
}

export interface SheetView {
  readonly abilities: Abilities;
  readonly checkDice: string;
  readonly fullHealth: number;
  readonly ownArmor: number;
  readonly armor: TallyView;
  readonly skills: readonly SkillView[];
  readonly techniques: readonly string[];
  readonly intelligence: number;
  readonly genetic: Sheet["genetic"];
  /** Where the campaign uses it. */
  readonly luck?: { readonly left: number; readonly full: number };
  readonly routine: RoutineView;
  /** For the Storyteller: when a fatal wound kills. */
  readonly dies?: number;
  readonly spells: readonly SpellView[];
  readonly manoeuvres: readonly Manoeuvre[];
  readonly magic: MagicView;
  readonly build?: Build;
  readonly whyNotAct?: string;
}

export const glance = remembered((character: RoaCharacter): Glance => {
  const { sheet } = character;
  const practised = magics.filter((magic) => practises(sheet, magic));
  const pools = practised.map((magic): Meter => {
    const name = practised.length > 1 ? `${capitalise(magic)} mana` : "Mana";
    return { key: `${magic}-mana`, kind: "mana", name, value: mana(sheet, magic), full: fullMana(sheet, magic) };
  });
  return {
    meters: [
      { key: "health", kind: "health", name: "Health", value: health(sheet), full: fullHealth(sheet) },
      ...pools,
    ],
    status: statusOf(sheet),
    down: isDown(character) || hasCondition(character, PETRIFIED),
    dead: isDead(character),
  };
});

const routineView = (sheet: Sheet): RoutineView => ({
  restsWhenHurt: sheet.routine.restsWhenHurt,
  week: weekOf(sheet, sheet.routine.activities),
  activities: sheet.routine.activities.map((activity) => {
    const { id, title, days } = activity;
    const ability = activity.kind === "train" ? activity.ability : undefined;
    const towards =
      ability &&
      ([sheet.training.days[ability], trainingDays(sheet.abilities[ability] + 1, sheet.genetic[ability])] as const);
    return { id, title, days, minutes: minutesOf(sheet, activity), towards };
  }),
});

export function sheetView(character: RoaCharacter, viewer: Viewer, settings: Keyed<string>): SheetView {
  const { sheet } = character;
  const options = optionsOf(settings);
  return {
    abilities: sheet.abilities,
    checkDice: checkDice(options.rules),
    fullHealth: fullHealth(sheet),
    ownArmor: sheet.armor,
    armor: tallyFor(viewer, tally(armorOf(character))),
    skills: sheet.skills.map((skill) => ({
      name: skill.name,
      rating: ratingOf(sheet, skill).total,
      chance: tallyFor(viewer, skillChance(character, skill)),
      experience: skill.experience,
      next: nextPoint(skill),
    })),
    techniques: sheet.techniques,
    intelligence: sheet.intelligence,
    genetic: sheet.genetic,
    luck: options.luck && sheet.hero ? { left: luckLeft(character), full: fullLuck(character) } : undefined,
    routine: routineView(sheet),
    dies: viewer.storyteller && sheet.wound?.kind === "fatal" ? sheet.wound.dies : undefined,
    spells: whyNoOwnMagic(settings) ? [] : sheet.spells.map((spell) => spellView(character, viewer, spell)),
    manoeuvres: manoeuvres(character, viewer),
    magic: magicView(character, viewer),
    build: sheet.build,
    whyNotAct: (whyNoOrder(character) ?? (viewer.storyteller ? undefined : whyCompelled(character)))?.message,
  };
}
