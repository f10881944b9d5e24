/** The games' calculators that the Odds screen offers. */
export const oddsTopics = [
  { value: "roa.contest-odds", label: "A contest" },
  { value: "roa.duel", label: "A duel" },
  { value: "roa.casting-odds", label: "A casting" },
  { value: "roa.enchanting-odds", label: "An enchantment" },
  { value: "anaams.cast", label: "An Anaams spell" },
];
