import type { Keyed } from "../../kit/keyed.ts";

/** An icon of the set, or a small picture as a data URL, under an id that nobody can guess. */
export type ChosenPicture = { readonly icon: string } | { readonly upload: string; readonly portrait: string };

export interface PictureTable {
  /** By `kindKey` or `characterKey`: what takes the place of the picture that a name gets. */
  readonly chosenPictures: Keyed<ChosenPicture>;
  /** By entry: the uploaded picture that a post shows. */
  readonly postedPictures: Keyed<string>;
}
