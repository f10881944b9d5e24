import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import { type Acting, type Action, useActing } from "../../../kit/ui/table/actions.ts";
import styles from "./fight-choices.module.css";
import { Votes } from "./option-face.tsx";
import { voteOn } from "./vote.ts";

function choicesIn(table: Acting) {
  const options = table.me.role === "player" ? (table.view.adventure.play?.options ?? []) : [];
  return options
    .filter(({ kind }) => kind === "fight")
    .map((option) => {
      const vote = voteOn(table, option);
      const action: Action = { ...vote.action, where: "Fight or run", shortcut: option.together ? undefined : "F" };
      return { option, mine: vote.mine, action };
    });
}

export const fightChoiceActions = (table: Acting): Action[] => choicesIn(table).map(({ action }) => action);

/** Beside the game's own orders: fighting on with them as they stand, or running. */
export function FightChoices({ onChosen }: { onChosen: () => void }) {
  const choices = choicesIn(useActing());
  if (choices.length === 0) return null;
  return (
    <div className={styles.fightChoices} role="group" aria-label="Fight or run" onClick={onChosen}>
      {choices.map(({ option, mine, action }) => (
        <ActionButton
          key={option.id}
          className={option.together || mine ? undefined : "primary"}
          aria-pressed={mine}
          action={action}
        >
          {option.label}
          <Votes option={option} />
        </ActionButton>
      ))}
    </div>
  );
}
