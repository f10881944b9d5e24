import { useState } from "react";
import { useTable } from "../table/context.ts";
import { DialogForm } from "../ui/dialog.tsx";
import { Text } from "../ui/fields.tsx";

export default function OpenScene() {
  const { view, send } = useTable();
  const [name, setName] = useState("");
  return (
    <DialogForm submit="Move the party" onSubmit={() => send({ type: "open-scene", name })}>
      <Text
        label="Where to?"
        hint="Foes stay behind. Name a scene again to go back to it, and to them."
        suggestions={view.campaign.scene.visited}
        required
        autoFocus
        data-first
        value={name}
        onChange={setName}
      />
    </DialogForm>
  );
}
