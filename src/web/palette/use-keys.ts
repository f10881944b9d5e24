import { useEffect, useEffectEvent } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "wouter";
import { POST, shortcuts, STORY, useSingleKeys } from "./shortcuts.ts";

const find = (selector: string) => document.querySelector<HTMLElement>(selector);

interface Handlers {
  readonly showPalette: () => void;
  readonly showKeys: () => void;
  readonly onShortcut: (key: string) => void;
}

/** Listens for the table's shortcuts. */
export function useKeys({ showPalette, showKeys, onShortcut }: Handlers): void {
  const [, navigate] = useLocation();
  const [singleKeys] = useSingleKeys();

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // Autofill sends a keydown that is not a keyboard's.
    if (!(event instanceof KeyboardEvent) || event.defaultPrevented || event.repeat || event.altKey) return;
    if (find("dialog[open]")) return;
    const key = event.key.toUpperCase();
    const chord = event.ctrlKey || event.metaKey;
    // A dialog that has just closed keeps the focus until the next frame.
    const field = (event.target as Element).closest(":is(input, textarea, select):not(dialog *)");
    if (key === "ESCAPE" && field?.closest('[data-part="composer"]')) find(STORY)?.focus();
    if (chord ? key !== "K" || event.shiftKey : field !== null || !singleKeys) return;

    const shortcut = shortcuts.find((each) => each.key === key);
    // A capital, or a letter that is no shortcut, begins a sentence, whose other letters must not be taken for any.
    if (!chord && /^\p{L}$/u.test(event.key) && (event.shiftKey || !shortcut)) return find(POST)?.focus();
    if (!shortcut && !chord && key !== "?") return;
    event.preventDefault();
    if (!shortcut) return chord ? showPalette() : showKeys();
    const { focus } = shortcut;
    if (!focus) return onShortcut(key);
    if (!find(focus.on)?.offsetParent) flushSync(() => navigate(focus.tab));
    find(focus.on)?.focus();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
