import type { BonusTarget } from "../../../magic/effect.ts";

import type { BookView } from "../../../view/traits.ts";

export const wardWords = {
  eternal: { label: "Eternal", hint: "It keeps its powers when it is broken." },
  indestructible: { label: "Indestructible", hint: "It cannot be broken." },
  trapped: { label: "Trapped", hint: "It strikes back at the first who tries to disenchant it." },
};

export const bonusWords: Record<BonusTarget, string> = {
  attack: "attack",
  damage: "damage",
  armor: "armor",
  skills: "skills",
  skill: "one skill",
  casting: "casting",
};

export const bookWords: Record<BookView["kind"], string> = {
  journal: "Journal",
  manual: "Beginner’s manual",
  fragment: "Ancient fragment",
  "ancient-work": "Complete ancient work",
};
