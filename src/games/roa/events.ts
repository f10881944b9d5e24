import { placed, updated, without, type Keyed } from "../../kernel/keyed.ts";
import { sameName } from "../../kernel/phrase.ts";
import type { Spell } from "./content.ts";
import type { Order } from "./order.ts";
import type { Ability } from "./rules/abilities.ts";
import type { Magic } from "./rules/magic.ts";
import type { Charge, Sheet, Skill } from "./sheet.ts";
import type { Fight, RoaState } from "./state.ts";

export type RoaEvent = { scene: string } & (
  | { type: "fight-began" }
  | { type: "ordered"; character: string; order: Order }
  | { type: "thrown"; character: string; belonging: string }
  | { type: "round-began"; round: number; engaged: Keyed<string> }
  | { type: "fight-ended" }
);

export function evolve({ fights }: RoaState, event: RoaEvent): RoaState {
  const inFight = (change: (fight: Fight) => Partial<Fight>) => ({
    fights: updated(fights, event.scene, (fight) => ({ ...fight, ...change(fight) })),
  });
  switch (event.type) {
    case "fight-began":
      return { fights: { ...fights, [event.scene]: { round: 1, orders: {}, engaged: {}, thrown: [] } } };
    case "ordered":
      return inFight(({ orders, round }) => ({
        orders: { ...orders, [event.character]: { order: event.order, round } },
      }));
    case "thrown":
      return inFight(({ thrown }) => ({
        thrown: [...thrown, { character: event.character, belonging: event.belonging }],
      }));
    case "round-began":
      return inFight(() => ({ round: event.round, engaged: event.engaged }));
    case "fight-ended":
      return { fights: without(fights, event.scene) };
  }
}

export type SheetChange =
  | { type: "damage"; total: number }
  | { type: "full-health"; value: number }
  | { type: "armor"; value: number }
  | { type: "ability"; ability: Ability; value: number }
  | { type: "mana-spent"; magic: Magic; total: number }
  | { type: "skill-set"; skill: Skill }
  | { type: "skill-removed"; name: string }
  | { type: "spell-learned"; spell: Spell }
  | { type: "spell-forgotten"; name: string }
  | { type: "charged"; charge: Charge }
  | { type: "discharged"; belonging: string }
  | { type: "banked"; banked: Partial<Sheet["banked"]> };

export const evolveSheet = (sheet: Sheet, change: SheetChange): Sheet => ({ ...sheet, ...changed(sheet, change) });

function changed(sheet: Sheet, change: SheetChange): Partial<Sheet> {
  const { skills, spells, charges } = sheet;
  switch (change.type) {
    case "damage":
      return { damage: change.total };
    case "full-health":
      return { fullHealth: change.value };
    case "armor":
      return { armor: change.value };
    case "ability":
      return { abilities: { ...sheet.abilities, [change.ability]: change.value } };
    case "mana-spent":
      return { manaSpent: { ...sheet.manaSpent, [change.magic]: change.total } };
    case "skill-set":
      return { skills: placed(skills, change.skill, ({ name }) => sameName(name, change.skill.name)) };
    case "skill-removed":
      return { skills: skills.filter(({ name }) => name !== change.name) };
    case "spell-learned":
      return { spells: placed(spells, change.spell, ({ name }) => sameName(name, change.spell.name)) };
    case "spell-forgotten":
      return { spells: spells.filter(({ name }) => name !== change.name) };
    case "charged":
      return { charges: placed(charges, change.charge, ({ belonging }) => belonging === change.charge.belonging) };
    case "discharged":
      return { charges: charges.filter(({ belonging }) => belonging !== change.belonging) };
    case "banked":
      return { banked: { ...sheet.banked, ...change.banked } };
  }
}
