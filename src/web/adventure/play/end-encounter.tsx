import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { isComputerSeated } from "../../../kit/ui/table/use-computer.ts";
import { rulingOn, stepActions } from "../booklet/actions.ts";
import styles from "./end-encounter.module.css";
import { Votes } from "./option-face.tsx";

/** The bar's way out of the booklet's fights, since what follows one depends on how it went. */
export function EndEncounter() {
  const table = useActing();
  const encounter = table.view.adventure.booklet?.encounter;
  if (encounter === undefined || isComputerSeated(table)) return null;
  const { endings } = stepActions(table);
  const [won, lost] = endings;
  const stands = (side: string) => table.characters.some((each) => each.side === side && !each.down);
  // The Storyteller may be looking at others of a split party, who have no foes about them.
  const here = table.characters.some(({ side }) => side === "foe");
  const plain = here && (stands("party") ? !stands("foe") && won : lost);
  const retreat = table.view.adventure.play?.options.find(
    ({ kind, together, votes }) => kind === "fight" && together && votes.length > 0,
  );
  const dialog = (
    <div className="stack">
      <p className="muted">How did it go? Its foes are cleared away, and the booklet goes on from there.</p>
      {endings.map((action) => (
        <ActionButton key={action.name} action={action} />
      ))}
    </div>
  );
  return (
    <div className={styles.endEncounter}>
      <b className="grow">{encounter}</b>
      {retreat && (
        <ActionButton action={rulingOn(table, retreat).action}>
          <span>
            {retreat.label} <Votes option={retreat} />
          </span>
        </ActionButton>
      )}
      <ActionButton action={{ name: plain ? "Otherwise…" : "End the fight", title: encounter, dialog }} />
      <ActionButton className="primary" action={plain} />
    </div>
  );
}
