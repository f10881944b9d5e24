import type { PictureSource } from "../../documents/styled/opened.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Draft } from "./drafts.ts";
import { stemOf } from "./open-files.ts";

export interface Use {
  readonly as: "map" | "handout" | "nothing";
  /** The section whose keys go on it. */
  readonly section?: string;
}

export interface Offer extends Use {
  readonly id: string;
  readonly name: string;
  readonly source: PictureSource | File;
}

/** A module's pictures and pages, with the use that was chosen for each. One with keys printed on it starts as a map. */
export function offersOf(
  { opened: { pictures, pages = 0 }, extras }: Draft,
  uses: Keyed<Use>,
): { pictures: Offer[]; pages: Offer[] } {
  const offer = (id: string, name: string, source: Offer["source"], isMap: boolean): Offer => ({
    id,
    name,
    source,
    as: isMap ? "map" : "nothing",
    ...uses[id],
  });
  return {
    pictures: [
      ...extras.map((file, at) => offer(`file ${at}`, stemOf(file) || "A map", file, true)),
      ...pictures.map((source, at) =>
        "page" in source
          ? offer(`picture ${at}`, `Picture ${at + 1}, page ${source.page}`, source, (source.keys ?? 0) > 1)
          : offer(`picture ${at}`, `Picture ${at + 1}`, source, false),
      ),
    ],
    pages: Array.from({ length: pages }, (_, at) => offer(`page ${at}`, `Page ${at + 1}`, { page: at + 1 }, false)),
  };
}
