import type { Opened } from "../../../src/kit/ui/screens.ts";
import { type Acting, type Offer, within } from "../../../src/kit/ui/table/actions.ts";
import { changeLand } from "./land.tsx";
import { circleActions } from "./prompts/circle.tsx";
import { duelActions } from "./prompts/duel.tsx";
import { mishapActions } from "./prompts/mishap.tsx";
import { castAction, gatheringActions, prayAction } from "./sheet/casting.tsx";
import { itemActions } from "./sheet/items.tsx";
import { careAction } from "./sheet/life.tsx";
import { investAction } from "./sheet/priest.tsx";
import { helpActions, projectActions } from "./sheet/project.tsx";
import { callingActions, ritualAction } from "./sheet/sheet.tsx";
import { anaamsOf, type CasterAtTable } from "./table.ts";

export function actions(table: Acting): Offer {
  const { matters, circle, duel } = anaamsOf(table);
  return [
    matters.map(
      (matter) =>
        matter.mishap && within(matter.title, Object.values(mishapActions(table, { matter, mishap: matter.mishap }))),
    ),
    circle && within("The circle", Object.values(circleActions(table, circle))),
    duel && within("The duel", Object.values(duelActions(table, duel))),
    changeLand(table),
  ];
}

function casterActions(table: Acting, who: CasterAtTable): Offer {
  const { pools, project, rituals, items } = who.caster;
  return [
    within(
      "Manna",
      pools.map((pool) => castAction(table, who, pool)),
    ),
    Object.values(gatheringActions(table, who)),
    prayAction(table, who),
    careAction(who),
    project && Object.values(projectActions(table, who, project)),
    within(
      "Complex spells",
      rituals.map((ritual) => ritualAction(who, ritual)),
    ),
    items.map((item) => Object.values(itemActions(table, who.character, item))),
    investAction(table, who),
  ];
}

export function sheetActions(table: Acting, character: Opened): Offer {
  const caster = anaamsOf(table).casters[character.id];
  return [
    caster && casterActions(table, { character, caster }),
    !caster?.project && helpActions(table, character).map(({ action }) => action),
    Object.values(callingActions(table, character)),
  ];
}
