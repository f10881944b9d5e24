import type { z } from "zod";
import type { Keyed } from "./keyed.ts";
import type { PictureKind } from "./pictures/names.ts";

/** Fields whose values are the names of other entries. */
export interface Reference {
  /** Paths such as `gear.weapon.skill`, which pass through lists. A path to a table means its keys. */
  readonly from: readonly string[];
  /** The kinds that define such names. */
  readonly to: readonly string[];
  /** Names that the rules define. */
  readonly also?: readonly string[];
  /** It holds only beside fields with these values. */
  readonly where?: Readonly<Record<string, string>>;
  /** Words in brackets may follow the name, as in “Riding (Camel)”. */
  readonly qualified?: boolean;
}

/** A kind that is written in packs, and that the rules turn into entries of another kind. */
export interface Drafts {
  readonly kind: string;
  readonly becomes: string;
  /** Refuses a draft that cannot be worked out. */
  completed(draft: never, content: never): { readonly name: string };
}

/** Entries by kind. */
export type Lists = Keyed<readonly { readonly name: string }[]>;

/** What a module's packs hold. */
export interface Packs<Content = unknown> {
  readonly schema: z.ZodType<Content>;
  /** The folders of the packs that its realms are made from. They are large, so they are read only for a realm. */
  readonly lore?: readonly string[];
  readonly references?: readonly Reference[];
  readonly drafts?: readonly Drafts[];
  /** The kinds that only the Storyteller reads. */
  readonly secretKinds: readonly string[];
  /** The kinds whose entries have pictures, and of what. */
  readonly pictured?: Keyed<PictureKind>;
}
