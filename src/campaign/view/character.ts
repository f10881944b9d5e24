import { knows, type Viewer } from "../../kernel/audience.ts";
import { whoKnowsSheet, type Character } from "../../kernel/character.ts";
import { lookUp } from "../../kernel/keyed.ts";
import { settingValues, type Rules } from "../rules.ts";
import type { Table } from "../state.ts";
import type { CharacterView } from "./types.ts";

export function characterView(rules: Rules, table: Table, viewer: Viewer, character: Character): CharacterView {
  const { game } = rules;
  const { meters, status, down, dead } = game.glance(character);
  const { player, borrower } = table.casting[character.id] ?? {};
  const details = () => ({
    calling: character.calling,
    notes: character.notes,
    meters,
    belongings: character.belongings.map(({ id, name, quantity, ready, traits }) => ({
      id,
      name,
      quantity,
      ready,
      traits: game.traitsView(traits, viewer, character),
    })),
    sheet: game.sheetView(character, viewer, settingValues(rules, table)),
  });
  return {
    id: character.id,
    name: character.name,
    side: character.side,
    hidden: character.hidden,
    played: viewer.storyteller || viewer.characters.includes(character.id),
    player: lookUp(table.seats, player)?.id,
    borrower: lookUp(table.seats, borrower)?.id,
    status,
    down,
    dead,
    conditions: character.conditions.map(({ name, until }) => ({ name, until })),
    details: knows(viewer, whoKnowsSheet(character)) ? details() : undefined,
  };
}
