export const haunts = ["road", "forest", "hills", "marsh", "water", "town", "ruins", "underground"] as const;

/** Peasants to each magic user, and to each priest whose prayers are answered. Where magic is plentiful, all are. */
export const rarities = {
  "near-mythical": { magicUser: 100_000, priest: 25_000 },
  "very-rare": { magicUser: 10_000, priest: 2_500 },
  rare: { magicUser: 1_000, priest: 250 },
  uncommon: { magicUser: 100, priest: undefined },
  common: { magicUser: 10, priest: undefined },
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
