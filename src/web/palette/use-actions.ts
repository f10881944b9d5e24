import { type Action, offered, useActing } from "../../kit/ui/table/actions.ts";
import { adventureActions } from "../adventure/in-story.tsx";
import { fightChoiceActions } from "../adventure/play/fight-choices.tsx";
import { useHostingActions } from "../adventure/play/hosting.tsx";
import { tableActions } from "../adventure/tables/listed.ts";
import { sheetActions } from "../sheet/sheet-actions.tsx";
import { composerActions } from "../story/composer.tsx";
import { nextStepActions } from "../story/next-step.tsx";
import { promptActions } from "../story/prompt-actions.ts";
import { moveOn } from "../story/waiting.tsx";
import { headerActions } from "../table/header-actions.tsx";
import { rosterActions } from "../table/roster-actions.tsx";
import { useLive } from "../table/use-live.ts";

/** The same for the same action, however play has moved on. */
export const keyOf = ({ where, name, key = name, id }: Action): string => JSON.stringify([where, key, id]);

/**
 * Lists all that the seat can do, on whichever screen. What the story waits for comes first.
 * Nothing is worked out until it is asked for.
 */
export function useActions(): () => Action[] {
  const table = useActing();
  const { reader } = useLive().connection;
  const hosting = useHostingActions();
  const { view, screens, magic } = table;

  function answering(action: Action): Action {
    if (!view.adventure.play || !("run" in action)) return action;
    const run = () => {
      reader.answer();
      action.run();
    };
    return { ...action, run };
  }
  return () =>
    offered([
      offered([adventureActions(table), nextStepActions(table), promptActions(table)]).map(answering),
      magic?.actions?.(table),
      moveOn(table),
      screens.actions?.(table),
      fightChoiceActions(table).map(answering),
      Object.values(composerActions(table)),
      sheetActions(table),
      Object.values(rosterActions(table)),
      hosting,
      Object.values(headerActions(table)),
      tableActions(table),
    ]);
}
