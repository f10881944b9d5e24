import type { Trial } from "../../kit/adventuring.ts";
import { type Keyed, put } from "../../kit/keyed.ts";
import type { Act } from "../../kit/realm/acts.ts";
import type { Consequence } from "./format.ts";

/** One thing that is still to happen. `doer` is the character who set it going. */
export type Step = { readonly doer?: string } & (
  | { readonly do: "follow"; readonly consequence: Consequence }
  | { readonly do: "note"; readonly option: string; readonly by: string }
  | { readonly do: "read"; readonly text: string; readonly as?: string }
  | { readonly do: "tip"; readonly text: string; readonly rule?: string }
  | {
      readonly do: "treasure";
      readonly give: readonly string[];
      readonly take: readonly string[];
      readonly money: number;
    }
  | { readonly do: "harm" | "heal"; readonly dice: string; readonly everyone: boolean }
  | { readonly do: "pass"; readonly minutes: number; readonly resting?: boolean }
  | { readonly do: "draw" | "meet" | "go" | "end"; readonly name: string }
  | { readonly do: "fog" | "introduce" | "traps" | "find" }
  /** In a keyed place: meet whoever lives there, take what they leave, or sound the walls. */
  | { readonly do: "rouse" | "rout" | "loot" | "sound" }
  | { readonly do: "realm"; readonly act: Act }
  | ({ readonly do: "try"; readonly trial: Trial; readonly reason: string } & Branches)
);

export interface Branches {
  readonly then: readonly Step[];
  readonly otherwise: readonly Step[];
}

export interface Vote {
  readonly option: string;
  readonly character?: string;
}

/** An encounter that is under way. */
export interface Meeting {
  readonly name: string;
  readonly foes: readonly string[];
  readonly champion: string;
}

/** How far the party has come. A rewind takes it back. */
export interface Progress {
  /** Missing for the first that a campaign had. */
  readonly booklet?: string;
  /** In game time. */
  readonly began: number;
  /** Missing while characters are being chosen. */
  readonly place?: string;
  readonly from?: string;
  readonly marks: Keyed<true>;
  /** By option: the characters who have tried it. */
  readonly tried: Keyed<readonly string[]>;
  readonly steps: readonly Step[];
  /** A roll that has been called for, by the version of the command that did. */
  readonly trial?: Branches & { readonly since: number };
  readonly meeting?: Meeting;
  /** By seat, in the order given. */
  readonly votes: Keyed<Vote>;
  /** The time for voting is up. */
  readonly closed?: boolean;
  /** How many options have been taken. */
  readonly moves: number;
  readonly ending?: string;
}

/** `null` takes a field away, since JSON has no `undefined`. */
export type Fields = { readonly [Field in keyof Progress]?: Progress[Field] | null };

export type ProgressChange =
  | { kind: "set"; fields: Fields }
  | { kind: "marked"; mark: string; on: boolean }
  | { kind: "tried"; option: string; by: string }
  | { kind: "steps"; drop: number; add: readonly Step[] };

const blank: Progress = { began: 0, marks: {}, tried: {}, steps: [], votes: {}, moves: 0 };

export function changedProgress(progress = blank, change: ProgressChange): Progress {
  const { marks, tried, steps } = progress;
  switch (change.kind) {
    case "set": {
      const changed: Record<string, unknown> = { ...progress };
      for (const [field, value] of Object.entries(change.fields)) changed[field] = value ?? undefined;
      return changed as unknown as Progress;
    }
    case "marked":
      return { ...progress, marks: put(marks, change.mark, change.on || undefined) };
    case "tried":
      return { ...progress, tried: { ...tried, [change.option]: [...(tried[change.option] ?? []), change.by] } };
    case "steps":
      return { ...progress, steps: [...change.add, ...steps.slice(change.drop)] };
  }
}
