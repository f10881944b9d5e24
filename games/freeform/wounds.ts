import type { Note } from "../../src/kit/card.ts";
import { hasCondition, nameOf, whoSees } from "../../src/kit/character.ts";
import { phrase } from "../../src/kit/phrase.ts";
import type { Host } from "../../src/kit/turn.ts";
import type { Sheet, Turn } from "./types.ts";

export const DEAD = "Dead";

export function host(turn: Turn): Host {
  function move(id: string, to: (sheet: Sheet) => number, dies = false): Note[] {
    const character = turn.world.characters[id];
    if (!character) return [];
    const [was, value, dead] = [character.sheet.hitPoints, to(character.sheet), hasCondition(character, DEAD)];
    if (dies) turn.setCondition(id, { name: DEAD });
    turn.change(id, { type: "hit-points", value });
    if (dead || (!dies && was > 0 === value > 0)) return [];
    const state = dies ? "dead" : value > 0 ? "up again" : "down";
    return [{ text: phrase`${nameOf(character)} is ${state}.`, audience: whoSees(character) }];
  }
  return {
    kill: (id) => move(id, ({ hitPoints }) => Math.min(hitPoints, 0), true),
    harm: (id, amount) => move(id, ({ hitPoints }) => hitPoints - amount),
    heal: (id, amount) =>
      move(id, ({ hitPoints, fullHitPoints }) => Math.max(hitPoints, Math.min(hitPoints + amount, fullHitPoints))),
  };
}
