import type { Link } from "../../../dice/proof.ts";
import { knows, type Viewer } from "../../../kit/audience.ts";
import { canSee, type Character } from "../../../kit/character.ts";
import { adventureView } from "../../booklet/view.ts";
import { characterFrom } from "../../characters/arrivals.ts";
import { GROUND, STASH } from "../../../kit/hoards.ts";
import { hoardOf } from "../../inventory/stash.ts";
import { canReadEntry } from "../../library/entries.ts";
import { waitingView } from "../../questions/view.ts";
import { modulesOf, settingsOf, settingValues, topicsOf, worldOf, type Rules } from "../rules.ts";
import { openScenes, sceneOf, viewerAt } from "../../seats/seating.ts";
import type { Chain, Proposal, Seat, State } from "../state.ts";
import { follows as followsScene, witnessesOf } from "../../story/witnesses.ts";
import { characterView, pilesView, shopView } from "../../characters/view.ts";
import { mapView } from "../../maps/view.ts";
import { Memo } from "./memo.ts";
import { canRead, noteView } from "../../notebook/view.ts";
import { pendingView } from "../../questions/prompts-view.ts";
import { type ViewSource, type Section, listing } from "./section.ts";
import type { ProposalView, SceneView, TableView, View } from "../../../kit/view.ts";

const isInSight = ({ viewer, scene }: ViewSource, character?: Character) =>
  character !== undefined && (character.side === "party" || character.scene === scene) && canSee(viewer, character);

const follows = ({ open, viewer }: ViewSource, scene: string) => viewer.storyteller || open[scene] !== "elsewhere";

const campaignSection: Section<View["campaign"]> = (sight, memo) => ({
  table: memo.part("table", sight, tableView, undefined),
  now: { time: sight.state.play.time, scene: sight.scene },
  waiting: waitingView(sight.rules, sight.state, sight.seat, sight.scene),
});

const scenesSection = listing({
  from: ({ state }) => state.play.scenes,
  shown: ({ viewer }, { prepared }) => viewer.storyteller || !prepared,
  build(sight, { id, name, text, prepared, keptOpen = false, shared = false }): SceneView {
    const open = sight.open[id];
    // The Storyteller may be rewriting a place that the party has left, so its words go only to those who follow it.
    const readable = sight.viewer.storyteller || id === sight.scene || (open !== undefined && follows(sight, id));
    const apart = open && open !== "together" && { apart: open };
    return { id, name, text: readable ? text : "", keptOpen, shared, prepared, open: open !== undefined, ...apart };
  },
});

const seatsSection = listing({
  from: ({ state }) => state.table.seats,
  build: (_, { id, name, role, away, ownDice }) => ({ id, name, role, away, ownDice }),
});

const charactersSection = listing({
  from: ({ state }) => state.play.characters,
  shown: isInSight,
  build: ({ rules, state, viewer }, character) => characterView(rules, state, viewer, character),
});

const offstageSection = listing({
  from: ({ state, viewer }) => (viewer.storyteller ? state.play.characters : {}),
  shown: (sight, character) => !isInSight(sight, character),
  build: ({ rules }, each) => ({
    id: each.id,
    name: each.name,
    scene: each.scene,
    status: rules.game.glance(each).status,
  }),
});

const portraitsSection = listing({
  from: ({ state }) => state.table.portraits,
  shown: (sight, _, id) => isInSight(sight, sight.state.play.characters[id]),
  build: (_, portrait) => portrait,
});

const proposalsSection = listing({
  from: ({ state }) => state.table.proposals,
  shown: ({ state, viewer }, _, from) => from in state.table.seats && (viewer.storyteller || from === viewer.seat),
  build: ({ rules, state, viewer }, proposal, from) => proposalView(rules, state, viewer, proposal, from),
});

const hoardsSection = listing({
  from: ({ state: { play }, scene }) => ({ [STASH]: hoardOf(play, STASH), [GROUND]: hoardOf(play, scene) }),
  build: ({ rules, viewer }, hoard) => pilesView(rules.game, viewer, hoard),
});

const shopsSection = listing({
  from: ({ state }) => state.play.shops,
  shown: ({ scene }, shop) => shop.scene === scene,
  build: ({ rules, viewer }, shop) => shopView(rules.game, viewer, shop),
});

const pendingSection = listing({
  from: ({ state }) => state.play.pending,
  shown: (sight, { audience, scene, characters }) =>
    knows(sight.viewer, audience) &&
    (sight.viewer.storyteller ||
      followsScene(sight.rules, sight.state, sight.seat.id, scene) ||
      characters.some((id) => sight.viewer.characters.includes(id))),
  build: ({ state, viewer }, pending) => pendingView(state.table, viewer, pending),
});

const notesSection = listing({
  from: ({ state }) => state.table.notebook,
  shown: ({ viewer }, page) => canRead(viewer, page),
  build: ({ viewer }, page) => noteView(viewer, page),
});

const librarySection = listing({
  from: ({ state }) => state.table.library,
  shown: ({ viewer }, entry) => canReadEntry(viewer.storyteller, entry),
  build: (_, { id, kind, entry, shared }) => ({ id, kind, name: entry.name, shared }),
});

const correctionsSection = listing({
  from: ({ state }) => state.play.corrections,
  shown: ({ viewer }, { audience }) => knows(viewer, audience),
  build: (_, { amount }) => amount,
});

const offersSection: Section<View["offersTaken"]> = ({ state, viewer }) =>
  viewer.storyteller ? state.play.offersTaken : {};

const chainsSection = listing({ from: ({ state }) => state.table.chains, build: (_, chain) => linkOf(chain) });

const modulesSection = listing({
  from: ({ rules }) => Object.fromEntries(modulesOf(rules).map((module) => [module.id, module])),
  build: ({ rules, state, viewer, scene }, module) =>
    module.view?.(worldOf(rules, state, module, { scene, storyteller: viewer.storyteller }), viewer) ?? {},
});

const sections: { readonly [Name in keyof View]: Section<View[Name]> } = {
  campaign: campaignSection,
  scenes: scenesSection,
  seats: seatsSection,
  characters: charactersSection,
  offstage: offstageSection,
  portraits: portraitsSection,
  proposals: proposalsSection,
  hoards: hoardsSection,
  shops: shopsSection,
  pending: pendingSection,
  notes: notesSection,
  library: librarySection,
  corrections: correctionsSection,
  offersTaken: offersSection,
  map: ({ rules, state, scene, viewer }, memo) => mapView(rules, state.play, scene, viewer, memo),
  adventure: ({ rules, state, seat }) => adventureView(rules, state, seat),
  chains: chainsSection,
  modules: modulesSection,
};

function standpointOf({ rules, state, seat }: Pick<ViewSource, "rules" | "state" | "seat">, _: unknown, memo: Memo) {
  const how = (scene: string) => {
    const witnesses = witnessesOf(rules, state, scene);
    if (!witnesses) return "together";
    return seat.role === "storyteller" || witnesses.includes(seat.id) ? "here" : "elsewhere";
  };
  return {
    viewer: memo.steady("viewer", viewerAt(state, seat)),
    scene: sceneOf(state, seat),
    open: memo.steady("open", Object.fromEntries(openScenes(state.play).map((id) => [id, how(id)] as const))),
  };
}

const sectionOf = (sight: ViewSource, section: Section<unknown>, memo: Memo) => section(sight, memo);

/** Builds a seat's view from nothing, field by field. With the seat's memo, only parts whose inputs changed are built. */
export function viewFor(rules: Rules, state: State, seat: Seat, memo = new Memo()): View {
  const given = { rules, state, seat };
  const sight = { ...given, ...memo.part("standpoint", given, standpointOf, undefined) };
  const view = Object.entries(sections).map(([name, section]) => [name, memo.part(name, sight, sectionOf, section)]);
  memo.sweep();
  return Object.fromEntries(view) as View;
}

export const linkOf = ({ number, commitment, digest, moved }: Chain): Link => ({
  number,
  commitment,
  digest,
  ...(moved !== undefined && { moved }),
});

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

function tableView({ rules, state: { table }, seat }: ViewSource): TableView {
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
