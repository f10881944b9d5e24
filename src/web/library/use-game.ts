import { games } from "../../catalog/games.ts";
import type { Game } from "../../kernel/module.ts";
import { useTable } from "../table/context.ts";

/** The campaign's game itself, for the format of its content. It is heavy, so only lazy screens may ask. */
export function useGame(): Game {
  const { game: id } = useTable().view.campaign.table;
  const game = games.find((each) => each.id === id);
  if (!game) throw new Error(`This page does not know the game ${id}.`);
  return game;
}
