import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { isOneOf } from "../rules/kin.ts";
import { command } from "../types.ts";

export const MOST_KIN = 20;

export const kinCommand = command({
  type: "roa.set-kin",
  summary: "Counts a character among a people or a `group`, so that items which are only for those answer to them.",
  by: "storyteller",
  fields: { character: field.id, group: field.name, belongs: z.boolean().default(true) },
  decide({ character, group, belongs }, turn) {
    const { name, sheet } = turn.seen(character);
    const others = (sheet.kin ?? []).filter((each) => !isOneOf(group, [each]));
    if (others.length >= MOST_KIN) refuse("limit", `A character belongs to at most ${MOST_KIN} groups.`);
    turn.change(character, { type: "set", fields: { kin: belongs ? [...others, group] : others } });
    const title = `${name} ${belongs ? "now" : "no longer"} counts among ${group}`;
    turn.tell({ style: "notice", icon: "pen", audience: "storyteller", title, rule: "magic-items" });
  },
});
