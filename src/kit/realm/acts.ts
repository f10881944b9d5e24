import type { Hex } from "./hexes.ts";

/** A step of play in a realm. Each names things by their ids, and is passed over if they have gone. */
export type Act =
  | { readonly is: "arrive" | "march" | "ask-around" | "enter" | "sell-spoils" | "fight" }
  | { readonly is: "set-out"; readonly to: Hex }
  | { readonly is: "stay" | "camp"; readonly days: number }
  | { readonly is: "take-job" | "drop-job" | "finish-job" | "fight-job"; readonly job: string }
  | { readonly is: "talk" | "heal" | "hire" | "pay-off"; readonly person: string }
  | { readonly is: "study" | "learn-spell"; readonly person: string; readonly what: string }
  | { readonly is: "clue" | "remedy"; readonly trouble: string }
  /** One of the lines, or of a topic's. */
  | {
      readonly is: "say";
      readonly lines: readonly string[] | string;
      readonly slots?: Readonly<Record<string, string | undefined>>;
    };
