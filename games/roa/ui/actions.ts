import { type Acting, type Offer, within } from "../../../src/kit/ui/table/actions.ts";
import { aidAction, bleeding } from "./combat/aid.tsx";
import { fightActions } from "./combat/fight-banner.tsx";
import { orderActions } from "./combat/order-actions.tsx";
import { addActivity } from "./downtime/routine.tsx";
import { inForceActions } from "./magic/in-force.tsx";
import { magicHere } from "./magic/place/felt.tsx";
import { judgeSpell } from "./magic/proposals.tsx";
import { resistAction } from "./magic/resistance.tsx";
import { castAction } from "./magic/spells.tsx";
import { studyActions } from "./magic/study.tsx";
import { addPower } from "./powers/powers.tsx";
import { rollActions } from "./sheet.tsx";
import type { Hero } from "./types.ts";

export const actions = (table: Acting): Offer => [
  bleeding(table).map((character) => within(`${character.name} is bleeding`, aidAction(table, character))),
  judgeSpell(table),
  within("The fight", Object.values(fightActions(table))),
  magicHere(table),
];

export const sheetActions = (table: Acting, character: Hero): Offer => [
  within("Magic in force", inForceActions(table, character)),
  within("This round", orderActions(table, character)),
  within(
    "Spells",
    character.details.sheet.spells.map((spell) => castAction(table, character, spell)),
  ),
  rollActions(table, character),
  Object.values(studyActions(table, character)),
  resistAction(table, character),
  addActivity(character),
  addPower(table, character),
];

export function downtime(table: Acting, character: Hero): { doing: string; actions: Offer } {
  const { routine, magic } = character.details.sheet;
  const { forge, bench } = studyActions(table, character);
  const plans = [...routine.activities, ...magic.projects.filter(({ active }) => active)].map(({ title }) => title);
  return { doing: plans.join(" · ") || "Will work for a wage", actions: [addActivity(character), forge, bench] };
}
