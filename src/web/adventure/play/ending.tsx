import { Link, useLocation } from "wouter";
import type { AdventurePlayView } from "../../../kit/adventure-view.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { isComputerSeated } from "../../../kit/ui/table/use-computer.ts";
import { hasRealms } from "../../realm/roaming.ts";
import styles from "./ending.module.css";

export function Ending({ adventure, name, won }: { adventure: string } & NonNullable<AdventurePlayView["ending"]>) {
  const table = useTable();
  const tap = useTap();
  const [, navigate] = useLocation();
  const goesOn = hasRealms(table) && (table.storyteller || (table.me.role === "player" && isComputerSeated(table)));
  return (
    <section className={classes("box stack tight", styles.ending)} data-won={won} aria-label="The end">
      <p className="label">The end</p>
      <h2>{name}</h2>
      <p className="muted">
        {won ? `You have seen ${adventure} through.` : `${adventure} is lost, this time. It has other endings.`}
        {goesOn && " Beyond it lies a whole county, with roads, rumours and work to be had."}
      </p>
      {goesOn && (
        <button
          className="primary big"
          onClick={() => tap({ type: "carry-on" }, () => table.storyteller && navigate("/realm"))}
        >
          Carry on
        </button>
      )}
      <Link href="~/" className={goesOn ? "button quiet" : "button primary"}>
        Back to the front page
      </Link>
    </section>
  );
}
