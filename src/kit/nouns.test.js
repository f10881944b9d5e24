import { expect, test } from "vitest";
import { plural } from "./nouns.ts";

test.each([
  ["Wolf", "Wolves"],
  ["Man-at-arms", "Men-at-arms"],
  ["Knight of the Ash", "Knights of the Ash"],
  ["Goblin (archer)", "Goblins (archer)"],
  ["Rat, giant", "Rats, giant"],
  ["Lizard men", "Lizard men"],
  ["Red deer", "Red deer"],
  ["Caiman", "Caimans"],
  ["Succubus", "Succubi"],
  ["Giant louse", "Giant lice"],
  ["Ox", "Oxen"],
  ["Fox", "Foxes"],
  ["Harpy", "Harpies"],
])("several of %s are %s", (one, many) => expect(plural(one)).toBe(many));
