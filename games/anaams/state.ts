import { type Keyed, placed, put } from "../../src/kit/keyed.ts";
import { type Caster, layman } from "./caster.ts";
import type { Land, Ritual } from "./content-schema.ts";

export const intents = ["other", "harm", "heal"] as const;

/** What a caster wants. */
export interface Wish {
  readonly text: string;
  readonly intent: (typeof intents)[number];
  readonly targets: readonly string[];
  /** That of a spell, which is what its harm is made of. */
  readonly school?: string;
}

/** Magic that has worked, and has yet to be given its effect. */
export interface Effect {
  readonly kind: "effect";
  readonly title: string;
  readonly wish: Wish;
  /** What so much manna does, and the dice that it suggests. */
  readonly guide: string;
  readonly dice: string;
}

export interface Mishap {
  readonly kind: "mishap";
  readonly school: string;
  /** Not yet countered. */
  readonly nells: number;
  readonly text: string;
  readonly harms: boolean;
  readonly condition?: string;
  readonly lasting?: boolean;
  /** They share it equally. */
  readonly victims: readonly string[];
  readonly countered: readonly string[];
}

export interface Prayer {
  readonly kind: "prayer";
  readonly wish: Wish;
  readonly nells: number;
  /** The player has agreed to give the last point. */
  readonly toTheDeath: boolean;
  readonly vessel?: string;
}

export interface Theft {
  readonly kind: "theft";
  readonly victim: string;
  readonly nells: number;
  /** A mage's pool that it goes into. A priest's goes into their life. */
  readonly school?: string;
}

export type Issue = Effect | Mishap | Prayer | Theft | { readonly kind: "neglect" };

/** An open question, about one caster. */
export type Matter<What = Issue> = What & { readonly id: string; readonly character: string };

export interface Circle {
  readonly leader: string;
  readonly school: string;
  readonly wish: Wish;
  /** By character, the nells that each has agreed to give. 0 is a refusal. */
  readonly shares: Keyed<number>;
}

/** A complex spell that is under way. */
export interface Project {
  readonly scene: string;
  readonly ritual: Ritual;
  readonly began: number;
  readonly vessel: string;
  readonly helpers: readonly string[];
  /** In drops, in the order of the spell's schools. */
  readonly stored: readonly number[];
}

export interface Assault {
  readonly school: string;
  readonly nells: number;
  readonly text: string;
  /** A prepared item needs no roll and no manna. */
  readonly item?: string;
}

/** Harm in a duel, before its dice are rolled. */
export interface Blow {
  readonly target: string;
  /** Whose assault it is. */
  readonly by?: string;
  readonly cause: "assault" | "mishap";
  readonly notation: string;
  readonly halved?: boolean;
}

export interface Duel {
  /** Missing in one that began in format 1. */
  readonly id?: string;
  readonly attacker: string;
  readonly defender: string;
  readonly exchange: number;
  readonly formal: boolean;
  /** Seconds of real time for each move. */
  readonly timer?: number;
  /** Secret until it is answered. */
  readonly assault?: Assault;
  readonly identified?: boolean;
  /** The assault was answered with someone's own dice, so its harm waits for them too. */
  readonly blows?: readonly Blow[];
}

export interface State {
  /** By character. */
  readonly casters: Keyed<Caster>;
  readonly projects: Keyed<Project>;
  /** By scene. */
  readonly lands: Keyed<Land>;
  readonly circles: Keyed<Circle>;
  readonly duels: Keyed<Duel>;
  readonly matters: readonly Matter[];
}

/** `null` takes a field away, since JSON has no `undefined`. */
export type CasterChange = {
  readonly [Field in keyof Caster]?: undefined extends Caster[Field] ? Caster[Field] | null : Caster[Field];
};

export type Event =
  | { type: "caster-changed"; character: string; fields: CasterChange }
  | { type: "caster-left"; character: string }
  | { type: "project-set"; character: string; project?: Project }
  | { type: "land-set"; scene: string; land: Land }
  | { type: "circle-set"; scene: string; circle?: Circle }
  | { type: "duel-set"; scene: string; duel?: Duel }
  | { type: "matter-set"; matter: Matter }
  | { type: "matter-settled"; matter: string };

export const initial: State = { casters: {}, projects: {}, lands: {}, circles: {}, duels: {}, matters: [] };

const changed = (caster: Caster, fields: CasterChange) =>
  Object.fromEntries(
    Object.entries({ ...caster, ...fields }).filter(([, value]) => value !== null),
  ) as unknown as Caster;

export function evolve(state: State, event: Event): State {
  const { casters, projects, lands, circles, duels, matters } = state;
  switch (event.type) {
    case "caster-changed":
      return {
        ...state,
        casters: put(casters, event.character, changed(casters[event.character] ?? layman, event.fields)),
      };
    case "caster-left":
      return { ...state, casters: put(casters, event.character, undefined) };
    case "project-set":
      return { ...state, projects: put(projects, event.character, event.project) };
    case "land-set":
      return { ...state, lands: put(lands, event.scene, event.land) };
    case "circle-set":
      return { ...state, circles: put(circles, event.scene, event.circle) };
    case "duel-set":
      return { ...state, duels: put(duels, event.scene, event.duel) };
    case "matter-set":
      return { ...state, matters: placed(matters, event.matter, ({ id }) => id === event.matter.id) };
    case "matter-settled":
      return { ...state, matters: matters.filter(({ id }) => id !== event.matter) };
  }
}
