import { DAY, MINUTE } from "../../kit/time.ts";
import type { Decision } from "../engine/decision.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { openScenes } from "../seats/seating.ts";
import { deadlineSeconds, isByPost } from "../settings/settings.ts";
import { stageIn } from "./all.ts";
import { isAtHand } from "./open.ts";
import type { Deadline } from "./state.ts";

/** No person is there to move play on, so with the computer as Storyteller a group always has a deadline. */
const WITH_COMPUTER = { live: 2 * MINUTE, byPost: 2 * DAY };

const isGroup = ({ table }: State) =>
  Object.values(table.seats).filter((seat) => seat.role === "player" && isAtHand(seat)).length > 1;

/** What a deadline in the scene would end, if anything, and how long that is given. */
function dueIn(rules: Rules, state: State, scene: string): Omit<Deadline, "at"> | undefined {
  const stage = stageIn(rules, state, scene);
  const [[first], { table }] = [stage, state];
  // The clock makes no move for someone whom a person plays as Storyteller.
  const theirs = !table.computer && stage.every((each) => each.forStoryteller && each.character !== undefined);
  if (!first || theirs) return undefined;
  const byPost = isByPost(rules, table);
  const usual = table.computer && isGroup(state) ? WITH_COMPUTER[byPost ? "byPost" : "live"] : undefined;
  const seconds = first.seconds ?? (byPost ? (deadlineSeconds(table) ?? usual) : (usual ?? deadlineSeconds(table)));
  return seconds === undefined ? undefined : { stage: first.stage, seconds };
}

export const after = (now: string, seconds: number): string => new Date(Date.parse(now) + seconds * 1000).toISOString();

/**
 * After any command: each stage gets a deadline as it begins. One that has passed sets no new one, so an abandoned fight
 * does not play itself out. A group's computer does set them, because those who miss one are marked away.
 */
export function keepDeadlines(decision: Decision): void {
  const { rules, state, circumstances } = decision;
  const { deadlines, computer } = state.table;
  const open = openScenes(state.play);
  const sets = !circumstances.unattended || (computer === true && isGroup(state));
  for (const scene of new Set([...open, ...Object.keys(deadlines)])) {
    const [old, due] = [deadlines[scene], open.includes(scene) ? dueIn(rules, state, scene) : undefined];
    if (old && due?.stage === old.stage && due.seconds === old.seconds) continue;
    if (due && sets)
      decision.record({ type: "deadline-set", scene, deadline: { ...due, at: after(circumstances.now, due.seconds) } });
    else if (old) decision.record({ type: "deadline-set", scene });
  }
}
