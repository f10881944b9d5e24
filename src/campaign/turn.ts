import type { Module, Turn } from "../kernel/module.ts";
import { begin } from "./actions.ts";
import { bringFoes, joinParty } from "./arrivals.ts";
import { passTime } from "./clock.ts";
import type { Decision } from "./decision.ts";
import { worldOf } from "./rules.ts";

/** A decision as one module may see and use it. */
export function turnOf(decision: Decision, module: Module): Turn {
  const { rules } = decision;
  const turnFor = (other: Module) => turnOf(decision, other);
  return {
    get actor() {
      return decision.actor;
    },
    get world() {
      return worldOf(rules, decision.state, module);
    },
    get host() {
      return rules.game.host(turnFor(rules.game));
    },
    newId: () => decision.newId(),
    seen: (character) => decision.seen(character),
    played: (character) => decision.played(character),
    roll: (request) => decision.roll(request),
    record: (event) => decision.record({ type: "in-module", module: module.id, event }),
    change: (character, change) => decision.record({ type: "sheet-changed", character, change }),
    tell: (card) => decision.tell(card),
    begin: (action, opening) => begin(decision, module, action, opening, turnFor),
    joinParty: (newcomer) => joinParty(decision, newcomer),
    bringFoes: (newcomer, seen, hidden) => bringFoes(decision, newcomer, seen, hidden),
    setBelonging: (character, belonging) => decision.record({ type: "belonging-set", character, belonging }),
    setCondition: (character, condition) => decision.record({ type: "condition-set", character, condition }),
    endCondition: (character, name) => decision.record({ type: "condition-ended", character, name }),
    passTime: (span) => passTime(decision, span, turnFor),
  };
}

export const turnsOf =
  (decision: Decision) =>
  (module: Module): Turn =>
    turnOf(decision, module);
