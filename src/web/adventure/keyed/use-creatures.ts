import { useNames } from "../editor/use-names.ts";
import type { Opened } from "../use-shelf.ts";

/** The names of the creatures that a booklet's foes can be: the library's, and its own. */
export const useCreatures = ({ adventure }: Opened): readonly string[] =>
  useNames(adventure)("foes", "name").suggestions ?? [];
