import type { Audience } from "../../../../src/kit/audience.ts";
import type { Note, Outcome, RollLine } from "../../../../src/kit/card.ts";
import { whoKnowsSheet, whoSees } from "../../../../src/kit/character.ts";
import type { Ask } from "../../../../src/kit/rolls.ts";
import type { Options } from "../../settings.ts";
import type { RoaCharacter } from "../../sheet.ts";
import type { Turn, World } from "../../types.ts";
import type { KnownSpell } from "../spell.ts";

/** One spell on its way, as it really came out. */
export interface Working {
  readonly ask: Ask;
  readonly world: World;
  readonly options: Options;
  readonly key: string;
  readonly source: RoaCharacter;
  readonly spell: KnownSpell;
  readonly weapon?: string;
  /** No caster's skill stands behind it, so it is opposed by its level. */
  readonly unattended?: boolean;
  readonly miscast?: boolean;
  /** It has an area on a map, and takes all who are offered. */
  readonly fills?: boolean;
  /** It comes and goes. */
  readonly erratic?: boolean;
  /** It is a creature's power, and no spell: mana does not stop it, and it cannot be dispelled. */
  readonly natural?: boolean;
}

/** What a miscast does is a secret, also from its caster, and so is all that shows a stranger's song to be a spell. */
export const whoSeesRolls = ({ source, spell, miscast }: Pick<Working, "source" | "spell" | "miscast">): Audience =>
  miscast || seemsOnlySong(source, spell) ? "storyteller" : whoSees(source);

export const seemsOnlySong = (caster: RoaCharacter, { magic }: KnownSpell): boolean =>
  magic === "bard" && whoKnowsSheet(caster) !== "everyone";

/** What some part of a spell comes to once its rolls are made. The outcomes land first, and then `apply` does the rest. */
export interface Result {
  readonly rolls?: readonly RollLine[];
  readonly outcomes?: readonly Outcome[];
  readonly apply?: (turn: Turn) => readonly Note[];
}

export const together = (results: readonly Result[]): Required<Result> => ({
  rolls: results.flatMap(({ rolls = [] }) => rolls),
  outcomes: results.flatMap(({ outcomes = [] }) => outcomes),
  apply: (turn) => results.flatMap(({ apply }) => apply?.(turn) ?? []),
});

export const saying = (...notes: Note[]): Result => ({ apply: () => notes });
