import type { SceneView } from "../../kit/view.ts";
import { ConfirmCommand } from "../../kit/ui/table/confirm-command.tsx";
import { useSetting } from "../../kit/ui/table/context.ts";

export function ShareScene({ scene: { id, name, prepared, shared } }: { scene: SceneView }) {
  if (!useSetting("split-party", "own-scene") || prepared || shared) return null;
  return (
    <ConfirmCommand
      title={`Share ${name}?`}
      warning="Everyone will read all that happened here while the party was split, and all that follows. Whispers stay secret."
      submit="Share it"
      sends={{ type: "describe-scene", scene: id, shared: true }}
    >
      Share its story
    </ConfirmCommand>
  );
}
