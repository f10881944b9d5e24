import { knows, type Audience } from "../kernel/audience.ts";
import type { Module } from "../kernel/module.ts";
import { phraseFor, secretPhrase, type Phrase } from "../kernel/phrase.ts";
import { remembered } from "../kernel/remembered.ts";
import { isOpen } from "./actions.ts";
import { situationOf } from "./adventure/situation.ts";
import { standingVotes, yetToVote } from "./adventure/votes.ts";
import { isByPost, modulesOf, roundIn, splitsStory, worldOf, type Rules } from "./rules.ts";
import { openScenes, playersOf, viewerAt } from "./seating.ts";
import type { Seat, State } from "./state.ts";
import { witnessesOf } from "./witnesses.ts";

/** Something that play waits on one seat for. */
export interface Wait {
  /** The same for as long as the same thing is waited for. */
  readonly key: string;
  readonly seat: Seat;
  readonly what: Phrase;
  /** Who may know that it is waited for. */
  readonly audience: Audience;
  /** Given where a deadline can end it. */
  readonly scene?: string;
  /** The module that asks it of a player, and any time that it allows. */
  readonly asker?: Module;
  readonly seconds?: number;
}

const storytellersOf = ({ table }: State) => Object.values(table.seats).filter(({ role }) => role === "storyteller");

const playersIn = (state: State, scene: string): Seat[] => [
  ...new Set(
    Object.values(state.play.characters).flatMap((each) => (each.scene === scene ? playersOf(state, each.id) : [])),
  ),
];

export const pendingIn = ({ play }: State, scene: string) =>
  Object.values(play.pending).filter((each) => each.scene === scene);

/** The players who have yet to answer the Storyteller's last post in a scene. */
export function yetToPost(state: State, scene: string): Seat[] {
  const cue = state.table.cues[scene];
  return cue ? playersIn(state, scene).filter(({ id, away }) => !away && !cue.answered.includes(id)) : [];
}

const promptWaits = (rules: Rules, state: State): Wait[] =>
  Object.values(state.play.pending).flatMap((pending) =>
    pending.prompts
      .filter((prompt) => isOpen(pending, prompt))
      .flatMap(({ id, character, questions, choice }) => {
        const open = [pending, ...questions, choice].every((each) => (each?.audience ?? "everyone") === "everyone");
        const audience = open ? ("everyone" as const) : { characters: [character] };
        return playersOf(state, character).map((seat) => ({
          key: id,
          seat,
          // The campaign's channel is read from every scene.
          what: witnessesOf(rules, state, pending.scene) ? "A roll" : pending.title,
          audience,
          scene: pending.scene,
        }));
      }),
  );

/** In a fight, its round. Otherwise, by post, the answers to the Storyteller's last post. */
function turnWaits(rules: Rules, state: State, scene: string): Wait[] {
  const round = roundIn(rules, state, scene);
  const { table, play } = state;
  const cue = isByPost(rules, table) && !table.computer && pendingIn(state, scene).length === 0 && table.cues[scene];
  if (!round && !cue) return [];
  const place = state.play.scenes[scene]?.name ?? "";
  const [key, what] = round
    ? [`${scene}/${round.number}`, `Round ${round.number}`]
    : [cue ? cue.post : "", `A post in ${place}`];
  const seats = round ? round.yetToAct.flatMap((id) => playersOf(state, id)) : yetToPost(state, scene);
  const present = [...new Set(seats)].filter(({ id, away }) => !away && !(round && play.progress?.votes[id]));
  if (present.length > 0) return present.map((seat) => ({ key, seat, what, audience: "everyone", scene }));
  if (playersIn(state, scene).length === 0) return [];
  const done = round ? `The end of round ${round.number}` : `The next post in ${place}`;
  return storytellersOf(state).map((seat) => ({ key, seat, what: done, audience: "everyone" }));
}

/** What a module asks of a character with no player at hand, it asks of the Storyteller. */
function askedWaits(rules: Rules, state: State): Wait[] {
  const { play } = state;
  return modulesOf(rules).flatMap((asker) => {
    const asked = asker.asks?.(worldOf(rules, state, asker, { scene: play.scene, storyteller: true })) ?? [];
    return asked.flatMap(({ key, text, audience = "everyone", character = "", seconds }): Wait[] => {
      const split = splitsStory(state.table) && openScenes(play).length > 1;
      const what = split ? secretPhrase(text, "A ruling", { characters: [character] }) : text;
      const players = playersOf(state, character).filter(({ away }) => !away);
      const scene = play.characters[character]?.scene;
      return players.length > 0
        ? players.map((seat) => ({ key, seat, what, audience, scene, asker, seconds }))
        : storytellersOf(state).map((seat) => ({
            key,
            seat,
            what,
            audience: character === "" ? audience : "storyteller",
          }));
    });
  });
}

function proposalWaits(state: State): Wait[] {
  const { table } = state;
  return Object.entries(table.proposals).flatMap(([from, { newcomer, comment }]): Wait[] => {
    const player = table.seats[from];
    if (!player) return [];
    if (comment !== undefined)
      return [{ key: "returned", seat: player, what: `${newcomer.name} needs changes`, audience: { seats: [from] } }];
    const what = `${newcomer.name} is to be approved`;
    return storytellersOf(state).map((seat) => ({ key: `proposal/${from}`, seat, what, audience: "storyteller" }));
  });
}

const LIVE_VOTE_SECONDS = 120;

/** With the computer as Storyteller, it is always the players' move. */
function choiceWaits(rules: Rules, state: State): Wait[] {
  const now = state.table.computer ? situationOf(rules, state) : undefined;
  if (!now || now.progress.ending !== undefined || now.busy || !now.settled) return [];
  const { place = "", from = "", moves } = now.progress;
  const seconds = isByPost(rules, state.table) ? undefined : LIVE_VOTE_SECONDS;
  const wait = standingVotes(now).some(({ together }) => together)
    ? { key: `vote/${moves}`, what: "A vote", scene: now.scene, seconds }
    : { key: `choice/${from}/${place}`, what: "What to do next" };
  return yetToVote(now).map((seat) => ({ ...wait, seat, audience: "everyone" }));
}

const waitsBy = remembered((rules: Rules) =>
  remembered((state: State) =>
    [
      ...askedWaits(rules, state),
      ...promptWaits(rules, state),
      ...openScenes(state.play).flatMap((scene) => turnWaits(rules, state, scene)),
      ...proposalWaits(state),
      ...choiceWaits(rules, state),
    ]
      .filter(({ seat }) => !seat.away && !(state.table.computer && seat.role === "storyteller"))
      .filter(({ seat, audience }) => knows(viewerAt(state, seat), audience)),
  ),
);

export const waitsOf = (rules: Rules, state: State): readonly Wait[] => waitsBy(rules)(state);

/** A module's question in a scene. It comes before the scene's round. */
export const askedIn = (rules: Rules, state: State, scene: string): Wait | undefined =>
  waitsOf(rules, state).find((wait) => wait.scene === scene && wait.asker);

/** What a seat reads of one of its own waits. */
export const wordsFor = (state: State, { seat, what }: Wait): string => phraseFor(viewerAt(state, seat), what);

export const markOf = ({ key, seat }: Wait): string => `${seat.id} ${key}`;

/** What has come to wait on someone between two states. */
export function newWaits(rules: Rules, before: State, after: State): Wait[] {
  const known = new Set(waitsOf(rules, before).map(markOf));
  return waitsOf(rules, after).filter((wait) => !known.has(markOf(wait)));
}
