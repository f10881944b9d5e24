import QuickLRU from "quick-lru";
import { Decision } from "../campaign/engine/decision.ts";
import type { Rules } from "../campaign/engine/rules.ts";
import type { State } from "../campaign/engine/state.ts";
import { newDecision } from "../campaign/engine/turn.ts";
import type { Dice } from "../dice/index.ts";
import { parse } from "../dice/parse.ts";
import { totalOf } from "../dice/roll.ts";
import type { Ask, Rolled } from "../kit/rolls.ts";
import type { Turn } from "../kit/turn.ts";

const parsed = new QuickLRU<string, ReturnType<typeof parse>>({ maxSize: 500 });

/** Only its total is ever read. */
function rollOf(notation: string, dice: Dice): Rolled {
  let known = parsed.get(notation);
  if (!known) parsed.set(notation, (known = parse(notation)));
  return { total: totalOf(known.expression, dice), faces: [], working: "" };
}

/** Answers at once: each roll from the dice, and each choice by its default. */
function askerOf(dice: Dice): Ask {
  const rolls = new Map<string, Rolled>();
  const chosen: Record<string, string> = {};
  return {
    chosen,
    roll: ({ key, notation, shared }) =>
      shared ? (rolls.get(key) ?? rolls.set(key, rollOf(notation, dice)).get(key)) : rollOf(notation, dice),
    choose: ({ key, topic }) => (chosen[key] = topic.options[0]?.value ?? ""),
  };
}

/** A turn on a copy of a scene, with its own dice. Nothing waits, nothing is told, and nothing is kept. */
export function stageOf(rules: Rules, state: State, scene: string, dice: Dice): { turn: Turn; decision: Decision } {
  let ids = 0;
  const seat = { id: "forecast", name: "Forecast", role: "storyteller", away: false, ownDice: false } as const;
  const circumstances = {
    dice: { open: dice, secret: dice },
    now: "",
    newId: () => `staged-${state.version}-${++ids}`,
  };
  const decision = newDecision(rules, state, seat, circumstances);
  decision.scene = scene;
  const turn = decision.turnOf(rules.game);
  Object.assign(turn, { imagined: true });
  turn.tell = () => undefined;
  turn.roll = ({ notation }) => rollOf(notation, dice);
  turn.begin = (action) => rules.game.actions?.resume(action, askerOf(dice), turn.world)?.(turn);
  return { turn, decision };
}
