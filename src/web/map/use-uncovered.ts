import { type RefObject, useEffect, useEffectEvent } from "react";
import { useLocation } from "wouter";
import type { Point } from "../../kit/maps/plan.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import type { useCamera } from "./use-camera.ts";
import type { Hands } from "./use-hands.ts";
import type { Proposed } from "./use-proposal.ts";

/** In pixels. The toolbar floats along the top. */
const [MARGIN, TOOLBAR] = [16, 64];

/** How far the map has to move for a token to come out from under the sheet or a docked card. */
function clearing(actor: DOMRect, frame: DOMRect): Point | undefined {
  for (const cover of document.querySelectorAll("[data-covers]")) {
    const { left, right, top, bottom } = cover.getBoundingClientRect();
    if (actor.right <= left || actor.left >= right || actor.bottom <= top || actor.top >= bottom) continue;
    const isTall = bottom - top > 0.8 * frame.height;
    return isTall ? { x: left - actor.right - MARGIN, y: 0 } : { x: 0, y: top - actor.bottom - MARGIN };
  }
  return undefined;
}

/** How far it has to move for a card that points at something to be wholly in sight. */
const fitting = ({ top, bottom }: DOMRect, frame: DOMRect): Point => ({
  x: 0,
  y: Math.max(0, frame.top + TOOLBAR - top) || Math.min(0, frame.bottom - TOOLBAR - bottom),
});

/** Cards pan the map, and never cover the token that is acting. */
export function useUncovered(
  pane: RefObject<HTMLElement | null>,
  { aim, proposal, chosen }: Hands,
  proposed: Proposed | undefined,
  { shift, setAside }: ReturnType<typeof useCamera>,
): void {
  const [location] = useLocation();
  const { selected } = useTable();
  const uncover = useEffectEvent(() => {
    const boxOf = (selector: string) => pane.current?.parentElement?.querySelector(selector)?.getBoundingClientRect();
    const acting = aim?.aiming.from ?? (location === "/" ? chosen : selected)?.id ?? "";
    const [frame, card, actor] = [
      pane.current?.getBoundingClientRect(),
      boxOf("[data-proposal]"),
      boxOf(`[data-token="${CSS.escape(acting)}"]`),
    ];
    const by = frame && (card ? fitting(card, frame) : actor && clearing(actor, frame));
    if (by?.y) shift({ x: 0, y: 0 }, by);
    // The map comes back when the sheet shuts, or half of the fight would be left out of sight.
    if (location !== "/act" && location !== "/sheet") setAside(0);
    else if (by?.x) setAside((old) => old - by.x);
  });
  useEffect(
    () => uncover(),
    [location, selected?.id, aim?.aiming, aim?.caught.length, proposal, proposed?.approaches.length],
  );
}
