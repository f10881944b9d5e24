/** The library's ordinary gear, by AD&D's names for it. */
const WEAPONS: readonly (readonly [string, string])[] = [
  ["two.?handed sword|great ?sword|claymore", "Great sword"],
  ["bastard sword", "Bastard sword"],
  ["short ?sword", "Short sword"],
  ["broad ?sword", "Broad sword"],
  ["scimitar|sabre|saber", "Scimitar"],
  ["(?:long ?)?sword|blade|weapon", "Long sword"],
  ["dagger|dirk|knife", "Dagger"],
  ["hand ?axe|hatchet", "Hand axe"],
  ["(?:battle ?|great ?)?axe", "Battle axe"],
  ["morning ?star", "Morning star"],
  ["mace", "Mace"],
  ["club|cudgel", "Club"],
  ["maul", "Maul"],
  ["(?:war ?)?hammer", "War hammer"],
  ["flail", "War flail"],
  ["spear|trident", "Spear"],
  ["halberd|pole ?arm|glaive", "Halberd"],
  ["lance", "Lance"],
  ["javelin", "Javelin"],
  ["dart", "Dart"],
  ["light crossbow", "Light crossbow"],
  ["crossbow", "Crossbow"],
  ["short ?bow", "Short bow"],
  ["(?:long ?)?bow", "Long bow"],
  ["sling", "Sling"],
  ["(?:quarter)?staff", "Quarterstaff"],
];

const ARMOR: readonly (readonly [string, string])[] = [
  ["full plate", "Full plate"],
  ["plate ?mail|plate armou?r|(?<![a-z] )plate", "Plate mail"],
  ["scale(?: ?mail)?|ring ?mail", "Scale mail"],
  ["leather(?! (?!armou?r)[a-z])", "Hard leather"],
  ["chain ?mail|mail|armou?r|chain(?= ?\\+)", "Chain mail"],
  ["buckler|small shield", "Small shield"],
  ["shield", "Large shield"],
];

const BASES = [...WEAPONS, ...ARMOR].map(([words, like]) => ({ words: new RegExp(`\\b(?:${words})s?\\b`, "i"), like }));

/** What a magic item is made from, by the words before its `of`. */
export const baseOf = (name: string): { like: string } | undefined => {
  const head = name.replace(/ (?:of|vs\.?) .*|\(.*/i, "");
  return /\b(?:scroll|potion|wand)\b/i.test(head) ? undefined : BASES.find(({ words }) => words.test(head));
};

/** Things that are seldom anything but magic, once they are `of` something. */
export const VESSEL = "potion|philtre|philter|elixir|scroll|wand|staff|stave|rod";

export const TRINKET =
  "ring|amulet|bag|belt|boots|bottle|bowl|bracers|brazier|brooch|broom|candle|cape|carpet|censer|chime|cloak|crown|cube|deck|drums?|dust|figurine|flask|gauntlets|gem|girdle|gloves|hat|helm|helmet|horn|item|jug|lantern|mantle|medallion|mirror|necklace|oil|orb|pearl|periapt|pipes|robe|rope|scarab|slippers|stone|talisman|tome|wings";
