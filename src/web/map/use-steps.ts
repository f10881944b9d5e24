import { useRef } from "react";
import type { Point } from "../../kit/maps/plan.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";

/** Steps a token by squares. Steps taken faster than the server answers go in order, and stop at a refusal. */
export function useSteps(onStep: (to: Point) => void) {
  const table = useTable();
  const { view, send, screens } = table;
  const waiting = useRef<{ character: string; to: Point }[]>([]);

  async function walk() {
    for (let step; (step = waiting.current[0]); waiting.current.shift()) {
      await send({ type: "move-token", ...step });
      onStep(step.to);
    }
  }

  return (character: string, by: Point, keyHeld: boolean): void => {
    const { board, tokens } = view.map;
    const busy = waiting.current.length > 0;
    const from =
      waiting.current.findLast((step) => step.character === character)?.to ??
      screens.intents?.(table).find(({ by, to }) => by === character && to)?.to ??
      tokens?.[character];
    if (!board || !from || (busy && keyHeld)) return;
    const to = { x: from.x + by.x, y: from.y + by.y };
    if (to.x < 0 || to.y < 0 || to.x >= board.width || to.y >= board.height) return;
    waiting.current.push({ character, to });
    if (busy) return;
    walk().catch((error: unknown) => {
      waiting.current = [];
      complain(error);
    });
  };
}
