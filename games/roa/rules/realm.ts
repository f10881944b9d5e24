export const haunts = ["road", "forest", "hills", "marsh", "water", "town", "ruins", "underground"] as const;

/**
 * Peasants to each magic user, and to each priest whose prayers are answered: where magic is plentiful, all are.
 * Then the days in one interval of research, and what magic costs beside the book's prices.
 */
export const rarities = {
  "near-mythical": { magicUser: 100_000, priest: 25_000, researchDays: 3650, prices: 100 },
  "very-rare": { magicUser: 10_000, priest: 2_500, researchDays: 365, prices: 10 },
  rare: { magicUser: 1_000, priest: 250, researchDays: 30, prices: 1 },
  uncommon: { magicUser: 100, priest: undefined, researchDays: 7, prices: 0.1 },
  common: { magicUser: 10, priest: undefined, researchDays: 1, prices: 0.01 },
};

export type Rarity = keyof typeof rarities;

export const rarityNames = Object.keys(rarities) as [Rarity, ...Rarity[]];

/** Whom a number of peasants can keep. */
export function demographics(peasants: number, magic: Rarity) {
  const per = (count: number) => Math.floor(peasants / count);
  const { magicUser, priest } = rarities[magic];
  return {
    knights: per(100),
    barons: per(1_000),
    counts: per(10_000),
    dukes: per(100_000),
    kings: per(1_000_000),
    emperors: per(10_000_000),
    magicUsers: per(magicUser),
    empoweredPriests: priest && per(priest),
  };
}

/** Where a harvest goes: a third back into the ground, half to the lord, and a tenth to market, of which a tenth is tithed. */
export const harvestShares = (bushels: number) => ({
  seed: Math.floor(bushels / 3),
  tax: Math.floor(bushels / 2),
  left: bushels - Math.floor(bushels / 3) - Math.floor(bushels / 2),
  sold: Math.floor(bushels / 10),
  tithe: Math.floor(bushels / 100),
});

const specialistShares = {
  sorcery: 40,
  healing: 20,
  conjuration: 10,
  divination: 10,
  illusion: 10,
  possession: 5,
  necromancy: 5,
};

export function magicFolk(peasants: number, magic: Rarity) {
  const { magicUsers } = demographics(peasants, magic);
  const enchanters = Math.floor(magicUsers / 60);
  const specialists = Object.entries(specialistShares).map(
    ([branch, share]) => [branch, Math.floor((magicUsers * share) / 200)] as const,
  );
  return {
    magicUsers,
    enchanters,
    itemsAYear: 3 * enchanters,
    items: 10 * magicUsers,
    specialists: Object.fromEntries(specialists),
  };
}
