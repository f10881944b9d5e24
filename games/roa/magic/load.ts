import { z } from "zod";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { command } from "../types.ts";

const burden = z.literal([0, 10, 20]);

export const setLoad = command({
  type: "roa.set-load",
  summary: "Says how bulky and how heavy a character's load is, as what each takes off a spell with gestures.",
  by: "player",
  fields: { character: field.id, bulk: burden, weight: burden },
  decide({ character, ...load }, turn) {
    const carrier = turn.played(character);
    turn.change(character, { type: "set", fields: { load } });
    const title = `${carrier.name}’s load ${load.bulk + load.weight > 0 ? `takes ${load.bulk + load.weight} off gestures` : "is no hindrance"}`;
    turn.tell({ style: "notice", icon: "pen", audience: whoKnowsSheet(carrier), title });
  },
});
