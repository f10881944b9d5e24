import type { Audience } from "./audience.ts";
import type { Character, Side } from "./character.ts";
import type { Request } from "./command.ts";
import type { Phrase } from "./phrase.ts";
import type { Rolled } from "./rolls.ts";
import type { Tally } from "./tally.ts";

export type Icon =
  "dice" | "melee" | "missile" | "magic" | "time" | "pen" | "undo" | "person" | "harm" | "coins" | "obstacle";

export type Tone = "good" | "bad" | "feat" | "fumble";

export interface RollLine {
  readonly who: Phrase;
  readonly rolled: Rolled;
  readonly audience?: Audience;
  readonly needed?: Tally;
  /** Who may know what was needed. The rest see only the faces and the verdict. */
  readonly neededAudience?: Audience;
  readonly verdict?: string;
  readonly tone?: Tone;
}

/** Health lost or regained. The Storyteller can correct it later. */
export interface Outcome {
  readonly kind: "damage" | "healing";
  readonly character: string;
  readonly who: Phrase;
  readonly amount: number;
  /** Who may know the amount. */
  readonly audience: Audience;
  readonly working: Tally;
  /** What happened to the working's total, such as `× 2`. */
  readonly then?: string;
  readonly typed?: boolean;
}

export interface Note {
  readonly text: Phrase;
  readonly audience?: Audience;
}

/** One line of a summary, such as what a month did for one character. */
export interface Row extends Note {
  readonly label: string;
}

/** A command that the Storyteller may send from a card with one tap. */
export interface Offer {
  readonly label: string;
  readonly command: Request;
}

/** The round of a fight that a card belongs to. The page shows all of a round's cards as one summary. */
export interface FightRound {
  /** The fight's id. */
  readonly fight: string;
  readonly number: number;
  /** What the game calls one, if not a round. */
  readonly name?: string;
}

/** What one character did to one other. Its rolls and outcomes are among the card's own. */
export interface Blow {
  readonly by: Character;
  /** Missing for a spell that failed, or took nobody. */
  readonly at?: Character;
  readonly with?: Phrase;
  /** `effect` is for magic that neither wounds nor heals, and `fail` for magic that did not work. */
  readonly result: "hit" | "miss" | "heal" | "effect" | "fail";
  readonly roll?: RollLine;
  /** The target's roll against it. */
  readonly defence?: RollLine;
  readonly outcomes?: readonly Outcome[];
  readonly fell?: boolean;
  /** Those that it left on the target. */
  readonly conditions?: readonly string[];
}

/** Someone in sight has fallen, died or got up again. */
export interface Fall {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly state: "down" | "dead" | "up";
}

/** What the evening's recap is made from. It is as public as its card. */
export type Fact =
  /** Someone has `joined` the party or been `met`, or an adventure `began`. */
  | { readonly kind: "joined" | "met" | "began"; readonly name: string }
  | { readonly kind: "ended"; readonly name: string; readonly won: boolean }
  /** A `common` name is that of a kind, such as Ogre. */
  | { readonly kind: "beaten"; readonly id: string; readonly name: string; readonly common?: boolean }
  | { readonly kind: "defeat" }
  /** What the party gains, or with a negative number puts down. */
  | { readonly kind: "things"; readonly name: string; readonly count: number }
  | { readonly kind: "money"; readonly copper: number }
  | { readonly kind: "experience"; readonly points: number }
  | { readonly kind: "time"; readonly seconds: number };

/** Something that happened, with all its secrets. Each seat gets its own entry, made from this by `cardFor`. */
export interface Card {
  readonly style?: "heading" | "notice";
  readonly audience?: Audience;
  readonly icon?: Icon;
  readonly title: Phrase;
  readonly badge?: { readonly text: string; readonly tone: Tone };
  readonly rolls?: readonly RollLine[];
  readonly outcomes?: readonly Outcome[];
  readonly notes?: readonly Note[];
  readonly rows?: readonly Row[];
  readonly offers?: readonly Offer[];
  readonly round?: FightRound;
  readonly blows?: readonly Blow[];
  /** For one character's try at something: whether it worked. An adventure goes on by this. */
  readonly success?: boolean;
  /** The campaign fills this in. */
  readonly falls?: readonly Fall[];
  readonly facts?: readonly Fact[];
  /** Unless it has `facts`, its title goes into the evening's recap: as a place, if it is a heading. */
  readonly notable?: boolean;
  /** The page of the Rules screen that explains it. */
  readonly rule?: string;
}
