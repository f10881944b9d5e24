import { type Keyed, placed, updated, without } from "../../src/kit/keyed.ts";
import { sameName } from "../../src/kit/phrase.ts";
import type { Order } from "./combat/order.ts";
import type { KnownSpell } from "./magic/spell.ts";
import type { MagicSheet, Place, TimeOfPower } from "./magic/types.ts";
import type { CreatureSheet } from "./powers/schema.ts";
import type { Magic } from "./rules/magic.ts";
import type { Sheet, Skill, Wound } from "./sheet.ts";
import type { Award, Fight, RoaState } from "./state.ts";

type FightEvent = { scene: string } & (
  | { type: "fight-began"; id?: string }
  | { type: "ordered"; character: string; order: Order }
  | { type: "thrown"; character: string; belonging: string }
  | { type: "round-began"; round: number; engaged: Keyed<string>; underWay?: readonly string[] }
  | { type: "castings-set"; castings: Fight["castings"] }
  | {
      type: "fight-changed";
      fields: Partial<Pick<Fight, "joined" | "line" | "tested" | "beatenBefore" | "wipedOut" | "adjusted" | "steeled">>;
    }
  | { type: "awarded"; award: Award }
  | { type: "fight-ended" }
);

export type RoaEvent =
  | FightEvent
  | { type: "downtime"; total: number }
  | { type: "place-set"; scene: string; place: Place }
  | { type: "drained"; scene: string; until: number }
  | { type: "items-stirred"; next: number }
  | { type: "times-set"; times: readonly TimeOfPower[] };

export function evolve(state: RoaState, event: RoaEvent): RoaState {
  switch (event.type) {
    case "downtime":
      return { ...state, downtime: event.total };
    case "place-set":
      return { ...state, places: { ...state.places, [event.scene]: event.place } };
    case "drained":
      return { ...state, drained: { ...state.drained, [event.scene]: event.until } };
    case "items-stirred":
      return { ...state, itemsStir: event.next };
    case "times-set":
      return { ...state, times: event.times };
    default:
      return { ...state, ...changeToFights(state, event) };
  }
}

function changeToFights({ fights }: RoaState, event: FightEvent): Pick<RoaState, "fights"> {
  const inFight = (change: (fight: Fight) => Partial<Fight>) => ({
    fights: updated(fights, event.scene, (fight) => ({ ...fight, ...change(fight) })),
  });
  switch (event.type) {
    case "fight-began":
      return {
        fights: {
          ...fights,
          [event.scene]: { id: event.id, round: 1, orders: {}, engaged: {}, thrown: [], awards: [], castings: {} },
        },
      };
    case "ordered":
      return inFight(({ orders, round }) => ({
        orders: { ...orders, [event.character]: { order: event.order, round } },
      }));
    case "thrown":
      return inFight(({ thrown }) => ({
        thrown: [...thrown, { character: event.character, belonging: event.belonging }],
      }));
    case "round-began":
      return inFight(() => ({ round: event.round, engaged: event.engaged, underWay: event.underWay }));
    case "castings-set":
      return inFight(() => ({ castings: event.castings }));
    case "fight-changed":
      return inFight(() => event.fields);
    case "awarded":
      return inFight(({ awards }) => ({ awards: [...awards, event.award] }));
    case "fight-ended":
      return { fights: without(fights, event.scene) };
  }
}

type Plain =
  | "abilities"
  | "intelligence"
  | "genetic"
  | "training"
  | "techniques"
  | "routine"
  | "luckSpent"
  | "fullHealth"
  | "armor";

export type SheetChange =
  | { type: "set"; fields: Partial<Pick<Sheet, Plain | "drained" | keyof MagicSheet | keyof CreatureSheet>> }
  | { type: "wound"; wound?: Wound }
  | { type: "experience"; totals: readonly Pick<Skill, "name" | "experience">[] }
  | { type: "damage"; total: number }
  | { type: "mana-spent"; magic: Magic; total: number }
  | { type: "skill-set"; skill: Skill }
  | { type: "skill-removed"; name: string }
  | { type: "spell-learned"; spell: KnownSpell }
  | { type: "spell-forgotten"; name: string }
  | { type: "banked"; banked: Partial<Sheet["banked"]> };

export const evolveSheet = (sheet: Sheet, change: SheetChange): Sheet =>
  Object.assign({ ...sheet }, changed(sheet, change));

function changed(sheet: Sheet, change: SheetChange): Partial<Sheet> {
  const { skills, spells } = sheet;
  switch (change.type) {
    case "damage":
      return sheet.scorched
        ? { damage: change.total, scorched: Math.min(sheet.scorched, change.total) }
        : { damage: change.total };
    case "set":
      return change.fields;
    case "wound":
      return { wound: change.wound };
    case "experience":
      return {
        skills: skills.map((skill) => ({ ...skill, ...change.totals.find(({ name }) => name === skill.name) })),
      };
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
    case "banked":
      return { banked: { ...sheet.banked, ...change.banked } };
  }
}
