import { knows } from "../../kernel/audience.ts";
import { canSee } from "../../kernel/character.ts";
import type { Keyed } from "../../kernel/keyed.ts";
import { modulesOf, settingsOf, settingValues, worldOf, type Rules } from "../rules.ts";
import { viewerAt } from "../seating.ts";
import type { Seat, State, Table } from "../state.ts";
import { characterView } from "./character.ts";
import { Memo } from "./memo.ts";
import { canRead, noteView } from "./notebook.ts";
import { pendingView } from "./pending.ts";
import type { TableView, View } from "./types.ts";

/** Builds a seat's view from nothing, field by field. With the seat's memo, only parts whose inputs changed are built. */
export function viewFor(rules: Rules, state: State, seat: Seat, memo = new Memo()): View {
  const { table, play } = state;
  const viewer = viewerAt(state, seat);
  const seating = [table.seats, table.casting, table.settings];

  function section<Source, Part>(
    name: keyof View,
    sources: Keyed<Source>,
    shown: (source: Source) => boolean,
    build: (source: Source) => Part,
  ): Keyed<Part> {
    return Object.fromEntries(
      Object.entries(sources)
        .filter(([, source]) => shown(source))
        .map(([key, source]) => [key, memo.part(`${name}/${key}`, [source, ...seating], () => build(source))]),
    );
  }

  const view: View = {
    campaign: {
      table: memo.part("table", [table.name, table.settings], () => tableView(rules, table, seat)),
      scene: memo.part("scene", [play.scene, play.scenes, play.time], () => ({
        name: play.scenes[play.scene] ?? "",
        time: play.time,
        visited: Object.values(play.scenes),
      })),
    },
    seats: section(
      "seats",
      table.seats,
      () => true,
      ({ id, name, role, away, ownDice }) => ({ id, name, role, away, ownDice }),
    ),
    characters: section(
      "characters",
      play.characters,
      (character) => character.scene === play.scene && canSee(viewer, character),
      (character) => characterView(rules, table, viewer, character),
    ),
    pending: section(
      "pending",
      play.pending,
      (pending) => knows(viewer, pending.audience),
      (pending) => pendingView(table, viewer, pending),
    ),
    notes: section(
      "notes",
      table.notebook,
      (page) => canRead(viewer, page),
      (page) => noteView(viewer, page),
    ),
    corrections: section(
      "corrections",
      play.corrections,
      ({ audience }) => knows(viewer, audience),
      ({ amount }) => amount,
    ),
    modules: Object.fromEntries(
      modulesOf(rules).map((module) => {
        const inputs = [play.modules[module.id], play.characters, play.pending, play.scene, play.time, ...seating];
        const build = () => module.view?.(worldOf(rules, state, module), viewer) ?? {};
        return [module.id, memo.part(`modules/${module.id}`, inputs, build)];
      }),
    ),
  };
  memo.sweep();
  return view;
}

function tableView(rules: Rules, table: Table, seat: Seat): TableView {
  const values = settingValues(rules, table);
  return {
    name: table.name,
    game: rules.game.id,
    gameName: rules.game.name,
    seat: seat.id,
    settings: settingsOf(rules).map((setting) => ({ ...setting, value: values[setting.key] ?? "" })),
    conditions: rules.game.conditions,
  };
}
