import { Eye, RotateCcw } from "lucide-react";
import { DialogForm, useClose } from "../../../../src/kit/ui/dialog.tsx";
import { ConfirmCommand } from "../../../../src/kit/ui/table/confirm-command.tsx";
import { useDraft, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { ObstaclePlan } from "../../content-schema.ts";
import type { ObstacleView } from "../../view.ts";
import { PlanFields, planFrom, typedPlan } from "./plan-fields.tsx";

export default function ChangeObstacle({
  obstacle: { id, hidden, status, failed },
  plan,
}: {
  obstacle: ObstacleView;
  plan: ObstaclePlan;
}) {
  const { send } = useTable();
  const tap = useTap();
  const close = useClose();
  const [typed, setTyped] = useDraft(`obstacle/${id}`, typedPlan(plan));
  const change = { type: "points.change-obstacle", obstacle: id } as const;
  async function save() {
    await send({ ...change, plan: planFrom(typed) });
    setTyped(undefined);
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <div className="row">
        {hidden && (
          <button type="button" onClick={() => tap({ ...change, reveal: true }, close)}>
            <Eye /> Reveal it
          </button>
        )}
        {(status !== "open" || failed.length > 0) && (
          <button type="button" onClick={() => tap({ ...change, afresh: true }, close)}>
            <RotateCcw /> Reset it
          </button>
        )}
        <ConfirmCommand
          className="danger"
          title={`Remove ${plan.name}?`}
          warning="All that is written for it goes too."
          submit="Remove it"
          sends={{ type: "points.remove-obstacle", obstacle: id }}
          then={() => setTyped(undefined)}
        >
          Remove it
        </ConfirmCommand>
      </div>
      <PlanFields typed={typed} onChange={setTyped} />
    </DialogForm>
  );
}
