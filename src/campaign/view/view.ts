import type { Link } from "../../dice/proof.ts";
import { knows, type Viewer } from "../../kernel/audience.ts";
import { canSee, type Character } from "../../kernel/character.ts";
import type { Keyed } from "../../kernel/keyed.ts";
import { adventureView } from "../adventure/view.ts";
import { characterFrom } from "../arrivals.ts";
import { GROUND, hoardOf, STASH } from "../hoards.ts";
import { canReadEntry } from "../library.ts";
import { waitingView } from "../questions/view.ts";
import { modulesOf, settingsOf, settingValues, topicsOf, worldOf, type Rules } from "../rules.ts";
import { openScenes, sceneOf, viewerAt } from "../seating.ts";
import type { Chain, Proposal, Scene, Seat, State, Table } from "../state.ts";
import { follows, witnessesOf } from "../witnesses.ts";
import { characterView, pilesView, shopView } from "./character.ts";
import { mapView } from "./map.ts";
import { Memo } from "./memo.ts";
import { canRead, noteView } from "./notebook.ts";
import { pendingView } from "./pending.ts";
import type { ProposalView, SceneView, TableView, View } from "./types.ts";

/** Builds a seat's view from nothing, field by field. With the seat's memo, only parts whose inputs changed are built. */
export function viewFor(rules: Rules, state: State, seat: Seat, memo = new Memo()): View {
  const { table, play } = state;
  const viewer = viewerAt(state, seat);
  const { storyteller } = viewer;
  const scene = sceneOf(state, seat);
  const open = openScenes(play);
  // Each is the same object for as long as its inputs are.
  const seating = memo.part("seating", [table.seats, table.casting, table.settings, table.standingAnswers], () => ({}));
  const cast = memo.part("cast", [seating, table.computer, play.characters, play.scenes, scene], () => ({}));
  const follow = (id: string) => storyteller || follows(rules, state, seat.id, id);
  const pending = Object.keys(play.pending).length > 0 ? play.pending : undefined;
  const inView = (character?: Character) =>
    character !== undefined && (character.side === "party" || character.scene === scene) && canSee(viewer, character);

  function section<Source, Part>(
    name: keyof View,
    sources: Keyed<Source>,
    shown: (source: Source, key: string) => boolean,
    build: (source: Source, key: string) => Part,
    also: (source: Source) => unknown = () => undefined,
  ): Keyed<Part> {
    return memo.whole(name, [sources, cast], (parts) =>
      Object.fromEntries(
        Object.entries(sources)
          .filter(([key, source]) => shown(source, key))
          .map(([key, source]) => [key, parts.part(key, [source, also(source), seating], () => build(source, key))]),
      ),
    );
  }
  const all = () => true;
  // The Storyteller may be rewriting a place that the party has left, so its words go only to those who follow it.
  const readsPlace = (id: string) => storyteller || id === scene || (open.includes(id) && follow(id));
  const apart = (id: string) =>
    open.includes(id) && witnessesOf(rules, state, id) ? (follow(id) ? "here" : "elsewhere") : undefined;
  const hoards = memo.part("at-hand", [play.hoards, scene], () => ({
    [STASH]: hoardOf(play, STASH),
    [GROUND]: hoardOf(play, scene),
  }));

  const view: View = {
    campaign: {
      table: memo.part("table", [rules, table.name, table.settings, table.months, table.evening], () =>
        tableView(rules, table, seat),
      ),
      now: { time: play.time, scene },
      waiting: waitingView(rules, state, seat, scene),
    },
    scenes: section(
      "scenes",
      play.scenes,
      ({ prepared }) => storyteller || !prepared,
      (each) => sceneView(each, open.includes(each.id), readsPlace(each.id), apart(each.id)),
      ({ id }) => `${open.includes(id)} ${readsPlace(id)} ${apart(id) ?? ""}`,
    ),
    seats: section("seats", table.seats, all, ({ id, name, role, away, ownDice }) => ({
      id,
      name,
      role,
      away,
      ownDice,
    })),
    characters: section("characters", play.characters, inView, (character) =>
      characterView(rules, state, viewer, character),
    ),
    offstage: section(
      "offstage",
      play.characters,
      (character) => storyteller && !inView(character),
      (each) => ({ id: each.id, name: each.name, scene: each.scene, status: rules.game.glance(each).status }),
    ),
    portraits: section(
      "portraits",
      table.portraits,
      (_, id) => inView(play.characters[id]),
      (portrait) => portrait,
    ),
    proposals: section(
      "proposals",
      table.proposals,
      (_, from) => from in table.seats && (storyteller || from === seat.id),
      (proposal, from) => proposalView(rules, state, viewer, proposal, from),
      () => play.time,
    ),
    hoards: section("hoards", hoards, all, (hoard) => pilesView(rules.game, viewer, hoard)),
    shops: section(
      "shops",
      play.shops,
      (shop) => shop.scene === scene,
      (shop) => shopView(rules.game, viewer, shop),
    ),
    pending: section(
      "pending",
      play.pending,
      (pending) =>
        knows(viewer, pending.audience) &&
        (follow(pending.scene) || pending.characters.some((id) => viewer.characters.includes(id))),
      (pending) => pendingView(table, viewer, pending),
    ),
    notes: section(
      "notes",
      table.notebook,
      (page) => canRead(viewer, page),
      (page) => noteView(viewer, page),
    ),
    library: section(
      "library",
      table.library,
      (entry) => canReadEntry(storyteller, entry),
      ({ id, kind, entry, shared }) => ({ id, kind, name: entry.name, shared }),
    ),
    corrections: section(
      "corrections",
      play.corrections,
      ({ audience }) => knows(viewer, audience),
      ({ amount }) => amount,
    ),
    offersTaken: storyteller ? play.offersTaken : {},
    map: memo.whole("map", [play.maps[scene], cast], (parts) => mapView(rules, play, scene, viewer, parts)),
    adventure: adventureView(rules, state, seat),
    chains: section("chains", table.chains, all, linkOf),
    modules: Object.fromEntries(
      modulesOf(rules).map((module) => {
        const inputs = [play.modules[module.id], cast, pending, play.time, play.maps[scene], table.library];
        const build = () => module.view?.(worldOf(rules, state, module, { scene, storyteller }), viewer) ?? {};
        return [module.id, memo.part(`modules/${module.id}`, inputs, build)];
      }),
    ),
  };
  memo.sweep();
  return view;
}

const sceneView = (
  { id, name, text, prepared, keptOpen = false, shared = false }: Scene,
  open: boolean,
  readable: boolean,
  apart: SceneView["apart"],
): SceneView => ({ id, name, text: readable ? text : "", keptOpen, shared, prepared, open, ...(apart && { apart }) });

export const linkOf = ({ number, commitment, digest }: Chain): Link => ({ number, commitment, digest });

function proposalView(rules: Rules, state: State, viewer: Viewer, proposal: Proposal, seat: string): ProposalView {
  const { newcomer, comment, reply } = proposal;
  let ids = 0;
  const standing = { name: newcomer.name, side: "party", hidden: false, scene: "" } as const;
  const character = characterFrom(newcomer, standing, state.play.time, () => `${seat}/${ids++}`);
  const own = viewer.seat === seat && { draft: proposal.draft };
  return {
    seat,
    comment,
    reply,
    ...own,
    character: { ...characterView(rules, state, viewer, character), played: false },
  };
}

/** One that both the game and its magic know is listed once, with both effects. */
function conditionsOf({ game, magic }: Rules): TableView["conditions"] {
  const effects = new Map<string, string[]>();
  for (const { name, effect } of [...game.conditions, ...(magic?.conditions ?? [])])
    effects.set(name, [...(effects.get(name) ?? []), effect]);
  return [...effects].map(([name, all]) => ({ name, effect: all.join(" ") }));
}

function tableView(rules: Rules, table: Table, seat: Seat): TableView {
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
    terrains: rules.game.terrains,
    months: table.months,
    evening: table.evening.number,
    recap: table.evening.recap,
  };
}
