import type { Decision } from "./decision.ts";
import type { Telling } from "./journal.ts";
import { deadlineSeconds, isByPost, roundIn } from "./rules.ts";
import { openScenes } from "./seating.ts";
import type { Deadline } from "./state.ts";
import { askedIn, pendingIn, waitsOf } from "./waits.ts";

/** Talk out of character, and tidying a sheet, are no move in the story. */
const isMove = (telling: Telling) => ("post" in telling ? telling.post.voice !== "player" : !telling.card.style);

/** By post, the Storyteller's narration asks each player in the scene for a move. */
export function followCues(decision: Decision): void {
  const { rules, seat, tellings } = decision;
  if (!isByPost(rules, decision.state.table) || decision.state.table.computer) return;
  for (const telling of tellings) {
    const scene = telling.stamp.thread;
    if (scene === undefined || telling.audience !== "everyone" || !isMove(telling)) continue;
    const cue = decision.state.table.cues[scene];
    if (seat.role === "storyteller") {
      if (!("post" in telling)) continue;
      for (const asked of telling.everywhere ? openScenes(decision.state.play) : [scene])
        decision.record({ type: "cued", scene: asked, cue: { post: telling.id, answered: [] } });
    } else if (cue && !cue.answered.includes(seat.id)) {
      decision.record({ type: "cued", scene, cue: { ...cue, answered: [...cue.answered, seat.id] } });
    }
  }
}

/** What a deadline in the scene would end, if anything, and how long that is given. */
function stageIn({ rules, state }: Decision, scene: string): Omit<Deadline, "at"> | undefined {
  const asked = askedIn(rules, state, scene);
  const waited = waitsOf(rules, state).find((wait) => wait.scene === scene);
  const seconds = (asked ?? waited)?.seconds ?? deadlineSeconds(state.table);
  if (seconds === undefined) return undefined;
  const round = roundIn(rules, state, scene);
  const stage =
    asked?.key ?? (round ? `round ${round.number}` : waited && (pendingIn(state, scene)[0]?.id ?? waited.key));
  return stage === undefined ? undefined : { stage, seconds };
}

/** Each stage gets a deadline as it begins. A deadline sets no new one, so an abandoned fight does not play itself out. */
export function keepDeadlines(decision: Decision): void {
  const { state, circumstances } = decision;
  const { deadlines } = state.table;
  const open = openScenes(state.play);
  const due = [...new Set([...open, ...Object.keys(deadlines)])].map(
    (scene) => [scene, deadlines[scene], open.includes(scene) ? stageIn(decision, scene) : undefined] as const,
  );
  for (const [scene, old, now] of due) {
    if (now && !circumstances.unattended) {
      if (old?.stage === now.stage && old.seconds === now.seconds) continue;
      const at = new Date(Date.parse(circumstances.now) + now.seconds * 1000).toISOString();
      decision.record({ type: "deadline-set", scene, deadline: { ...now, at } });
    } else if (old && (!now || old.at <= circumstances.now)) decision.record({ type: "deadline-set", scene });
  }
}
