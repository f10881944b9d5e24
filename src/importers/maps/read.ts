import { refuse } from "../../kernel/refusal.ts";
import type { MapReading } from "./converted.ts";
import { readOnePageDungeon } from "./one-page-dungeon.ts";
import { readUniversalVtt } from "./universal-vtt.ts";

export const MOST_MAP_BYTES = 100 * 2 ** 20;

/** It begins as JSON does, which no stat block would. */
export const looksLikeMap = (text: string): boolean => /^\s*\{\s*["}]/.test(text);

function jsonFrom(text: string): object {
  try {
    return JSON.parse(text.trimStart()) as object;
  } catch {
    return refuse("invalid", "The map is not whole JSON. It may have been cut short.");
  }
}

export function readMap(text: string): MapReading {
  if (text.length > MOST_MAP_BYTES) refuse("too-large", "A picture or a map takes at most 100 MB.");
  const file = jsonFrom(text);
  if ("resolution" in file) return readUniversalVtt(file);
  if ("rects" in file) return readOnePageDungeon(file);
  return refuse("no-map", "That JSON is neither a Universal VTT map nor a One Page Dungeon.");
}
