import { put } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import type { ChosenPicture } from "./state.ts";

export type PictureEvent =
  | { type: "picture-chosen"; key: string; chosen?: ChosenPicture }
  | { type: "picture-posted"; entry: string; picture?: string };

export const pictureEvolvers: Evolvers<PictureEvent> = {
  "picture-chosen": ({ table }, { key, chosen }) => ({
    table: { chosenPictures: put(table.chosenPictures, key, chosen) },
  }),
  "picture-posted": ({ table }, { entry, picture }) => ({
    table: { postedPictures: put(table.postedPictures, entry, picture) },
  }),
};
