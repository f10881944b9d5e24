import { z } from "zod";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { librarySpell } from "../../creation/outfit.ts";
import { replenishDays } from "../../rules/enchanting.ts";
import type { Gear, RoaCharacter } from "../../sheet.ts";
import { command, type Turn } from "../../types.ts";
import { bonusTargets } from "../effect.ts";
import { gearOf, item, MOST_POWERS } from "../fields.ts";
import { distortionSchema } from "../spell.ts";
import type { Power } from "../types.ts";
import { regenerating, sourceSchema } from "./plan.ts";
import { setTraits, withStore } from "./stores.ts";

/** A power that becomes known goes to the end, or its place would tell of others that are not. */
export const withKnown = (powers: readonly Power[], power: Power) =>
  power.known ? powers : [...powers.filter((each) => each !== power), { ...power, known: true }];

export const nameFor = (holder: RoaCharacter, gear: Gear) => `${holder.name}’s ${gear.name.toLowerCase()}`;

export function tellOfPower(turn: Turn, holder: RoaCharacter, gear: Gear, { known, name }: Power, verb: string): void {
  const audience = known ? whoKnowsSheet(holder) : "storyteller";
  turn.tell({
    style: "notice",
    icon: "magic",
    title: `${nameFor(holder, gear)} ${verb} a power: ${name}`,
    audience,
    rule: "magic-items",
  });
}

export const addPower = command({
  type: "roa.add-power",
  summary: "Gives a belonging a power, always on or cast on command. Unless `known`, no player learns of it.",
  by: "storyteller",
  fields: {
    ...item,
    name: field.name,
    known: z.boolean().default(false),
    flaw: field.line(500).optional(),
    distortion: distortionSchema.optional().describe("The miscast that it always comes out as."),
    power: z.discriminatedUnion("kind", [
      z.strictObject({
        kind: z.literal("always-on"),
        to: z.enum(bonusTargets),
        value: field.whole(-200, 200),
        which: field.name.optional(),
      }),
      z.strictObject({
        kind: z.literal("on-command"),
        word: field.name.optional(),
        spell: field.name,
        uses: field.whole(1, 1000).optional(),
        rechargeable: z.boolean().default(false),
        replenish: z.enum(["monthly", "weekly", "daily"]).optional(),
        regenerates: sourceSchema.optional(),
      }),
    ]),
  },
  decide({ character, belonging, power, ...about }, turn) {
    const holder = turn.seen(character);
    const gear = gearOf(holder, belonging);
    const { powers = [] } = gear.traits;
    if (powers.length >= MOST_POWERS) refuse("limit", `An item holds at most ${MOST_POWERS} powers.`);
    const id = turn.newId();
    const add = (added: Power, more = {}) => {
      setTraits(turn, character, gear, { powers: [...powers, added], ...more });
      tellOfPower(turn, holder, gear, added, "holds");
    };
    if (power.kind === "always-on") {
      add({ id, ...about, ...power });
      return;
    }
    const { kind, word, uses, rechargeable, replenish, regenerates } = power;
    const spell = librarySpell(turn.world.content, power.spell);
    if (uses === undefined) {
      add({ id, ...about, kind, word, spell });
      return;
    }
    const store = { id, charges: uses, capacity: uses, manaPerCharge: spell.level, rechargeable, offered: [] };
    add(
      { id, ...about, kind, word, spell, store: id },
      withStore(gear.traits, {
        ...store,
        regenerates: regenerating(regenerates),
        replenish: replenish && { days: replenishDays[replenish], banked: 0 },
      }),
    );
  },
});

export const changePower = command({
  type: "roa.change-power",
  summary: "Makes an item's power known to the party, or takes it away, as when its gem is broken off.",
  by: "storyteller",
  fields: { ...item, power: field.id, change: z.enum(["reveal", "remove"]) },
  decide({ character, belonging, power: id, change }, turn) {
    const holder = turn.seen(character);
    const gear = gearOf(holder, belonging);
    const { powers = [] } = gear.traits;
    const power = powers.find((each) => each.id === id) ?? refuse("not-found", `${gear.name} has no such power.`);
    setTraits(turn, character, gear, {
      powers: change === "reveal" ? withKnown(powers, power) : powers.filter((each) => each !== power),
    });
    if (change === "reveal") tellOfPower(turn, holder, gear, { ...power, known: true }, "shows");
    else tellOfPower(turn, holder, gear, power, "loses");
  },
});
