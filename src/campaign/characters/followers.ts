import { z } from "zod";
import type { Note } from "../../kit/card.ts";
import { type Character, sides } from "../../kit/character.ts";
import * as field from "../../kit/fields.ts";
import { moneyText } from "../../kit/money.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import { assignmentFor } from "../seats/seating.ts";
import { checkNothingWaits } from "../time/pass.ts";
import { owedAt, payKeep, settleKeep } from "../time/upkeep.ts";
import { castWithFollowers, masterOf, putOnSide } from "./sides.ts";

const member = (character: Character): Character =>
  character.side === "party" ? character : refuse("not-in-party", `${character.name} is not in the party.`);

function checkInSight(decision: Decision, { name, hidden, scene }: Character): void {
  if (hidden || decision.state.play.scenes[scene]?.prepared) refuse("hidden", `The party has yet to meet ${name}.`);
}

/** What was owed at the old rate is paid if it can be, and otherwise stays owed. */
function setKeep(decision: Decision, character: Character, daily: number, payer: string): Note[] {
  const { unpaid, notes } = settleKeep(decision, character);
  const keep = { daily, payer, paidUntil: decision.state.play.time, ...(unpaid > 0 && { arrears: unpaid }) };
  decision.record({ type: "keep-set", character: character.id, keep: daily + unpaid === 0 ? undefined : keep });
  return unpaid > 0 ? [...notes, { text: "It stays owed." }] : notes;
}

const hire = command({
  type: "hire",
  summary: "Makes someone a hireling or mount of `master`, run by the master's player, for a daily `keep`.",
  by: "storyteller",
  fields: { character: field.id, master: field.id, keep: field.money },
  decide({ character: id, master: masterId, keep }, decision) {
    const character = decision.seen(id);
    const master = member(decision.seen(masterId));
    if (id === masterId) refuse("invalid", `${master.name} cannot follow themselves.`);
    checkInSight(decision, character);
    checkNothingWaits(decision, character.scene);
    putOnSide(decision, character, "party", masterId);
    castWithFollowers(decision, id, assignmentFor(decision.state, masterId));
    const notes = setKeep(decision, character, keep, masterId);
    const title = `${character.name} now follows ${master.name}${keep > 0 ? `, for ${moneyText(keep)} a day` : ""}`;
    const facts = [{ kind: "joined", name: character.name }] as const;
    decision.tell({ style: "notice", icon: "person", title, notes, notable: true, facts, rule: "keep" });
  },
});

const keep = command({
  type: "set-keep",
  summary: "Sets what a member of the party costs a day, such as for lodging. 0 ends it.",
  by: "storyteller",
  fields: { character: field.id, keep: field.money },
  decide({ character: id, keep }, decision) {
    const character = member(decision.seen(id));
    const notes = setKeep(decision, character, keep, character.keep?.payer ?? masterOf(character) ?? id);
    const title = `${character.name}’s keep is now ${keep > 0 ? `${moneyText(keep)} a day` : "nothing"}`;
    decision.tell({ style: "notice", icon: "coins", title, notes, rule: "keep" });
  },
});

const settle = command({
  type: "pay-keep",
  summary: "Pays a character's keep up to today.",
  by: "player",
  fields: { character: field.id },
  decide({ character: id }, decision) {
    const character = decision.played(id);
    const owed = character.keep ? owedAt(character.keep, decision.state.play.time) : 0;
    if (!character.keep || owed === 0) refuse("unchanged", `Nothing is owed for ${character.name}.`);
    if (!payKeep(decision, character, character.keep))
      refuse("short-of-money", `There is not ${moneyText(owed)} to pay with.`);
    decision.tell({ style: "notice", icon: "coins", title: `${character.name}’s keep of ${moneyText(owed)} is paid` });
  },
});

const asSide = { party: "one of the party", foe: "a foe", bystander: "a bystander" };

const changeSide = command({
  type: "set-side",
  summary: "Makes someone a foe, a bystander or a full member of the party. This also dismisses a hireling.",
  by: "storyteller",
  fields: { character: field.id, side: z.enum(sides) },
  decide({ character: id, side }, decision) {
    const character = decision.seen(id);
    if (side === character.side && !character.follower) return;
    if (side === "party") checkInSight(decision, character);
    checkNothingWaits(decision, character.scene);
    const { unpaid, notes } = settleKeep(decision, character);
    if (character.keep) decision.record({ type: "keep-set", character: id });
    if (unpaid > 0) notes.push({ text: `${character.name} goes without it.` });
    putOnSide(decision, character, side);
    const audience = character.hidden ? "storyteller" : "everyone";
    decision.tell({
      style: "notice",
      icon: "person",
      audience,
      title: `${character.name} is now ${asSide[side]}`,
      notes,
    });
  },
});

export const followerCommands = [hire, keep, settle, changeSide];
