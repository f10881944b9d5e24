import type { View } from "../../../kit/view.ts";
import { shelfSection } from "../../booklet/shelf-view.ts";
import { adventureView } from "../../booklet/view.ts";
import { charactersSection, portraitsSection, proposalsSection } from "../../characters/sections.ts";
import { hoardsSection, shopsSection } from "../../inventory/view.ts";
import { libraryEdition } from "../../library/view.ts";
import { mapView } from "../../maps/view.ts";
import { handoutView, notesEdition } from "../../notebook/view.ts";
import { picturesView } from "../../pictures/view.ts";
import { pendingSection } from "../../questions/prompts-view.ts";
import { waitingView } from "../../questions/view.ts";
import { realmSection } from "../../realm/view.ts";
import { correctionsSection } from "../../rewinds/view.ts";
import { chainsSection } from "../../rolls/view.ts";
import { scenesSection } from "../../scenes/view.ts";
import { openScenes, sceneOf, viewerAt } from "../../seats/seating.ts";
import type { Seat } from "../../seats/state.ts";
import { knocksSection, seatsSection } from "../../seats/view.ts";
import { tableView } from "../../settings/view.ts";
import { offersSection } from "../../story/view.ts";
import { witnessesOf } from "../../story/witnesses.ts";
import { modulesOf, type Rules } from "../rules.ts";
import type { State } from "../state.ts";
import { worldOf } from "../world.ts";
import { Memo } from "./memo.ts";
import { Recorder } from "./recorder.ts";
import { listing, type Section, type ViewSource } from "./section.ts";

const campaignSection: Section<View["campaign"]> = (sight, memo) => ({
  table: memo.part("table", sight, tableView, undefined),
  handout: memo.part("handout", sight, handoutView, undefined),
  now: { time: sight.state.play.time, scene: sight.scene },
  waiting: waitingView(sight.rules, sight.state, sight.seat, sight.scene),
});

const modulesSection = listing({
  from: ({ rules }) => Object.fromEntries(modulesOf(rules).map((module) => [module.id, module])),
  build: ({ rules, state, viewer, scene }, module) =>
    module.view?.(worldOf(rules, state, module, { scene, storyteller: viewer.storyteller }), viewer) ?? {},
});

const sections: { readonly [Name in Exclude<keyof View, "pictures">]: Section<View[Name]> } = {
  campaign: campaignSection,
  scenes: scenesSection,
  seats: seatsSection,
  knocks: knocksSection,
  characters: charactersSection,

  portraits: portraitsSection,
  proposals: proposalsSection,
  hoards: hoardsSection,
  shops: shopsSection,
  pending: pendingSection,
  editions: ({ state: { table }, viewer }) => ({
    notes: notesEdition(viewer, table),
    library: libraryEdition(viewer.storyteller, table),
  }),
  corrections: correctionsSection,
  offersTaken: offersSection,
  map: ({ rules, state, scene, viewer }, memo) => mapView(rules, state.play, scene, viewer, memo),
  adventure: ({ rules, state, seat }) => adventureView(rules, state, seat),
  shelf: shelfSection,
  realm: realmSection,
  chains: chainsSection,
  modules: modulesSection,
};

const sectionList = Object.entries(sections);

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
  const standpoint = memo.part("standpoint", new Recorder(given).source, standpointOf, undefined);
  const { source } = new Recorder({ ...given, ...standpoint });
  const view: Record<string, unknown> = {};
  for (const [name, section] of sectionList) view[name] = memo.part(name, source, sectionOf, section);
  memo.sweep();
  const rest = view as unknown as Omit<View, "pictures">;
  return { ...rest, pictures: picturesView(rules, state.table, standpoint.viewer.storyteller, rest) };
}
