import { lazy } from "react";
import { type Acting, type Offer, offered, within } from "../../kit/ui/table/actions.ts";
import type { CharacterView } from "../../kit/view.ts";
import { lightActions } from "./carried-light.tsx";
import { gearActions } from "./gear-list.tsx";
import { notesActions } from "./sheet-notes.tsx";

const Manage = lazy(() => import("./manage.tsx"));
const AddCondition = lazy(() => import("./add-condition.tsx"));

/** What can be done to a character in any game. */
export function characterActions({ me, storyteller, screens, showStory, tap }: Acting, character: CharacterView) {
  const { id, name, played, side, down, dead, conditions, details } = character;
  const opened = storyteller && details && { ...character, details };
  return {
    manage: played && {
      name: `More for ${name}`,
      key: "manage",
      title: name,
      dialog: <Manage character={character} />,
    },
    endConditions: conditions.map(
      (condition) =>
        storyteller && {
          name: `End ${condition.name}`,
          run: () => tap({ type: "set-condition", character: id, name: condition.name, on: false }),
        },
    ),
    addCondition: opened && {
      name: "Condition",
      title: `A condition for ${name}`,
      dialog: <AddCondition character={id} />,
    },
    harm: opened &&
      screens.Harm && { name: "Harm", title: `Harm ${name}`, dialog: <screens.Harm character={opened} /> },
    override: opened &&
      screens.EditNumbers && {
        name: "Override",
        title: `Override ${name}`,
        dialog: <screens.EditNumbers character={opened} />,
      },
    // It turns their things out onto the ground, and needs no sight of the sheet.
    search: (side === "party" ? dead : down) &&
      me.role !== "spectator" && { name: `Search ${name}`, run: () => tap({ type: "loot", character: id }, showStory) },
  };
}

/** All that the open sheet offers. */
export function sheetActions(table: Acting): Offer {
  const { selected, screens, magic } = table;
  if (!selected) return [];
  const opened = selected.details && { ...selected, details: selected.details };
  const actions = offered([
    Object.values(characterActions(table, selected)),
    screens.aidActions?.(table, selected),
    opened && [
      magic?.sheetActions?.(table, opened),
      screens.sheetActions?.(table, opened),
      gearActions(table, opened),
      lightActions(table, opened),
      notesActions(table, opened),
    ],
  ]);
  // If another sheet opens meanwhile, even of a namesake, its actions are not these.
  return within(
    selected.name,
    actions.map((action) => ({ ...action, id: `${selected.id}/${action.id ?? ""}` })),
  );
}
