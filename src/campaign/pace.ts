import type { Decision } from "./decision.ts";
import type { Telling } from "./journal.ts";
import { deadlineHours, isByPost } from "./rules.ts";
import { openScenes } from "./seating.ts";
import type { State } from "./state.ts";
import { pendingIn, roundIn, waitsOf } from "./waits.ts";

const HOUR = 3_600_000;

/** Talk out of character, and tidying a sheet, are no move in the story. */
const isMove = (telling: Telling) => ("post" in telling ? telling.post.voice !== "player" : !telling.card.style);

/** By post, the Storyteller's narration asks each player in the scene for a move. */
export function followCues(decision: Decision): void {
  const { rules, seat, tellings } = decision;
  if (!isByPost(rules, decision.state.table)) return;
  for (const telling of tellings) {
    const scene = telling.stamp.thread;
    if (scene === undefined || telling.audience !== "everyone" || !isMove(telling)) continue;
    const cue = decision.state.table.cues[scene];
    if (seat.role === "storyteller") {
      if ("post" in telling) decision.record({ type: "cued", scene, cue: { post: telling.id, answered: [] } });
    } else if (cue && !cue.answered.includes(seat.id)) {
      decision.record({ type: "cued", scene, cue: { ...cue, answered: [...cue.answered, seat.id] } });
    }
  }
}

/** Names what a deadline in the scene would end, if anything. */
function stageIn({ rules }: Decision, state: State, scene: string): string | undefined {
  const round = roundIn(rules, state, scene);
  if (round) return `round ${round.number}`;
  const waited = waitsOf(rules, state).find((wait) => wait.scene === scene);
  return waited && (pendingIn(state, scene)[0]?.id ?? waited.key);
}

/** Each stage gets a deadline as it begins. A deadline sets no new one, so an abandoned fight does not play itself out. */
export function keepDeadlines(decision: Decision): void {
  const { state, circumstances } = decision;
  const { deadlines } = state.table;
  const hours = deadlineHours(state.table);
  const scenes = hours === undefined ? [] : openScenes(state.play);
  for (const scene of new Set([...scenes, ...Object.keys(deadlines)])) {
    const stage = scenes.includes(scene) ? stageIn(decision, state, scene) : undefined;
    const old = deadlines[scene];
    if (old?.stage === stage && (!old || old.hours === hours)) continue;
    if (stage === undefined || hours === undefined || circumstances.unattended) {
      if (old) decision.record({ type: "deadline-set", scene });
    } else {
      const at = new Date(Date.parse(circumstances.now) + hours * HOUR).toISOString();
      decision.record({ type: "deadline-set", scene, deadline: { stage, hours, at } });
    }
  }
}
