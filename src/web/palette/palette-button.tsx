import { Search } from "lucide-react";
import { lazy, useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { Dialog } from "../../kit/ui/dialog.tsx";
import type { Action } from "../../kit/ui/table/actions.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useScreens } from "../table/use-screens.ts";
import { onPaletteAsked, PALETTE } from "./asking.ts";
import { Palette } from "./palette.tsx";
import { keyOf, useActions } from "./use-actions.ts";
import { useKeys } from "./use-keys.ts";

// The palette is not lazy: what is typed straight after Ctrl+K must have somewhere to go.
const KeyList = lazy(() => import("./key-list.tsx"));

type Shown = { what: "palette"; actions: Action[] } | { what: "keys" } | { what: "action"; key: string };

/** The way in to the palette and the shortcuts, by a tap or a key. It also shows the dialogs that they lead to. */
export function PaletteButton() {
  const listActions = useActions();
  const [location, navigate] = useLocation();
  const away = useScreens().some(({ path }) => location.startsWith(path)) || location === "/more";
  // A dialog reports that it closed a moment late, by when another may be wanted. So each opening has a number.
  const [{ shown, count }, setShown] = useState<{ shown?: Shown; count: number }>({ count: 0 });
  const show = (next: Shown) => setShown({ shown: next, count: count + 1 });
  const onClose = () => setShown({ count });
  const enabled = () => listActions().filter(({ disabled }) => !disabled);
  const showPalette = () => show({ what: "palette", actions: enabled() });
  const showKeys = () => show({ what: "keys" });

  function take(action: Action) {
    if ("run" in action) {
      // Its result appears on the table.
      if (away) navigate("/");
      action.run();
    } else show({ what: "action", key: keyOf(action) });
  }
  function takeIfStillOffered(chosen: Action) {
    const action = enabled().find((each) => keyOf(each) === keyOf(chosen));
    if (action) take(action);
    else complain(`“${chosen.name}” is no longer on offer.`);
  }
  function onShortcut(key: string) {
    const action = enabled().find(({ shortcut }) => shortcut === key);
    if (action) take(action);
  }
  useKeys({ showPalette, showKeys, onShortcut });
  const onAsked = useEffectEvent(showPalette);
  useEffect(() => onPaletteAsked(() => onAsked()), []);

  // An action's dialog keeps up with play, and goes when the action does, as it would behind its own button.
  const opened = shown?.what === "action" ? listActions().find((each) => keyOf(each) === shown.key) : undefined;
  if (shown?.what === "action" && !opened) onClose();
  return (
    <>
      <button
        className="icon"

        aria-label={PALETTE}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        title={`${PALETTE} (Ctrl+K)`}
        onClick={showPalette}
      >
        <Search />
      </button>
      {shown?.what === "palette" && (
        <Dialog key={count} title={PALETTE} onClose={onClose}>
          <Palette actions={shown.actions} onAction={takeIfStillOffered} showKeys={showKeys} />
        </Dialog>
      )}
      {shown?.what === "keys" && (
        <Dialog key={count} title="Keyboard shortcuts" onClose={onClose}>
          <KeyList />
        </Dialog>
      )}
      {opened && "dialog" in opened && (
        <Dialog key={count} title={opened.title ?? opened.name} wide={opened.wide} onClose={onClose}>
          {opened.dialog}
        </Dialog>
      )}
    </>
  );
}
