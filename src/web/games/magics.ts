import type { ComponentType } from "react";
import type { Keyed } from "../../kit/keyed.ts";
import type { Opened } from "./index.ts";

/** How the library shows one kind of a magic system's entries. */
export interface KindScreens<Entry = object> {
  /** A line of figures under the name. */
  readonly describe: (entry: Entry) => string;
  /** The rest, once the entry is opened. */
  readonly Facts: ComponentType<{ entry: Entry }>;
}

/** The parts of the table's screen that a magic system fills in, whichever game hosts it. */
export interface MagicScreens {
  /** What a caster does in play, above the game's part of the sheet. */
  readonly Casting: ComponentType<{ character: Opened }>;
  /** All else about a caster, below it. */
  readonly Sheet: ComponentType<{ character: Opened }>;
  /** Without a character, it is left blank. */
  readonly Printed: ComponentType<{ character?: Opened }>;
  /** What waits for an answer, at the end of the story. */
  readonly Prompts: ComponentType;
  /** Sits under the scene's name in the roster. */
  readonly Place: ComponentType;
  readonly kinds: Keyed<KindScreens>;
}

export const magicChoices = [
  {
    id: "anaams",
    name: "Anaams",
    blurb: "Magic with no spell list: say what you want, and how much manna you spend on it.",
    authors: "an author who is not named",
    load: () => import("../../../games/anaams/ui/screens.ts"),
  },
];

const loaded = new Map<string, Promise<MagicScreens>>();

/** The same promise each time, as React's `use` needs. */
export function magicScreensOf(magic: string): Promise<MagicScreens> {
  const choice = magicChoices.find(({ id }) => id === magic);
  if (!choice) throw new Error(`This page has no screens for ${magic}.`);
  const screens = loaded.get(magic) ?? choice.load().then((module) => module.screens);
  loaded.set(magic, screens);
  return screens;
}
