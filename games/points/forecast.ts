import { named } from "../../src/kit/phrase.ts";
import type { Forecasts } from "../../src/kit/rehearsal.ts";
import { endRound } from "./combat/fight.ts";
import { beginFight, endFightIfWon, fightIn, inSight } from "./combat/rounds.ts";
import { land } from "./combat/wounds.ts";
import { isDown } from "./sheet.ts";
import { type PointsTypes, setOnSheet, type Turn } from "./types.ts";

/** By then, everyone has long run out of action points. */
const MOST_ROUNDS = 300;

function landWaitingBlows(turn: Turn): void {
  for (const waiting of turn.world.state.queue) {
    turn.record({ type: "unqueued", waiting: waiting.id });
    if (waiting.kind === "blow") land(turn, waiting);
  }
  endFightIfWon(turn);
}

export const forecasts: Forecasts<PointsTypes> = {
  enlist(content, name, fields) {
    const typed = Object.keys(fields).length > 0;
    const draft = typed ? undefined : named(content.characters, name);
    return {
      arrival: draft
        ? { type: "points.create-character", ...draft }
        : { type: "points.bring-foes", foe: typed ? { name, ...fields } : name },
    };
  },

  rehearse(opening) {
    if (!fightIn(opening.world)) beginFight(opening);
    for (const { id } of inSight(opening.world)) setOnSheet(opening, id, { standingOrder: "attack" });
    return {
      leftOut: ["Boosts, healing and clever ideas: the party attacks first, and everyone uses their best attack"],
      certain: true,
      fight(stage) {
        const turn = stage();
        let rounds = 0;
        landWaitingBlows(turn);
        for (; fightIn(turn.world) && rounds < MOST_ROUNDS; rounds++) {
          endRound(turn);
          landWaitingBlows(turn);
        }
        const cast = inSight(turn.world);
        const [party, foe] = ["party", "foe"].map((wanted) =>
          cast.some(({ side, sheet }) => side === wanted && !isDown(sheet)),
        );
        const fell = cast.filter(({ sheet }) => isDown(sheet)).map(({ id }) => id);
        // Whether the fallen are dead is the Storyteller's to say.
        return { winner: party === foe ? "neither" : party ? "party" : "foe", rounds, fell, died: [] };
      },
    };
  },
};
