import { z } from "zod";
import { whoKnowsSheet, whoSees } from "../../../kernel/character.ts";
import * as field from "../../../kernel/fields.ts";
import { sameName } from "../../../kernel/phrase.ts";
import { refuse, refuseIf } from "../../../kernel/refusal.ts";
import { whyNotAct } from "../character/magic.ts";
import { librarySpell } from "../creation/outfit.ts";
import { bonusTargets, type Gear, type Power, type RoaCharacter } from "../sheet.ts";
import { command, type Turn } from "../terms.ts";
import { aimed, beginCasting } from "./casting.ts";

const MOST_POWERS = 20;

const item = { character: field.id, belonging: field.id };

const gearOf = (holder: RoaCharacter, id: string): Gear =>
  holder.belongings.find((gear) => gear.id === id) ?? refuse("not-found", `${holder.name} has no such thing.`);

const setPowers = (turn: Turn, holder: RoaCharacter, gear: Gear, powers: readonly Power[]) =>
  turn.setBelonging(holder.id, { ...gear, traits: { ...gear.traits, powers } });

function tellOfPower(turn: Turn, holder: RoaCharacter, gear: Gear, { known, name }: Power, verb: string): void {
  const title = `${holder.name}’s ${gear.name.toLowerCase()} ${verb} a power: ${name}`;
  const audience = known ? whoKnowsSheet(holder) : "storyteller";
  turn.tell({ style: "notice", icon: "magic", title, audience, rule: "magic-items" });
}

const addPower = command({
  type: "roa.add-power",
  summary: "Gives a belonging a power, always on or cast by a command word. Unless `known`, no player learns of it.",
  by: "storyteller",
  fields: {
    ...item,
    name: field.name,
    known: z.boolean().default(false),
    power: z.discriminatedUnion("kind", [
      z.strictObject({ kind: z.literal("always-on"), to: z.enum(bonusTargets), value: field.whole(-200, 200) }),
      z.strictObject({ kind: z.literal("on-command"), word: field.name, spell: field.name }),
    ]),
  },
  decide({ character, belonging, name, known, power }, turn) {
    const holder = turn.seen(character);
    const gear = gearOf(holder, belonging);
    const { powers = [] } = gear.traits;
    if (powers.length >= MOST_POWERS) refuse("limit", `An item holds at most ${MOST_POWERS} powers.`);
    const does =
      power.kind === "always-on" ? power : { ...power, spell: librarySpell(turn.world.content, power.spell) };
    const added = { id: turn.newId(), name, known, ...does };
    setPowers(turn, holder, gear, [...powers, added]);
    tellOfPower(turn, holder, gear, added, "holds");
  },
});

const changePower = command({
  type: "roa.change-power",
  summary: "Makes an item's power known to the party, or takes it away.",
  by: "storyteller",
  fields: { ...item, power: field.id, change: z.enum(["reveal", "remove"]) },
  decide({ character, belonging, power: id, change }, turn) {
    const holder = turn.seen(character);
    const gear = gearOf(holder, belonging);
    const { powers = [] } = gear.traits;
    const power = powers.find((each) => each.id === id) ?? refuse("not-found", `${gear.name} has no such power.`);
    const others = powers.filter((each) => each !== power);
    const revealed = { ...power, known: true };
    setPowers(turn, holder, gear, change === "reveal" ? [...others, revealed] : others);
    if (change === "reveal") tellOfPower(turn, holder, gear, revealed, "shows");
    else tellOfPower(turn, holder, gear, power, "loses");
  },
});

const sayWord = command({
  type: "roa.say-word",
  summary: "Speaks a command word to a belonging. The right one casts its spell, with no roll and no mana.",
  by: "player",
  fields: { ...item, word: field.name, target: field.id.optional() },
  decide({ character, belonging, word, target }, turn) {
    const holder = turn.played(character);
    const gear = gearOf(holder, belonging);
    refuseIf(whyNotAct(holder));
    if (target !== undefined) turn.seen(target);
    const { powers = [] } = gear.traits;
    const power = powers.find((each) => each.kind === "on-command" && sameName(each.word, word));
    if (power?.kind !== "on-command") {
      // A wrong word and a plain item read the same.
      const title = `${holder.name} speaks to the ${gear.name.toLowerCase()}, and nothing happens`;
      turn.tell({ style: "notice", icon: "magic", title, audience: whoSees(holder) });
      return;
    }
    if (!power.known)
      setPowers(turn, holder, gear, [...powers.filter((each) => each !== power), { ...power, known: true }]);
    beginCasting(turn, { ...aimed(turn, holder, power.spell, target), item: gear.name });
  },
});

export const itemCommands = [addPower, changePower, sayWord];
