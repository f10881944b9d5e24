import type { Keyed } from "../../kit/keyed.ts";

/** One of the campaign's own entries in the library. It takes the place of any other of its kind and name. */
export interface LibraryEntry {
  readonly id: string;
  readonly kind: string;
  readonly entry: { readonly name: string };
  readonly shared: boolean;
}

export interface LibraryTable {
  readonly library: Keyed<LibraryEntry>;
}
