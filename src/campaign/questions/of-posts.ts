import { everyoneIn, partyIn } from "../../kit/cast.ts";
import type { Decision } from "../engine/decision.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { openScenes, playersOf } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { isByPost } from "../settings/settings.ts";
import type { Telling } from "../story/journal.ts";
import { isAtHand, opened, type OpenQuestion } from "./open.ts";

const takesPosts = (rules: Rules, { table }: State) => isByPost(rules, table) && !table.computer;

/** The players of those in a scene who are on their feet. */
const ableIn = (rules: Rules, state: State, scene: string): Seat[] =>
  everyoneIn(state.play.characters).flatMap((each) =>
    each.scene === scene && !rules.game.glance(each).down ? playersOf(state, each.id) : [],
  );

/** The story does not go on where the dead were left, unless there is nobody else. */
function isPlayedIn(rules: Rules, state: State, scene: string): boolean {
  const played = partyIn(state.play.characters).filter(({ id }) => playersOf(state, id).length > 0);
  const living = played.filter((each) => !rules.game.glance(each).dead);
  return (living.length > 0 ? living : played).some((each) => each.scene === scene);
}

/** By post, the players and the Storyteller of a scene take turns. */
export function postQuestions(rules: Rules, state: State, scene: string): OpenQuestion[] {
  const { table, play } = state;
  if (!takesPosts(rules, state) || !isPlayedIn(rules, state, scene)) return [];
  const [cue, place] = [table.cues[scene], play.scenes[scene]?.name ?? ""];
  const silent = [...new Set(ableIn(rules, state, scene))].filter(
    (seat) => cue && isAtHand(seat) && !cue.answered.includes(seat.id),
  );
  if (!cue || silent.length === 0) {
    const key = `${cue?.post ?? scene}/${Object.values(cue?.recalled ?? {})
      .map((each) => each.key)
      .join()}`;
    return [opened(state, { key, what: `The next post in ${place}`, scene })];
  }
  const answered = Object.keys(table.seats);
  const byDefault = (decision: Decision) => decision.record({ type: "cued", scene, cue: { ...cue, answered } });
  const usual = { key: cue.post, what: `A post in ${place}`, scene, stage: cue.post, byDefault };
  return silent.map((seat) => opened(state, { ...usual, ...cue.recalled?.[seat.id] }, [seat]));
}

export const isForPost = ({ stage, scene = "" }: OpenQuestion, { table }: State): boolean =>
  stage === table.cues[scene]?.post;

/** Talk out of character, and tidying a sheet, are no move in the story. */
const isMove = (telling: Telling) => ("post" in telling ? telling.post.voice !== "player" : !telling.card.style);

/** After any command: the Storyteller's narration calls on the players, and a player's move or vote answers it. */
export function followCues(decision: Decision): void {
  const { rules, seat, tellings, events, revisions } = decision;
  if (!takesPosts(rules, decision.state)) return;
  const cues = () => decision.state.table.cues;
  function answer(scene: string) {
    const cue = cues()[scene];
    if (cue && !cue.answered.includes(seat.id))
      decision.record({ type: "cued", scene, cue: { ...cue, answered: [...cue.answered, seat.id] } });
  }
  for (const [scene, { post }] of Object.entries(cues())) {
    const entered = events.some((event) => event.type === "scene-entered" && event.scene === scene);
    const empty = !openScenes(decision.before.play).includes(scene);
    if ((entered && empty) || revisions.some(({ id, deleted }) => deleted && id === post))
      decision.record({ type: "cued", scene });
  }
  for (const telling of tellings) {
    const scene = telling.stamp.thread;
    if (scene === undefined || telling.audience !== "everyone" || !isMove(telling)) continue;
    if (seat.role === "storyteller") {
      if (!("post" in telling)) continue;
      for (const asked of telling.everywhere ? openScenes(decision.state.play) : [scene])
        decision.record({ type: "cued", scene: asked, cue: { post: telling.id, answered: [] } });
    } else answer(scene);
  }
  const voteIn = ({ play }: State) => play.progress?.votes[seat.id];
  if (voteIn(decision.state) && voteIn(decision.state) !== voteIn(decision.before)) answer(decision.scene);
}

/** After any command: gives the move back to those whose question someone else has answered. */
export function recall(decision: Decision, closed: readonly OpenQuestion[]): void {
  if (!takesPosts(decision.rules, decision.state)) return;
  for (const { key, calls } of closed) {
    const scene = decision.state.play.characters[calls?.character ?? ""]?.scene;
    if (!calls || scene === undefined) continue;
    for (const { id } of playersOf(decision.state, calls.character).filter((seat) => seat.id !== decision.seat.id)) {
      const { seats, cues } = decision.state.table;
      const { post = key, answered = Object.keys(seats), recalled } = cues[scene] ?? {};
      const cue = {
        post,
        answered: answered.filter((each) => each !== id),
        recalled: { ...recalled, [id]: { key, what: calls.what } },
      };
      decision.record({ type: "cued", scene, cue });
    }
  }
}
