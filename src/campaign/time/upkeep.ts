import { nextMonth } from "../../kit/calendar.ts";
import type { Note } from "../../kit/card.ts";
import { everyoneIn } from "../../kit/cast.ts";
import type { Character, Keep } from "../../kit/character.ts";
import { STASH } from "../../kit/hoards.ts";
import type { Happening } from "../../kit/module.ts";
import { moneyText } from "../../kit/money.ts";
import { DAY } from "../../kit/time.ts";
import type { Decision } from "../engine/decision.ts";
import { addToPurse } from "../inventory/receive.ts";
import { hoardOf } from "../inventory/stash.ts";
import type { Appointment } from "./clock.ts";

/** In copper, for every day that has ended. */
export const owedAt = ({ daily, paidUntil, arrears = 0 }: Keep, time: number): number =>
  arrears + daily * (Math.floor(time / DAY) - Math.floor(paidUntil / DAY));

/** The payer's purse goes first, and the party's makes up the rest. Says whether there was enough. */
export function payKeep(decision: Decision, character: Character, keep: Keep): boolean {
  const { play } = decision.state;
  const owed = owedAt(keep, play.time);
  const own = Math.min(owed, hoardOf(play, keep.payer).purse);
  if (owed - own > hoardOf(play, STASH).purse) return false;
  addToPurse(decision, keep.payer, -own);
  addToPurse(decision, STASH, own - owed);
  const { daily, payer } = keep;
  decision.record({
    type: "keep-set",
    character: character.id,
    keep: daily === 0 ? undefined : { daily, payer, paidUntil: play.time },
  });
  return true;
}

/** Before keep changes or ends: pays what is owed if that can be done, and says so either way. */
export function settleKeep(decision: Decision, character: Character): { unpaid: number; notes: Note[] } {
  const { keep } = character;
  const owed = keep && !decision.rules.game.glance(character).dead ? owedAt(keep, decision.state.play.time) : 0;
  if (!keep || owed === 0) return { unpaid: 0, notes: [] };
  const paid = payKeep(decision, character, keep);
  const text = `The ${moneyText(owed)} of keep that was owed ${paid ? "is paid" : "cannot be paid"}.`;
  return { unpaid: paid ? 0 : owed, notes: [{ text }] };
}

export function keepsDue(decision: Decision): Appointment[] {
  const { characters, time: now } = decision.state.play;
  const kept = everyoneIn(characters).filter((each) => each.keep && !decision.rules.game.glance(each).dead);
  if (kept.length === 0) return [];
  const time = nextMonth(now);
  const settle = (character: Character): Happening[] => {
    const { name, keep } = character;
    if (!keep || payKeep(decision, character, keep)) return [];
    return [{ text: `${name}’s keep of ${moneyText(owedAt(keep, time))} cannot be paid.`, stops: true }];
  };
  return [{ time, happen: () => kept.flatMap(settle) }];
}
