import { Minus, Plus } from "lucide-react";
import { classes } from "../../../../src/kit/ui/classes.ts";
import stepperStyles from "../../../../src/kit/ui/stepper.module.css";
import type { AnyCommand } from "../../../../src/kit/ui/table/commands.ts";
import { useStepping } from "../../../../src/kit/ui/table/use-stepping.ts";
import type { CasterView } from "../../view.ts";
import styles from "./steps.module.css";

/** Whom the Storyteller advances. They need not be a caster yet. */
export interface Advanced {
  readonly character: string;
  readonly caster?: CasterView;
}

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most?: number;
  readonly commandFor: (to: number) => AnyCommand;
}

/** A number on a sheet. Each step is handed out at once. */
export function Steps({ label, value, least = -Infinity, most = Infinity, commandFor }: Props) {
  const { reached, step } = useStepping(value, commandFor);
  return (
    <span className={classes(stepperStyles.nudger, styles.stepsOfOne)} data-repeats>
      <button aria-label={`Lower ${label}`} disabled={reached <= least} onClick={() => step(-1)}>
        <Minus />
      </button>
      <output aria-label={label}>{value}</output>
      <button aria-label={`Raise ${label}`} disabled={reached >= most} onClick={() => step(1)}>
        <Plus />
      </button>
    </span>
  );
}
