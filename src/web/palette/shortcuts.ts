import { useStored } from "../../kit/ui/stored.ts";

export interface Shortcut {
  readonly key: string;
  readonly does: string;
  readonly storyteller?: boolean;
  /** Moves to this part of the table, which a phone keeps on this tab. Any other key presses the button that claims it. */
  readonly focus?: { readonly on: string; readonly tab: string };
}

/** A button claims a key with `aria-keyshortcuts`. */
export const shortcuts: readonly Shortcut[] = [
  { key: "P", does: "Write a post", focus: { on: ".composer textarea", tab: "/" } },
  { key: "R", does: "Make the roll that the table waits for" },
  { key: "D", does: "Roll any dice" },
  { key: "F", does: "Begin a fight, or fight the round" },
  { key: "A", does: "Ask for a roll", storyteller: true },
  { key: "B", does: "Bring in foes", storyteller: true },
  { key: "T", does: "Pass time", storyteller: true },
  { key: "1", does: "Go to the scene", focus: { on: ".roster", tab: "/scene" } },
  { key: "2", does: "Go to the story", focus: { on: ".scroller", tab: "/" } },
  { key: "3", does: "Go to the sheet", focus: { on: ".sheet", tab: "/act" } },
  { key: "C", does: "Go to your choices", focus: { on: ".prompt button:enabled", tab: "/" } },
];

/** Speech input can set single keys off by accident, so they can be turned off. */
export const useSingleKeys = () => useStored("single-keys", true);
