/** A name without what tells one of a band from the next: "Goblin 3" and "Goblin B" are both "Goblin". */
export const bareName = (name: string): string => name.trim().replace(/(?<=\S) (#?\d+|([A-Z])\2*)$/, "");
