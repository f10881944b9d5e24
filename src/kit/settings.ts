import type { Keyed } from "./keyed.ts";
import { refusal, type Refusal } from "./refusal.ts";

export interface Setting {
  readonly key: string;
  readonly name: string;
  readonly help: string;
  /** The default comes first. */
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

export const onOff = [
  { value: "off", label: "Off" },
  { value: "on", label: "On" },
] as const;

export const onUnlessOff = onOff.toReversed();

export const OWN_MAGIC = "own-magic";

export const whyNoOwnMagic = (settings: Keyed<string>): Refusal | undefined =>
  settings[OWN_MAGIC] === "off"
    ? refusal("magic-off", "This campaign has turned the game’s own magic off.")
    : undefined;
