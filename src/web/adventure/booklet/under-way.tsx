import { classes } from "../../../kit/ui/classes.ts";
import { Prose } from "../../../kit/ui/prose.tsx";
import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { stepActions } from "./actions.ts";
import styles from "./card.module.css";
import { Odds } from "./odds.tsx";

/** The booklet's next step, or the encounter that it is waiting on. */
export function UnderWay() {
  const { next, encounter } = useTable().view.adventure.booklet ?? {};
  const { take, skip, playAll } = stepActions(useActing());
  if (encounter !== undefined) {
    return (
      <p>
        <b>{encounter}</b> <small className="block">The booklet goes on when you end this fight at the table.</small>
      </p>
    );
  }
  if (!next) return null;
  return (
    <div className="stack tight" role="group" aria-label="Next step">
      {next.text !== undefined && <Prose text={next.text} />}
      {next.encounter !== undefined && <Odds encounter={next.encounter} />}
      <div className="row">
        <ActionButton className={classes("primary", styles.step)} action={take} />
        <ActionButton action={skip} />
        <ActionButton title="Every step, until the players are needed" action={playAll} />
      </div>
    </div>
  );
}
