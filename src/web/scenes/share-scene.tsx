import { Confirmation } from "../../kit/ui/confirm.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import type { Action } from "../../kit/ui/table/actions.ts";
import { type AtTable, hasSetting, useTable } from "../../kit/ui/table/context.ts";
import type { SceneView } from "../../kit/view.ts";

export const shareScene = (table: AtTable, { id, name, prepared, shared }: SceneView): Action | false =>
  hasSetting(table, "split-party", "own-scene") &&
  !prepared &&
  !shared && {
    name: "Share its story",
    where: name,
    title: `Share ${name}?`,
    dialog: (
      <Confirmation
        warning="Everyone will read all that happened here while the party was split, and all that follows. Whispers stay secret."
        submit="Share it"
        onConfirm={() => table.send({ type: "describe-scene", scene: id, shared: true })}
      />
    ),
  };

export const ShareScene = ({ scene }: { scene: SceneView }) => <ActionButton action={shareScene(useTable(), scene)} />;
