import type { Keyed } from "../../kit/keyed.ts";
import type { Role } from "../../kit/roles.ts";

export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Nothing waits for a seat that is away. */
  readonly away: boolean;
  /** It has missed a deadline, and sent no command since. */
  readonly silent?: boolean;
  /** It is away because it missed a deadline, and is back with its next command. */
  readonly missed?: boolean;
  /** Rolls physical dice and types the faces. */
  readonly ownDice: boolean;
  /** The scene that it last chose to look at. */
  readonly looking?: string;
}

/** Who plays a character. */
export interface CharacterAssignment {
  readonly player?: string;
  readonly borrower?: string;
}

/** Someone who has the invitation asks for a player's seat. */
export interface Knock {
  readonly seat: string;
  /** Their screen shows it too, so that they can be told from an impostor. */
  readonly code: number;
  /** The real time at which they asked, or were allowed. */
  readonly at: string;
  readonly allowed?: boolean;
}

export interface SeatTable {
  /** By the hash of a secret that only the asker has. */
  readonly knocks: Keyed<Knock>;
  readonly seats: Keyed<Seat>;
  readonly casting: Keyed<CharacterAssignment>;
}
