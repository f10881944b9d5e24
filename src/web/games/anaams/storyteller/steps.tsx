import { Minus, Plus } from "lucide-react";
import type { AnyCommand } from "../../../../catalog/games.ts";
import type { CasterView } from "../../../../games/anaams/view.ts";
import { useTap } from "../../../table/context.ts";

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
  readonly commandFor: (step: number) => AnyCommand;
}

/** A number on a sheet. Each step is handed out at once. */
export function Steps({ label, value, least = -Infinity, most = Infinity, commandFor }: Props) {
  const tap = useTap();
  return (
    <span className="nudger steps-of-one" data-repeats>
      <button aria-label={`Lower ${label}`} disabled={value <= least} onClick={() => tap(commandFor(-1))}>
        <Minus />
      </button>
      <output aria-label={label}>{value}</output>
      <button aria-label={`Raise ${label}`} disabled={value >= most} onClick={() => tap(commandFor(1))}>
        <Plus />
      </button>
    </span>
  );
}
