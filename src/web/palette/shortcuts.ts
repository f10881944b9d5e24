import { useStored } from "../../kit/ui/stored.ts";

export interface Shortcut {
  readonly key: string;
  readonly does: string;
  readonly storyteller?: boolean;
  /** Moves to this part of the table, which a phone keeps on this tab. Any other key takes the action that claims it. */
  readonly focus?: { readonly on: string; readonly tab: string };
}

export const POST = '[data-part="post"]';
export const STORY = '[data-part="story"]';

export const shortcuts: readonly Shortcut[] = [
  { key: "P", does: "Write a post", focus: { on: POST, tab: "/" } },
  { key: "R", does: "Make the roll that the table waits for" },
  { key: "D", does: "Roll any dice" },
  { key: "F", does: "Begin a fight, or fight the round" },
  { key: "A", does: "Ask for a roll", storyteller: true },
  { key: "B", does: "Bring in foes", storyteller: true },
  { key: "T", does: "Pass time", storyteller: true },
  { key: "1", does: "Go to the scene", focus: { on: '[data-part="scene"]', tab: "/scene" } },
  { key: "2", does: "Go to the story", focus: { on: STORY, tab: "/" } },
  { key: "3", does: "Go to the sheet", focus: { on: '[data-part="sheet"]', tab: "/act" } },
  { key: "C", does: "Go to your choices", focus: { on: '[data-part="prompt"] button:enabled', tab: "/" } },
];

/** Speech input can set single keys off by accident, so they can be turned off. */
export const useSingleKeys = () => useStored("single-keys", true);
