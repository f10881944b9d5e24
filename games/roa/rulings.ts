import { remembered } from "../../src/kit/remembered.ts";
import type { Content } from "./content-schema.ts";

type Ruling =
  | "Step"
  | "Walking speed"
  | "Riding speed"
  | "Hearing"
  | "Morale"
  | "Dim light"
  | "Darkness"
  | "Cover"
  | "Mounted"
  | "Readied shot";

const byName = remembered((rulings: Content["rulings"]) => new Map(rulings.map(({ name, value }) => [name, value])));

/** A number that the book leaves to common sense. It is in the library, where a Storyteller can change it. */
export const ruling = ({ content }: { readonly content: Content }, name: Ruling): number =>
  byName(content.rulings).get(name) ?? 0;
