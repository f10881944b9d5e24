import { useState } from "react";
import { refuse } from "../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useDraft, useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { PickEntry, sources } from "./pick-entry.tsx";
import { blankPlan, PlanFields, planFrom } from "./plan-fields.tsx";

export default function PlaceObstacle() {
  const { send } = useTable();
  const { value: library, error } = useLibrary<Content>();
  const [typed, setTyped] = useDraft("obstacle/new", blankPlan);
  const [source, setSource] = useState(typed === blankPlan ? "library" : "written");
  const [name, setName] = useState("");
  const [hidden, setHidden] = useState(false);
  if (!library) return <Loading error={error} />;
  const written = source === "written";
  async function place() {
    const obstacle = written ? planFrom(typed) : name || refuse("invalid", "Choose an obstacle from the list.");
    await send({ type: "points.place-obstacle", obstacle, hidden });
    if (written) setTyped(undefined);
  }
  return (
    <DialogForm submit="Put it in the scene" onSubmit={place}>
      <Switcher label="Where it comes from" options={sources} value={source} onChange={setSource} />
      {written ? (
        <PlanFields typed={typed} onChange={setTyped} />
      ) : (
        <PickEntry kind="obstacles" entries={library.obstacles} value={name} onChange={setName} />
      )}
      <Tick label="Hidden until I reveal it" value={hidden} onChange={setHidden} />
    </DialogForm>
  );
}
