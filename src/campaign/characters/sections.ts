import type { Viewer } from "../../kit/audience.ts";
import { everyoneIn } from "../../kit/cast.ts";
import { canSee, type Character } from "../../kit/character.ts";
import { fingerprint } from "../../kit/fingerprint.ts";
import { type Keyed, lookUp } from "../../kit/keyed.ts";
import { remembered } from "../../kit/remembered.ts";
import type { OffstageView, ProposalView } from "../../kit/view.ts";
import { listing, type ViewSource } from "../engine/projection/section.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { sceneOf, viewerAt } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { characterFrom } from "./arrivals.ts";
import type { Proposal } from "./state.ts";
import { characterView } from "./view.ts";

const isInSight = ({ viewer, scene }: Pick<ViewSource, "viewer" | "scene">, character?: Character) =>
  character !== undefined && (character.side === "party" || character.scene === scene) && canSee(viewer, character);

/** The party, and all in one scene, in their order of coming. */
const atHand = (characters: Keyed<Character>, scene: string): Keyed<Character> =>
  Object.fromEntries(
    everyoneIn(characters)
      .filter((each) => each.side === "party" || each.scene === scene)
      .map((each) => [each.id, each]),
  );

export const charactersSection = listing({
  from: ({ state, scene }) => atHand(state.play.characters, scene),
  shown: isInSight,
  build: ({ rules, state, viewer }, character) => characterView(rules, state, viewer, character),
});

/** For the Storyteller: everyone who is not in the view. */
export const offstage = ({ game }: Rules, { play }: State, scene: string): OffstageView[] =>
  everyoneIn(play.characters)
    .filter((each) => each.side !== "party" && each.scene !== scene)
    .map((each) => ({ id: each.id, name: each.name, scene: each.scene, status: game.glance(each).status }));

/** The portrait of someone in a seat's view. */
export function portraitFor(state: State, seat: Seat, id: string): string | undefined {
  const sight = { viewer: viewerAt(state, seat), scene: sceneOf(state, seat) };
  return isInSight(sight, lookUp(state.play.characters, id)) ? lookUp(state.table.portraits, id) : undefined;
}

const editionsOf = remembered((portraits: Keyed<string>) =>
  Object.fromEntries(Object.entries(portraits).map(([id, portrait]) => [id, fingerprint(portrait)])),
);

export const portraitsSection = listing({
  from: ({ state }) => editionsOf(state.table.portraits),
  shown: (sight, _, id) => isInSight(sight, sight.state.play.characters[id]),
  build: (_, edition) => edition,
});

export const proposalsSection = listing({
  from: ({ state }) => state.table.proposals,
  shown: ({ state, viewer }, _, from) => from in state.table.seats && (viewer.storyteller || from === viewer.seat),
  build: ({ rules, state, viewer }, proposal, from) => proposalView(rules, state, viewer, proposal, from),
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
