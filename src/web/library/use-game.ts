import { useMemo } from "react";
import { games, magics } from "../../catalog/games.ts";
import type { Game, WithContent } from "../../kit/module.ts";
import { useTable } from "../../kit/ui/table/context.ts";

/** The campaign's game itself, for the format of its content. It is heavy, so only lazy screens may ask. */
export function useGame(): Game {
  const { game: id } = useTable().view.campaign.table;
  const game = games.find((each) => each.id === id);
  if (!game) throw new Error(`This page does not know the game ${id}.`);
  return game;
}

/** The game, and any magic system that it hosts. */
export function useModules(): readonly WithContent[] {
  const game = useGame();
  const magic = useTable().view.campaign.table.magic?.id;
  return useMemo(() => [game, ...magics.filter(({ id }) => id === magic)], [game, magic]);
}
