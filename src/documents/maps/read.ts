import { valuesIn } from "../../kit/json.ts";
import { MOST_MAP_BYTES, MOST_SEGMENTS } from "../../kit/maps/plan.ts";
import { refuse } from "../../kit/refusal.ts";
import type { MapReading } from "./converted.ts";
import { readOnePageDungeon } from "./one-page-dungeon.ts";
import { readUniversalVtt } from "./universal-vtt.ts";

/** Room for three times the walls that a map may have, because a cropped export keeps those of its whole level. */
const MOST_VALUES = 1_100_000;

export const refuseAsTooMuch = (): never =>
  refuse(
    "limit",
    `A map has at most ${MOST_SEGMENTS.toLocaleString("en")} wall segments, and that file holds far more.`,
  );

/** It begins as JSON does, which no stat block would. */
export const looksLikeMap = (text: string): boolean => /^\s*\{\s*["}]/.test(text);

function jsonFrom(text: string): object {
  try {
    return JSON.parse(text.trimStart()) as object;
  } catch {
    return refuse("invalid", "The map is not whole JSON. It may have been cut short, or edited by hand.");
  }
}

export function readMap(text: string): MapReading {
  if (text.length > MOST_MAP_BYTES) refuse("too-large", "A picture or a map takes at most 250 MB.");
  if (valuesIn(text) > MOST_VALUES) refuseAsTooMuch();
  const file = jsonFrom(text);
  if ("resolution" in file) return readUniversalVtt(file);
  if ("rects" in file) return readOnePageDungeon(file);
  return refuse("no-map", "That JSON is neither a Universal VTT map nor a One Page Dungeon.");
}
