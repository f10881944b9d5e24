import type { Request } from "../command.ts";
import type { CharacterIn, ModuleTypes, World } from "../world.ts";
import type { Hazard } from "./lore.ts";

/** What a game tells a realm. A game that has this also has the kinds of `loreKinds` in its packs. */
export interface Living<T extends ModuleTypes = ModuleTypes> {
  /** How many so many peasants can keep. */
  magicFolk(world: World<T>, peasants: number): { readonly wizard: number; readonly priest: number };
  /** For a game with places of power: the square miles to each one of a strength, and how a scene is made one. */
  readonly power?: { landPer(bonus: number): number; set(bonus: number): Request };
  /** For a game whose fights leave no room for luck: what the chance that the beaten are killed is multiplied by. */
  readonly slaying?: number;
  /** For a game in which skills are studied over time. */
  readonly study?: {
    /** Nothing, for a skill that the campaign's rules leave out. */
    ratingOf(world: World<T>, character: CharacterIn<T>, skill: string): number | undefined;
    /** Gives their days over to a lesson, or with none to earning their keep, unless they have plans of their own. */
    routine(
      world: World<T>,
      character: CharacterIn<T>,
      lesson?: { skill: string; teacher: string; rating: number },
    ): readonly Request[];
    /** In copper: what their own work will take from their purse in so many days, as far as `most` will go. */
    upkeep(character: CharacterIn<T>, days: number, most: number): number;
    /** Ends any lesson with a teacher who is left behind. */
    leave(character: CharacterIn<T>): readonly Request[];
  };
  /** The spells that a wizard of some skill would teach someone, for a price in copper. */
  spellsFor?(
    world: World<T>,
    character: CharacterIn<T>,
    rating: number,
  ): readonly { name: string; price: number; request: Request }[];
  /** Experience for work that is done, from 1 for an errand to 5 for a great deed. */
  reward?(characters: readonly string[], worth: number): Request;
  /** Obstacles of the game's own, for the doors of sites. Each way's `knack` is a trait, with its `difficulty`. */
  obstacles?(content: T["content"]): readonly (Hazard & { readonly difficulties: readonly number[] })[];
}
