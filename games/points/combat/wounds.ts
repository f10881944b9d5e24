import type { Card, Note } from "../../../src/kit/card.ts";
import { nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import { phrase } from "../../../src/kit/phrase.ts";
import type { Host } from "../../../src/kit/turn.ts";
import { earn } from "../character/experience.ts";
import { attributes } from "../rules/attributes.ts";
import { optionsOf } from "../settings.ts";
import { hitPointsLeft, isDown, type PointsCharacter } from "../sheet.ts";
import type { Blow } from "../state.ts";
import { setOnSheet, type Turn } from "../types.ts";
import { takeTurn } from "./rounds.ts";

export function setWounds(turn: Turn, character: PointsCharacter, wounds: number): Note[] {
  const { id, sheet } = character;
  setOnSheet(turn, id, { wounds: Math.max(0, wounds) });
  const down = isDown({ ...sheet, wounds });
  if (down === isDown(sheet)) return [];
  return [{ text: phrase`${nameOf(character)} is ${down ? "down" : "up again"}.`, audience: whoSees(character) }];
}

/** Whoever downs a foe earns what it is worth, once. */
function wound(turn: Turn, target: PointsCharacter, amount: number, attacker?: string): Note[] {
  const { wounds, worth } = target.sheet;
  const notes = setWounds(turn, target, wounds + amount);
  if (worth <= 0 || amount < hitPointsLeft(target.sheet) || attacker === undefined) return notes;
  setOnSheet(turn, target.id, { worth: 0 });
  return [...notes, ...earn(turn, attacker, worth)];
}

export function ability({ sheet }: PointsCharacter, name: string): number | undefined {
  const attribute = attributes.find((each) => each === name.toLowerCase());
  return attribute && Math.floor(sheet.points[attribute]);
}

export function host(turn: Turn): Host {
  const withCharacter = (id: string, act: (character: PointsCharacter) => Note[]) => {
    const character = turn.world.characters[id];
    return character ? act(character) : [];
  };
  return {
    kill(id) {
      const character = turn.world.characters[id];
      setOnSheet(turn, id, { dead: true });
      return character ? [{ text: phrase`${nameOf(character)} is dead.`, audience: whoSees(character) }] : [];
    },
    harm: (id, amount, by) => withCharacter(id, (target) => wound(turn, target, amount, by)),
    heal: (id, amount) => withCharacter(id, (target) => setWounds(turn, target, target.sheet.wounds - amount)),
    takeTurn(id) {
      const character = turn.world.characters[id];
      if (character && !character.hidden) takeTurn(turn, character);
    },
  };
}

export type Told = Required<Pick<Card, "outcomes" | "notes">>;

export const nothing: Told = { outcomes: [], notes: [] };

export function land(turn: Turn, { character, attacker, working }: Blow): Told {
  const target = turn.world.characters[character];
  if (!target) return nothing;
  const amount = working.total;
  const notes = wound(turn, target, amount, attacker);
  const open = working.parts.every(({ audience = "everyone" }) => audience === "everyone");
  const audience = open ? whoSees(target) : whoKnowsSheet(target);
  return { outcomes: [{ kind: "damage", character, who: nameOf(target), amount, audience, working }], notes };
}

/** Lands a blow, unless it would down someone and the Storyteller has asked for a say in that. */
export function deal(turn: Turn, blow: Blow, { overseen }: { overseen: boolean }): Told {
  const { characters, settings } = turn.world;
  const target = characters[blow.character];
  if (!target || blow.working.total === 0) return nothing;
  const { downingWaitsFor } = optionsOf(settings);
  const guarded = downingWaitsFor === "anyone" || downingWaitsFor === target.side;
  const downs = !isDown(target.sheet) && blow.working.total >= hitPointsLeft(target.sheet);
  if (overseen || !guarded || !downs) return land(turn, blow);
  turn.record({ type: "queued", waiting: { ...blow, id: turn.newId(), scene: target.scene } });
  return { outcomes: [], notes: [{ text: `It would down ${target.name}, so it waits for the Storyteller.` }] };
}
