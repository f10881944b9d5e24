import MiniSearch from "minisearch";
import { searchable } from "../../kit/search.ts";
import type { Chapter, Rule } from "../../kit/ui/rule.ts";
import type { View } from "../../kit/view.ts";
import { chapters } from "./chapters.ts";

const index = new MiniSearch<Rule>({
  fields: ["title", "text", "rulings", "houseRules"],
  processTerm: searchable,
  searchOptions: { prefix: true, fuzzy: 0.2, combineWith: "AND", boost: { title: 4 } },
});
index.addAll(chapters.flatMap(({ rules }) => rules));

/** The chapters that a table plays by. Away from any table, all of them. */
export const rulesAt = (table?: View["campaign"]["table"]): Chapter[] =>
  chapters.filter(({ module }) => !table || [undefined, table.game, table.magic?.id].includes(module));

/** The best match first. */
export function rulesWith(words: string, among: readonly Chapter[]): Rule[] {
  const rules = among.flatMap((chapter) => chapter.rules);
  return index.search(words).flatMap(({ id }) => rules.filter((each) => each.id === id));
}
