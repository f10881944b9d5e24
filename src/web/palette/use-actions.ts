import { useEffect, useEffectEvent, useState } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "wouter";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { actionsOnScreen, type Action } from "./actions.ts";
import type { Finding } from "./finding.ts";

/** What the seat can do. The list holds still while the palette is open, so nothing moves under a finger. */
export function useActions(): Finding[] {
  const { selected } = useTable();
  const [, navigate] = useLocation();
  const [actions, setActions] = useState<readonly Action[]>([]);
  const read = () => actionsOnScreen(selected?.name);
  const take = useEffectEvent(() => setActions(read()));
  // oxlint-disable-next-line react/set-state-in-effect -- the understudy can only be read once it is on the page
  useEffect(() => take(), []);

  function press({ key, name, button }: Action) {
    if (button.closest(".understudy")) flushSync(() => navigate("/"));
    // Play may have moved on since the list was read.
    const now = read().find((each) => each.key === key);
    if (now) now.button.click();
    else complain(`“${name}” is no longer on offer.`);
  }
  return actions.map((action) => ({ ...action, run: () => press(action) }));
}
