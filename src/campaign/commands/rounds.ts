import { z } from "zod";
import * as field from "../../kernel/fields.ts";
import { lookUp } from "../../kernel/keyed.ts";
import { listed } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { answerWhere } from "../actions.ts";
import { setProgress } from "../adventure/record.ts";
import { command, type Decision } from "../decision.ts";
import { modulesOf, roundIn } from "../rules.ts";
import { turnOf, turnsOf } from "../turn.ts";
import { askedIn, pendingIn, yetToPost } from "../waits.ts";

function answerAll(decision: Decision, scene: string): void {
  for (const { id } of pendingIn(decision.state, scene)) answerWhere(decision, id, turnsOf(decision), () => true);
}

export const endRound = command({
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
    decision.scene = scene;
    const notice = { style: "notice", icon: "time", rule: "by-post" } as const;
    const round = roundIn(rules, state, scene);
    const pending = pendingIn(state, scene);
    const silent = yetToPost(state, scene).map(({ name }) => name);
    const title = deadline === undefined ? "The Storyteller moves play on" : "The deadline has passed";

    const { asker, audience } = askedIn(rules, state, scene) ?? {};
    if (asker) {
      decision.tell({ ...notice, audience, title });
      return asker.takeDefaults?.(turnOf(decision, asker));
    }
    if (round || pending.length > 0) {
      const open = round !== undefined || pending.some(({ audience }) => audience === "everyone");
      decision.tell({ ...notice, audience: open ? "everyone" : "storyteller", title });
      answerAll(decision, scene);
      if (round && roundIn(rules, decision.state, scene)?.number === round.number) {
        for (const module of modulesOf(rules)) {
          const turn = turnOf(decision, module);
          if (module.round?.(turn.world)) module.endRound?.(turn);
        }
        answerAll(decision, scene);
      }
      return;
    }
    if (state.table.computer && Object.keys(state.play.progress?.votes ?? {}).length > 0) {
      decision.tell({ ...notice, title });
      setProgress(decision, { closed: true });
      return;
    }
    const cue = state.table.cues[scene];
    if (!cue || silent.length === 0) refuse("nothing-waits", "Nothing is waiting for a player in this scene.");
    decision.record({ type: "cued", scene, cue: { ...cue, answered: Object.keys(state.table.seats) } });
    decision.announce({ ...notice, title: `${title}, with no post from ${listed(silent)}` });
  },
});
