import type { Keyed } from "../../kit/keyed.ts";
import { characterKey, kindKey, subjectOf } from "../../kit/pictures/names.ts";
import { remembered } from "../../kit/remembered.ts";
import type { CharacterView, PictureView, View } from "../../kit/view.ts";
import { modulesOf, type Rules } from "../engine/rules.ts";
import type { Table } from "../engine/state.ts";
import { type Library, libraryOf } from "../library/entries.ts";
import type { ChosenPicture } from "./state.ts";

// That a kind has a picture of its own tells that the Storyteller has it in mind. So a player gets only the pictures of
// names that they are shown anyway, in the rest of their view or in the library.

function namesUnder(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const own = "name" in value && typeof value.name === "string" ? [value.name] : [];
  return [...own, ...Object.values(value).flatMap(namesUnder)];
}

const thingKeys = (value: unknown) =>
  [...new Set(namesUnder(value))].flatMap((name) => [
    kindKey({ kind: "item", name }),
    kindKey({ kind: "spell", name }),
  ]);

const thingsIn = remembered((part: object) => new Set(thingKeys(part)));

const shownWith = remembered(
  (character: CharacterView) =>
    new Set([characterKey(character.id), kindKey(subjectOf(character)), ...thingKeys(character.details)]),
);

const listedIn = remembered((rules: Rules) =>
  remembered((library: Library) => {
    const lists = modulesOf(rules).flatMap(({ packs }) => Object.entries(packs.pictured ?? {}));
    return new Set(lists.flatMap(([list, kind]) => library[list]?.map(({ name }) => kindKey({ kind, name })) ?? []));
  }),
);

const pictureView = remembered((chosen: ChosenPicture): PictureView =>
  "icon" in chosen ? { icon: chosen.icon } : { upload: chosen.upload },
);

function isShownIn(rules: Rules, table: Table, view: Omit<View, "pictures">): (key: string) => boolean {
  const parts = [view.hoards, view.shops, view.modules].flatMap((section) => Object.values(section) as object[]);
  const listed = listedIn(rules)(libraryOf(rules, table, false));
  return (key) =>
    listed.has(key) ||
    Object.values(view.characters).some((character) => shownWith(character).has(key)) ||
    (/^(item|spell)\//.test(key) && parts.some((part) => thingsIn(part).has(key)));
}

export function picturesView(
  rules: Rules,
  table: Table,
  storyteller: boolean,
  view: Omit<View, "pictures">,
): Keyed<PictureView> {
  const all = Object.keys(table.chosenPictures);
  // Sorted, or the order would tell which was chosen first.
  const keys = storyteller || all.length === 0 ? all : all.filter(isShownIn(rules, table, view)).sort();
  return Object.fromEntries(
    keys.flatMap((key) => {
      const chosen = table.chosenPictures[key];
      return chosen ? [[key, pictureView(chosen)]] : [];
    }),
  );
}

/** Only a seat whose view has shown the id can name it. */
export const uploadCalled = ({ chosenPictures }: Table, id: string): string | undefined =>
  Object.values(chosenPictures).flatMap((each) => ("upload" in each && each.upload === id ? each.portrait : []))[0];
