import { fingerprint } from "../../fingerprint.ts";
import { heroColours } from "../../pictures/colours.ts";
import { bareName, type Subject } from "../../pictures/names.ts";
import type { View } from "../../view.ts";

export const GREY = "#6b6153";

const FOLLOWER = "#75683c";

const foeColours = ["#8b2820", "#58231c", "#741c2a"] as const;

const byName = (colours: readonly string[], name: string) =>
  colours[fingerprint(bareName(name)) % colours.length] ?? GREY;

/** For someone who is not at the table. The same name always gets the same colour. */
export const colourOfName = (name: string): string => byName(heroColours, name);

export function colourOfKind({ kind, name }: Subject): string {
  if (kind === "creature") return byName(foeColours, name);
  return kind === "calling" ? colourOfName(name) : { item: "#7a6238", spell: "#3d5a9e" }[kind];
}

/** The CSS colour of a character's disc: a hero's own, one red for each kind of foe, and grey for anyone else. */
export function colourOf(view: View, characterId: string): string {
  const character = view.characters[characterId];
  if (!character || character.side === "bystander") return GREY;
  if (character.side === "foe") return byName(foeColours, character.name);
  return heroColours[character.colour ?? -1] ?? FOLLOWER;
}
