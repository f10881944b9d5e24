import type { Library } from "../campaign/library/entries.ts";
import type { Rules } from "../campaign/engine/rules.ts";
import { games, magics } from "../catalog/games.ts";
import type { Game, Magic } from "../kit/module.ts";
import { listed } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import { remembered } from "../kit/remembered.ts";
import { shippedContent } from "./content.ts";

export const packsOf = remembered(shippedContent);

const alone = remembered((game: Game): Rules => ({ game, magics, content: packsOf(game) }));

const hosting = remembered((game: Game) =>
  remembered((magic: Magic): Rules => ({
    game,
    magic,
    magics,
    content: { ...(packsOf(game) as Library), ...(packsOf(magic) as Library) },
  })),
);

const known = listed(
  games.map(({ id }) => id),
  "or",
);

/** A game, perhaps with a magic system, and the packs that ship with them. The same ids give the same object. */
export function rulesFor(gameId: string, magicId?: string): Rules {
  const game =
    games.find(({ id }) => id === gameId) ??
    refuse("unknown-game", `This version of Realms plays ${known}, and not “${gameId}”.`);
  if (magicId === undefined) return alone(game);
  const magic = magics.find(({ id }) => id === magicId);
  return hosting(game)(
    magic ?? refuse("unknown-magic", `This version of Realms has no magic system called “${magicId}”.`),
  );
}
