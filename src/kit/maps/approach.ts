import type { Request } from "../command.ts";
import type { Point } from "./plan.ts";

export type ApproachKind = "melee" | "missile" | "magic";

/** One way to go for someone, with the command that does it. */
export interface Approach {
  readonly kind: ApproachKind;
  /** The word on its button. */
  readonly name: string;
  /** Its chance or its rating. */
  readonly figure: string;
  /** What it is done with, and what it costs. */
  readonly text: string;
  /** Where it would leave them standing, if they move. */
  readonly to?: Point;
  readonly command: Request;
}

export interface ApproachView extends Omit<Approach, "to"> {
  /** The squares that they would cross, as far as the viewer knows them. */
  readonly path: readonly Point[];
}
