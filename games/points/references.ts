import type { Reference } from "../../src/kit/content.ts";
import { capitalise } from "../../src/kit/phrase.ts";
import { attributes } from "./rules/attributes.ts";

export const references: readonly Reference[] = [
  { from: ["races.kit", "classes.kit", "foes.gear"], to: ["items"] },
  {
    from: [
      "classes.ranks.name",
      "classes.caps.name",
      "foes.skills.name",
      "characters.skills.name",
      "characters.classChoice",
    ],
    to: ["skills", "spells"],
    qualified: true,
  },
  {
    from: ["items.helps", "obstacles.approaches.trait"],
    to: ["skills", "spells"],
    also: attributes.map(capitalise),
    qualified: true,
  },
  { from: ["characters.race"], to: ["races"] },
  { from: ["characters.class", "foes.trains"], to: ["classes"] },
];
