import type { TableView } from "../../kit/view.ts";
import type { ViewSource } from "../engine/projection/section.ts";
import type { Rules } from "../engine/rules.ts";
import { settingsOf, settingValues, topicsOf } from "./settings.ts";

/** One that both the game and its magic know is listed once, with both effects. */
function conditionsOf({ game, magic }: Rules): TableView["conditions"] {
  const effects = new Map<string, string[]>();
  for (const { name, effect } of [...game.conditions, ...(magic?.conditions ?? [])])
    effects.set(name, [...(effects.get(name) ?? []), effect]);
  return [...effects].map(([name, all]) => ({ name, effect: all.join(" ") }));
}

export function tableView({ rules, state: { table }, seat }: ViewSource): TableView {
  const values = settingValues(rules, table);
  return {
    name: table.name,
    game: rules.game.id,
    gameName: rules.game.name,
    magic: rules.magic && { id: rules.magic.id, name: rules.magic.name, abilities: rules.magic.abilities },
    seat: seat.id,
    settings: settingsOf(rules).map((setting) => ({ ...setting, value: values[setting.key] ?? "" })),
    conditions: conditionsOf(rules),
    topics: topicsOf(rules, table),
    resale: rules.game.gear.resale,
    terrains: rules.game.travel?.terrains ?? [],
    months: table.months,
    evening: table.evening.number,
    recap: table.evening.recap,
  };
}
