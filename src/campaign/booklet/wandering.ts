import { castIn, partyIn } from "../../kit/cast.ts";
import { named } from "../../kit/phrase.ts";
import { MINUTE, type Span } from "../../kit/time.ts";
import type { Decision } from "../engine/decision.ts";
import type { Appointment } from "../time/clock.ts";
import { isWandering, rollOn, unmetWanderers } from "./tables.ts";

/** The next roll for wandering foes on each level where the party is. None is made while it has others to deal with. */
export function wanderingDue(decision: Decision, { spent }: Span): Appointment[] {
  const { table, play } = decision.state;
  if (spent === "routine") return [];
  return Object.values(table.booklets).flatMap((booklet) =>
    booklet.levels.flatMap(({ scene, wandering }): Appointment[] => {
      const rolled = wandering && named(booklet.adventure.tables, wandering.table);
      if (!rolled || !partyIn(play.characters).some((each) => each.scene === scene)) return [];
      const isFacing = castIn(play.characters, scene).some(
        (each) => each.side === "foe" && !each.hidden && !decision.rules.game.glance(each).down,
      );
      if (isFacing || unmetWanderers(decision.state, scene).length > 0) return [];
      const every = wandering.minutes * MINUTE;
      const happen = () => {
        if (!isWandering(decision, rolled, wandering.chance, scene)) return [];
        const { scene: here } = decision;
        decision.scene = scene;
        rollOn(decision, booklet, rolled, "storyteller");
        decision.scene = here;
        return [{ text: "Something is coming.", audience: "storyteller", stops: true } as const];
      };
      return [
        {
          time: every * (1 + Math.floor(play.time / every)),
          unforeseen: `${rolled.name}, on ${wandering.chance} in 6.`,
          happen,
        },
      ];
    }),
  );
}
