import { z } from "zod";
import { knows } from "../../kit/audience.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { listed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { HOUR } from "../../kit/time.ts";
import { answerForAbsent } from "../engine/actions.ts";
import { command, type Decision } from "../engine/decision.ts";
import type { Seat } from "../seats/state.ts";
import { isByPost } from "../settings/settings.ts";
import { stageIn } from "./all.ts";
import { after } from "./deadlines.ts";
import { isForPost } from "./of-posts.ts";
import type { OpenQuestion } from "./open.ts";

const notice = { style: "notice", icon: "time", rule: "by-post" } as const;

/** The warning that a friend gets before play moves on without them. */
const GRACE = { live: 20, byPost: 12 * HOUR };

const playersAskedIn = (stage: readonly OpenQuestion[]): Seat[] => [
  ...new Set(stage.flatMap(({ seats, forStoryteller }) => (forStoryteller ? [] : seats))),
];

/** They hold nobody up again until they are back. */
function markAway(decision: Decision, late: readonly Seat[]): void {
  if (late.length === 0) return;
  for (const { id } of late) decision.record({ type: "seat-changed", seat: id, fields: { away: true, missed: true } });
  const title = `Play goes on without ${listed(late.map(({ name }) => name))}, until they next act`;
  decision.announce({ ...notice, title });
  answerForAbsent(decision);
}

/** Anyone may miss one deadline. Someone who misses the next too, with no word between, has gone. */
function countMisses(decision: Decision, late: readonly Seat[]): void {
  for (const { id, silent } of late)
    if (!silent) decision.record({ type: "seat-changed", seat: id, fields: { silent: true } });
  const gone = late.filter(({ silent }) => silent);
  markAway(decision, gone);
}

/** Before any command of a seat's own. */
export function welcomeBack(decision: Decision): void {
  const { id, name, missed, silent } = decision.seat;
  if (silent) decision.record({ type: "seat-changed", seat: id, fields: { silent: false } });
  if (!missed) return;
  decision.record({ type: "seat-changed", seat: id, fields: { away: false, missed: false } });
  decision.announce({ icon: "person", title: `${name} is back` });
}

const endRound = command({
  type: "end-round",
  summary:
    "Stops waiting for the players in a scene: prompts take their defaults, and a fight's round its standing orders.",
  by: "storyteller",
  fields: {
    scene: field.id.optional(),
    deadline: z.iso.datetime().optional().describe("Do it only if this is still the scene's deadline."),
  },
  decide({ scene: named, deadline }, decision) {
    const { rules, state } = decision;
    const scene = named ?? decision.scene;
    if (!lookUp(state.play.scenes, scene)) refuse("not-found", "There is no such scene.");
    if (deadline !== undefined && deadline !== state.table.deadlines[scene]?.at)
      refuse("moved", "That deadline is gone.");
    const stage = stageIn(rules, state, scene);
    const [first = refuse("nothing-waits", "Nothing is waiting for a player in this scene.")] = stage;
    const late = playersAskedIn(stage);
    const title = deadline === undefined ? "The Storyteller moves play on" : "The deadline has passed";
    decision.scene = scene;
    if (deadline !== undefined) decision.record({ type: "deadline-missed", scene });
    if (isForPost(first, state))
      decision.announce({ ...notice, title: `${title}, with no post from ${listed(late.map(({ name }) => name))}` });
    else {
      const open = stage.some(({ audience }) => audience === "everyone");
      decision.tell({ ...notice, audience: open ? "everyone" : first.audience, title });
    }
    for (const question of stage) {
      decision.scene = scene;
      // An earlier default may have settled this one too.
      const still = stageIn(rules, decision.state, scene).find(({ key }) => key === question.key);
      still?.byDefault?.(decision);
    }
    if (deadline === undefined) return;
    if (state.table.computer) markAway(decision, late);
    else if (isByPost(rules, state.table))
      countMisses(decision, playersAskedIn(stage.filter(({ audience }) => audience === "everyone")));
  },
});

const hurry = command({
  type: "hurry",
  summary: "With the computer as Storyteller: brings the deadline of the players who are being waited for close.",
  by: "player",
  fields: {},
  decide(_, decision) {
    const { rules, state, scene, seat, actor, circumstances } = decision;
    const stage = stageIn(rules, state, scene).filter(({ audience }) => knows(actor, audience));
    const late = playersAskedIn(stage).filter(({ id }) => id !== seat.id);
    const old = state.table.deadlines[scene];
    if (!state.table.computer) refuse("no-computer", "Ask the Storyteller to move play on.");
    if (late.length === 0 || !old) refuse("nothing-waits", "Nothing is waiting for another player in this scene.");
    const at = after(circumstances.now, GRACE[isByPost(rules, state.table) ? "byPost" : "live"]);
    if (at >= old.at) refuse("unchanged", "The deadline is close already.");
    decision.record({ type: "deadline-set", scene, deadline: { ...old, at } });
    decision.announce({
      ...notice,
      title: `${seat.name} would like to move on without ${listed(late.map(({ name }) => name))}`,
    });
  },
});

export const movingOnCommands = [endRound, hurry];
