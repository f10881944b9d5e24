import type { Fall } from "../../kit/card.ts";
import type { Character } from "../../kit/character.ts";
import type { Game } from "../../kit/game.ts";
import type { Keyed } from "../../kit/keyed.ts";

function stateOf(game: Game, character: Character): Fall["state"] {
  const { down, dead } = game.glance(character);
  return dead ? "dead" : down ? "down" : "up";
}

/** Follows who falls, dies and gets up during one command, whatever the cause, until a public card can say so. */
export class Falls {
  private readonly game: Game;
  private readonly before: Keyed<Character>;
  private readonly changed = new Set<string>();
  private readonly told = new Map<string, Fall["state"]>();

  constructor(game: Game, before: Keyed<Character>) {
    this.game = game;
    this.before = before;
  }

  watch(ids: Iterable<string>): void {
    for (const id of ids) this.changed.add(id);
  }

  /** What is yet to be told of those who are in sight. */
  take(characters: Keyed<Character>, isHere: (character: Character) => boolean): Fall[] {
    return [...this.changed].flatMap((id) => {
      const [was, is] = [this.before[id], characters[id]];
      if (!was || !is || is.hidden || !isHere(is)) return [];
      this.changed.delete(id);
      const state = stateOf(this.game, is);
      if (state === (this.told.get(id) ?? stateOf(this.game, was))) return [];
      this.told.set(id, state);
      return [{ id, name: is.name, side: is.side, state }];
    });
  }
}
