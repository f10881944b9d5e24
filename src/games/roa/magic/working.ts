import type { Note, Outcome, RollLine } from "../../../kernel/card.ts";
import type { Ask } from "../../../kernel/rolls.ts";
import type { Options } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Turn, World } from "../terms.ts";
import type { KnownSpell } from "./spell.ts";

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
}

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
