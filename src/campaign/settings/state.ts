import type { Keyed } from "../../kit/keyed.ts";

export interface SettingsTable {
  readonly name: string;
  readonly game: string;
  readonly magic?: string;
  /** Only those that the Storyteller has set. */
  readonly settings: Keyed<string>;
}
