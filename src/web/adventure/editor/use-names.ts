import { useMemo } from "react";
import type { Adventure } from "../../../documents/adventures/format.ts";
import { withOwn } from "../../../documents/adventures/read.ts";
import type { Lists } from "../../../kit/content.ts";
import { namesOf } from "../../../kit/phrase.ts";
import type { Option } from "../../../kit/ui/fields.tsx";
import { useLibrary } from "../../../kit/ui/table/fetched.ts";
import { useModules } from "../../games.ts";
import { chapters } from "../../rules/chapters.ts";
import { allMarks, namesIn } from "../marks.ts";
import { links, markFields } from "./links.ts";

/** What a field can name: one of some `options`, or anything, with `suggestions`. */
export type Names = (owner: string, key: string) => { options?: readonly Option[]; suggestions?: readonly string[] };

export function useNames(adventure: Adventure): Names {
  const modules = useModules();
  const { value: library } = useLibrary<Lists>();
  return useMemo(() => {
    const content = library && withOwn(library, adventure.library);
    const [game] = modules;
    const known = content ? modules.map((module) => module.adventuring?.names(content)) : [];
    const ruled = (kind: "roll" | "spell" | "hero" | "foe") => known.flatMap((names) => names?.[kind] ?? []);
    const wares = content ? namesOf(game.gear.wares(content)) : [];
    const things = [...namesIn(adventure, "give"), ...wares];
    const marks = allMarks(adventure);
    const suggestions: Partial<Record<string, readonly string[]>> = {
      ...Object.fromEntries(markFields.map((key) => [key, marks])),
      ...Object.fromEntries(["has", "lacks", "give", "take"].map((key) => [key, things])),
      shop: wares,
      roll: ruled("roll"),
      spell: ruled("spell"),
      schools: ruled("spell"),
      kind: ruled("foe"),
      "foes.name": ruled("foe"),
      "heroes.name": ruled("hero"),
      as: namesOf(adventure.people),
      past: namesOf(adventure.places.flatMap(({ obstacles = [] }) => obstacles)),
    };
    const pages = chapters.flatMap(({ rules }) => rules.map(({ id, title }) => ({ value: id, label: title })));
    return (owner, key) => {
      const part = links[key];
      if (part) return { options: namesOf(adventure[part]).map((name) => ({ value: name, label: name })) };
      return key === "rule" ? { options: pages } : { suggestions: suggestions[`${owner}.${key}`] ?? suggestions[key] };
    };
  }, [adventure, modules, library]);
}
