import { z } from "zod";
import { everyoneIn } from "../../../src/kit/cast.ts";
import * as field from "../../../src/kit/fields.ts";
import { listed } from "../../../src/kit/phrase.ts";
import { HOUR, type Stretch, timesPast } from "../../../src/kit/time.ts";
import { isDown, type Sheet } from "../sheet.ts";
import { command, setOnSheet, type Turn, type World } from "../types.ts";

const A_NIGHT = 6 * HOUR;
const DAWN = 6;

const weariness = ({ wounds, drawn, spentToday }: Sheet) => wounds + drawn + spentToday;

/** Six unbroken hours of rest restore everyone, and so does each night of a longer span. Fallen foes stay down. */
export function accrue(turn: Turn, stretch: Stretch): void {
  const { state, characters } = turn.world;
  const rested = stretch.spent === "resting" ? state.rested + stretch.seconds : 0;
  if (rested % A_NIGHT !== state.rested) turn.record({ type: "rested", seconds: rested % A_NIGHT });
  if (rested < A_NIGHT && !(stretch.overnight && timesPast(stretch, DAWN) > 0)) return;
  for (const { id, side, sheet } of everyoneIn(characters)) {
    const rises = !sheet.dead && (side === "party" || !isDown(sheet));
    if (rises && weariness(sheet) > 0) setOnSheet(turn, id, { wounds: 0, drawn: 0, spentToday: 0 });
  }
}

export function progress(before: World, after: World, id: string): string[] {
  const [was, is] = [before.characters[id]?.sheet, after.characters[id]?.sheet];
  if (!was || !is || weariness(is) >= weariness(was)) return [];
  return [
    ...(was.wounds > 0 ? ["is healed"] : []),
    ...(was.drawn + was.spentToday > 0 ? ["has all their action points again"] : []),
  ];
}

export const refreshCommand = command({
  type: "points.refresh",
  summary: "Resets pools and caps without a night's rest, for a table that counts its “day” by the encounter.",
  by: "storyteller",
  fields: { characters: z.array(field.id).min(1).max(200) },
  decide({ characters }, turn) {
    const refreshed = [...new Set(characters)].map((id) => turn.seen(id));
    for (const { id } of refreshed) setOnSheet(turn, id, { drawn: 0, spentToday: 0 });
    const party = refreshed.filter(({ side }) => side === "party");
    turn.tell({
      style: "notice",
      icon: "time",
      audience: party.length > 0 ? "everyone" : "storyteller",
      title: `Action points are restored to ${listed((party.length > 0 ? party : refreshed).map(({ name }) => name))}`,
      rule: "points-action-points",
    });
  },
});
