import type { Audience } from "../../src/kit/audience.ts";
import type { Keyed } from "../../src/kit/keyed.ts";
import type { Order, Planned } from "./combat/order.ts";
import type { Place, SpellCast, TimeOfPower } from "./magic/types.ts";
import type { CreaturePower } from "./powers/schema.ts";
import type { Ability } from "./rules/abilities.ts";

/** Experience that one skill has had from one opponent, or from one spell. */
export interface Award {
  readonly character: string;
  readonly from: string;
  readonly skill: string;
  readonly earned: number;
}

/** The Storyteller's word on whatever someone does, until it is changed. */
export interface Adjustment {
  readonly name: string;
  readonly value: number;
  /** They reach anyone, wherever they stand. */
  readonly anywhere: boolean;
}

/** A creature's power, on its way to those whom it takes. */
export interface PowerUse {
  readonly user: string;
  readonly power: CreaturePower;
  readonly targets: readonly string[];
}

export interface Fight {
  /** Missing in one that began in format 1. */
  readonly id?: string;
  readonly round: number;
  /** Each with the round in which it was given. */
  readonly orders: Keyed<{ readonly order: Order; readonly round: number }>;
  /** Whom each attacker went for last round. */
  readonly engaged: Keyed<string>;
  /** To be picked up afterwards. */
  readonly thrown: readonly { readonly character: string; readonly belonging: string }[];
  readonly awards: readonly Award[];
  /** Spells that take several rounds, by caster, each with the round in which it is cast forth. */
  readonly castings: Keyed<{
    readonly casting: SpellCast;
    readonly round: number;
    /** It is readied: held until its caster says, or until a foe comes who is not one of these. */
    readonly awaits?: readonly string[];
  }>;
  /** Those who spent last round on the way to a square, or to a mark for a spell or a power. They go on. */
  readonly underWay?: readonly string[];
  /** The foes on the map who have noticed the party. */
  readonly joined?: readonly string[];
  /** With no map: where each stands along a line, in yards. Anyone not listed is at 0. */
  readonly line?: Keyed<number>;
  /** By band: how many of its two tests of morale it has taken. */
  readonly tested?: Keyed<number>;
  /** The foes who were already beaten when it began. They are no part of it. */
  readonly beatenBefore?: readonly string[];
  /** Those whose whole band was beaten. They are no loss to others of their kind who come later. */
  readonly wipedOut?: readonly string[];
  /** By character. */
  readonly adjusted?: Keyed<Adjustment>;
  /** The auras that each has faced already. */
  readonly steeled?: readonly string[];
}

export interface RoaState {
  /** All the seconds that have been passed as routine. */
  readonly downtime: number;
  /** By scene. */
  readonly fights: Keyed<Fight>;
  readonly places: Keyed<Place>;
  /** Until when each scene shows the traces of spells. */
  readonly drained: Keyed<number>;
  readonly times: readonly TimeOfPower[];
  /** When items are next rolled for flickering. At first, at the end of the campaign's first year. */
  readonly itemsStir?: number;
}

export interface Check {
  readonly character: string;
  readonly trait: { readonly skill: string } | { readonly ability: Ability };
  /** Added to what is needed, so a positive one makes it easier. */
  readonly adjustment: number;
  readonly secretAdjustment: number;
  /** Made under stress, so it earns experience. */
  readonly dangerous: boolean;
}

export interface Tending {
  readonly patient: string;
  readonly helper?: string;
}

/** What is under way while rolls are open. */
export type Action =
  | { readonly type: "check"; readonly check: Check; readonly audience: Audience; readonly reason: string }
  | {
      readonly type: "contest";
      readonly checks: readonly Check[];
      readonly audience: Audience;
      readonly reason: string;
    }
  | { readonly type: "casting"; readonly casting: SpellCast }
  | { readonly type: "struggle"; readonly holder: string; readonly spell: string; readonly presser?: string }
  | ({ readonly type: "tending" } & Tending)
  | ({ readonly type: "power" } & PowerUse)
  | {
      readonly type: "round";
      readonly scene: string;
      readonly orders: Keyed<Planned>;
      readonly castings: readonly SpellCast[];
      readonly powers?: readonly PowerUse[];
    };
