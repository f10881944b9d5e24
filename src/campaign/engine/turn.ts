import { withFaces } from "../../dice/index.ts";
import { yearsBefore } from "../../kit/calendar.ts";
import type { Module } from "../../kit/module.ts";
import { finished } from "../../kit/steps.ts";
import type { Turn } from "../../kit/turn.ts";
import type { World } from "../../kit/world.ts";
import { able } from "../characters/able.ts";
import { bringIn, joinParty, reveal, summon } from "../characters/arrivals.ts";
import { addToPurse, moveBelonging, receive, strip, takeAway } from "../inventory/receive.ts";
import { changeBoard } from "../maps/boards.ts";
import { notice } from "../maps/looking.ts";
import { meetFoes } from "../maps/placing.ts";
import type { Seat } from "../seats/state.ts";
import { saying } from "../story/posts.ts";
import { passTime } from "../time/clock.ts";
import { begin } from "./actions.ts";
import { type Circumstances, Decision } from "./decision.ts";
import type { Rules } from "./rules.ts";
import type { State } from "./state.ts";
import { worldOf } from "./world.ts";

/** A decision as one module may see and use it. */
function turnOf(decision: Decision, module: Module): Turn {
  const { rules } = decision;
  let last: { state: State; world: World } | undefined;
  return {
    get actor() {
      return decision.actor;
    },
    get world() {
      const { state, scene } = decision;
      if (last?.state !== state || last.world.scene !== scene)
        last = { state, world: worldOf(rules, state, module, decision.standpoint) };
      return last.world;
    },
    get host() {
      return rules.game.host(decision.turnOf(rules.game));
    },
    newId: () => decision.newId(),
    seen: (character) => decision.seen(character),
    played: (character) => decision.played(character),
    able: (character, effort) => able(decision, character, effort),
    roll: (request, faces) =>
      faces ? withFaces(faces, (dice) => decision.roll(request, dice)) : decision.roll(request),
    record: (event, character) =>
      decision.record({ type: "in-module", module: module.id, event, ...(character && { character }) }),
    change: (character, change) => decision.record({ type: "sheet-changed", character, change }),
    tell: (card) => decision.tell(card),
    inRound(round) {
      decision.fighting = round && { round, scene: decision.scene };
    },
    say: (text, character) => (text.trim() === "" ? undefined : finished(saying(decision, text, { character }))),
    begin: (action, opening) => begin(decision, module, action, opening),
    joinParty: (newcomer) => joinParty(decision, newcomer),
    bringIn: (newcomer, band) => bringIn(decision, newcomer, band),
    setBelonging: (holder, belonging) => decision.record({ type: "belonging-set", holder, belonging }),
    give: (holder, thing) => receive(decision, holder, thing),
    useUp: (holder, belonging) => void takeAway(decision, holder, belonging, 1),
    summon: (newcomer, master, count) => summon(decision, newcomer, decision.state.play.characters[master], count),
    dismiss: (character) => decision.record({ type: "described", character, fields: { leaving: true } }),
    reveal: (character) => reveal(decision, character),
    moveTokens(moves) {
      for (const [key, value] of moves) changeBoard(decision, { kind: "tokens", key, value });
      notice(decision, decision.scene);
    },
    meetFoes: () => meetFoes(decision),
    age(character, years) {
      const { born } = decision.state.play.characters[character] ?? {};
      if (born !== undefined)
        decision.record({ type: "described", character, fields: { born: yearsBefore(born, years) } });
    },
    drop: (character, belonging) => moveBelonging(decision, { from: character, to: decision.scene, belonging }),
    strip: (characters) => strip(decision, characters),
    pay: (character, copper) => addToPurse(decision, character, copper),
    setCondition: (character, condition) => decision.record({ type: "condition-set", character, condition }),
    endCondition: (character, name) => decision.record({ type: "condition-ended", character, name }),
    passTime: (span) => passTime(decision, span, { unstoppable: true }).news,
  };
}

export function newDecision(rules: Rules, state: State, seat: Seat, circumstances: Circumstances): Decision {
  const decision = new Decision(rules, state, seat, circumstances);
  for (const module of [rules.game, ...rules.magics]) decision.turns.set(module.id, turnOf(decision, module));
  return decision;
}
