import { createContext, use, useRef } from "react";
import type { Area } from "../../maps/areas.ts";
import type { Point } from "../../maps/plan.ts";
import { OWN_MAGIC } from "../../settings.ts";
import type { StyledText } from "../../styled-text.ts";
import type { CharacterView, SceneView, SeatView, View } from "../../view.ts";
import type { GameScreens, MagicScreens } from "../screens.ts";
import { useStored } from "../stored.ts";
import { complain } from "../toasts.tsx";
import type { AnyCommand } from "./commands.ts";

/** An area that waits to be put on the map. */
export interface Aiming {
  readonly name: string;
  /** What it does and costs, in a line. */
  readonly text: string;
  readonly chance?: string;
  /** The words on the button that commits it. */
  readonly submit: string;
  /** The character whose it is. */
  readonly from: string;
  readonly shape: Area["shape"];
  /** In the game's unit. */
  readonly length: number;
  readonly command: (at: Point) => AnyCommand;
}

export interface AtTable {
  readonly status: "connecting" | "live" | "lost" | "seat-lost";
  /** Calls one of this campaign's routes. */
  readonly call: <Answer>(path: string, body?: object) => Promise<Answer>;
  readonly view: View;
  readonly me: SeatView;
  readonly storyteller: boolean;
  /** The scene that this seat is looking at, and who is in it. */
  readonly scene: SceneView;
  readonly characters: readonly CharacterView[];
  /** The whole party, wherever each one is. */
  readonly party: readonly CharacterView[];
  readonly screens: GameScreens;
  readonly magic?: MagicScreens;
  /** The character whose sheet is open. */
  readonly selected?: CharacterView;
  /** Over a map their sheet opens, unless it is done `quietly`. */
  readonly select: (character: string, quietly?: boolean) => void;
  /** Turns to the end of the story, where a result is about to appear. */
  readonly showStory: () => void;
  readonly aiming?: Aiming;
  /** Turns to the map to aim something or, with nothing, stops aiming. */
  readonly aim: (aiming?: Aiming) => void;
  /** Reads text, Markdown or HTML, or a document's file. A game cannot import the readers. */
  readonly readText: (source: string | File) => Promise<StyledText>;
  /** For forms: throws the refusal. */
  readonly send: (command: AnyCommand) => Promise<void>;
}

export const TableContext = createContext<AtTable | undefined>(undefined);

export function useTable(): AtTable {
  const table = use(TableContext);
  if (!table) throw new Error("This belongs inside a table.");
  return table;
}

/** For buttons: sends a command and shows any refusal. A second tap does nothing until the first is answered. */
export function useTap(): (command: AnyCommand, then?: () => void) => void {
  const { send } = useTable();
  const underWay = useRef(new Set<string>());
  return (command, then) => {
    const key = JSON.stringify(command);
    if (underWay.current.has(key)) return;
    underWay.current.add(key);
    void send(command)
      .then(then, complain)
      .finally(() => underWay.current.delete(key));
  };
}

/** Typing that must outlast a closed dialog, a reload or a restart. */
export function useDraft<Value>(name: string, blank: Value) {
  return useStored(`${useTable().me.id}/${name}`, blank);
}

/** Whether a setting has a value, `on` unless another is named. */
export const hasSetting = ({ view }: AtTable, key: string, value = "on"): boolean =>
  view.campaign.table.settings.some((setting) => setting.key === key && setting.value === value);

export const useSetting = (key: string, value?: string): boolean => hasSetting(useTable(), key, value);

/** False where a magic system has taken the place of the game's own. */
export const hasOwnMagic = (table: AtTable): boolean => !hasSetting(table, OWN_MAGIC, "off");

export const useOwnMagic = (): boolean => hasOwnMagic(useTable());
