import { type Viewer } from "../../kit/audience.ts";
import { canSee, type Character } from "../../kit/character.ts";
import { characterFrom } from "./arrivals.ts";
import { type Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import type { Proposal } from "./state.ts";
import { characterView } from "./view.ts";
import { type ViewSource, listing } from "../engine/projection/section.ts";
import type { ProposalView } from "../../kit/view.ts";
import { everyoneIn } from "../../kit/cast.ts";
import type { Keyed } from "../../kit/keyed.ts";

const isInSight = ({ viewer, scene }: ViewSource, character?: Character) =>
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

export const offstageSection = listing({
  from: ({ state, viewer }) => (viewer.storyteller ? state.play.characters : {}),
  shown: (sight, character) => !isInSight(sight, character),
  build: ({ rules }, each) => ({
    id: each.id,
    name: each.name,
    scene: each.scene,
    status: rules.game.glance(each).status,
  }),
});

export const portraitsSection = listing({
  from: ({ state }) => state.table.portraits,
  shown: (sight, _, id) => isInSight(sight, sight.state.play.characters[id]),
  build: (_, portrait) => portrait,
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
