import { seededDice } from "../dice/index.ts";
import { named } from "../kit/phrase.ts";
import { type Hex, hexesApart, MILES, type Terrain } from "../kit/realm/hexes.ts";
import type { Denizen, Lore, SiteKind } from "../kit/realm/lore.ts";
import { DAY } from "../kit/time.ts";
import { Chance } from "./chance.ts";
import type { County, Holding, PlaceOfPower, Site, Trouble } from "./county.ts";
import { groundOf, regionsOf } from "./ground.ts";
import { type Makings, peopleOf } from "./people.ts";
import { roadsAmong, settlementsOn } from "./settling.ts";
import { type Lines, Voice } from "./voice.ts";

/** What the game and its settings say of the world. */
export interface Nature {
  readonly lore: Lore;
  readonly magic: { readonly wizard: number; readonly priest: number };
  /** The square miles to each place of power of a strength, in a game that has them. */
  readonly landPer?: (bonus: number) => number;
}

const SITES = 24;
const SQUARE_MILES = (MILES ** 2 * Math.sqrt(3)) / 2;

export function makingsFor(lore: Lore, seed: string, said: readonly number[] = []): Makings {
  const chance = new Chance(seededDice(seed));
  return { lore, chance, voice: new Voice(lore, chance, said) };
}

/** What lives far from people is apt to be worse. Nothing about the party comes into it. */
export function holdingFor(
  { lore, chance, voice }: Makings,
  roles: readonly Denizen["role"][],
  terrain: Terrain,
  remoteness: number,
): Holding {
  const likely = ({ role, terrains, danger }: Denizen) =>
    roles.includes(role)
      ? (terrains.includes(terrain) ? 1 : 0.05) / (1 + Math.abs(danger - Math.min(4, remoteness))) ** 1.5
      : 0;
  const denizen = chance.weighted(lore.denizens, likely);
  return { denizen: denizen?.name, strength: 1, want: denizen && voice.any(denizen.wants) };
}

export function siteOf(
  { chance, voice }: Makings,
  kind: SiteKind,
  fields: Pick<Site, "id" | "hex" | "name" | "seed">,
): Site {
  const [builder, fate] = [chance.pick(kind.builders, "builders").name, chance.pick(kind.fates, "fates").name];
  return {
    ...fields,
    kind: "site",
    sort: kind.name,
    icon: kind.icon,
    lair: kind.lair,
    builder,
    fate,
    prize: voice.any(kind.prizes),
  };
}

/** Gives the function that makes names, no two alike. */
export function namer({ voice }: Makings) {
  const [taken, stems] = [new Set<string>(), new Set<string>()];
  return (lines: Lines): string => {
    for (let tries = 0; ; tries++) {
      const stem = voice.any("name.stem");
      const name = voice.any(lines, { stem, name: voice.any("name.given") }) + (tries > 40 ? ` ${tries}` : "");
      if (taken.has(name) || (stems.has(stem) && tries < 20)) continue;
      taken.add(name);
      stems.add(stem);
      return name.slice(0, 70);
    }
  };
}

export const countyName = (seed: string, lore: Lore): string =>
  makingsFor(lore, `${seed}/name`).voice.any("name.county");

/** The same seed and packs give the same county. `time` is when its story begins. */
export function generateCounty(seed: string, { lore, magic, landPer }: Nature, time: number): County {
  const makings = makingsFor(lore, seed);
  const { chance } = makings;
  const nameFrom = namer(makings);
  const ground = groundOf(chance);
  const settlements = settlementsOn(ground, chance, magic.wizard, (kind) => nameFrom(`name.${kind}`));
  const roads = roadsAmong(ground, settlements);
  const terrainAt = (hex: Hex) => ground.hexes.get(hex) ?? "fields";
  const remoteness = (hex: Hex) => Math.min(...settlements.map((each) => hexesApart(each.hex, hex)));
  const nearest = (hex: Hex) =>
    settlements
      .filter(({ kind }) => kind === "village" || kind === "manor")
      .sort((a, b) => hexesApart(a.hex, hex) - hexesApart(b.hex, hex));

  const taken = [...settlements.map(({ hex }) => hex)];
  const paved = new Set(roads.flat());
  const wild = [...ground.hexes.keys()].filter((hex) => terrainAt(hex) !== "lake" && !paved.has(hex));
  const claim = (terrains: readonly Terrain[]) => {
    const liking = (hex: Hex) =>
      taken.includes(hex)
        ? 0
        : (terrains.includes(terrainAt(hex)) ? 30 : 1) * (taken.some((each) => hexesApart(each, hex) < 2) ? 0.02 : 1);
    taken.push(chance.weighted(wild, liking) ?? chance.pick(wild, "land"));
    return taken.at(-1) ?? "";
  };

  const troubleKinds = chance.shuffled(lore.troubles.filter(({ site }) => named(lore.sites, site))).slice(0, 3);

  const kinds = [
    ...troubleKinds.flatMap(({ site }) => named(lore.sites, site) ?? []),
    ...chance.shuffled(lore.sites),
  ].slice(0, SITES);
  while (kinds.length < SITES) {
    const scarcity = (kind: SiteKind) => (kind.lair ? 3 : 1) / kinds.filter((each) => each === kind).length ** 2;
    kinds.push(chance.weighted(lore.sites, scarcity) ?? chance.pick(lore.sites, "sites"));
  }
  // Players are sent ids, so the first few must not be the troubles' own.
  const ids = makingsFor(lore, `${seed}/ids`).chance.shuffled(kinds.map((_, at) => `x${at + 1}`));
  const sites = kinds.map((kind, at) =>
    siteOf(makings, kind, {
      id: ids[at] ?? "",
      hex: claim(kind.terrains),
      name: nameFrom(kind.names),
      seed: `${seed}/${at}`,
    }),
  );
  const holdings = sites.map(({ id, hex, lair }, at) => {
    const cause = troubleKinds[at];
    const isEmpty = !lair && !cause && chance.percent(20);
    return [
      id,
      isEmpty
        ? { strength: 1 }
        : holdingFor(
            makings,
            cause ? [cause.role] : (kinds[at]?.roles ?? []),
            terrainAt(hex),
            remoteness(hex) + Number(cause !== undefined),
          ),
    ] as const;
  });
  // Each falls on a place of its own, since each ends by emptying it.
  const victims = new Set<string>();
  const troubles = troubleKinds.flatMap((kind, at): Trouble[] => {
    const site = sites[at];
    const victim = site && nearest(site.hex).find(({ id }) => !victims.has(id));
    if (victim) victims.add(victim.id);
    return site && victim
      ? [
          {
            id: `t${at + 1}`,
            kind,
            site: site.id,
            victim: victim.id,
            stage: 0,
            clues: 0,
            worsens: time + (20 + 70 * at + chance.between(0, 30)) * DAY,
          },
        ]
      : [];
  });

  const countOf = (bonus: number) =>
    landPer ? Math.floor((ground.hexes.size * SQUARE_MILES) / landPer(bonus) + chance.share()) : 0;
  const powers = [10, 15, 20, 25].flatMap((bonus) => Array.from({ length: countOf(bonus) }, () => bonus));
  const places = powers.map((bonus, at): PlaceOfPower => ({
    id: `w${at + 1}`,
    kind: "power",
    bonus,
    hex: claim(["forest", "hills", "heath", "marsh"]),
    name: nameFrom("name.power"),
  }));

  const byId = <Each extends { id: string }>(all: readonly Each[]) =>
    Object.fromEntries(all.map((each) => [each.id, each]));
  const land = {
    name: countyName(seed, lore),
    seed,
    hexes: Object.fromEntries(ground.hexes),
    roads,
    rivers: ground.rivers.map((hexes) => ({ name: nameFrom("name.river"), hexes })),
    regions: regionsOf(ground).map(({ sort, hexes }) => ({ name: nameFrom(`name.${sort}`), hexes })),
    spots: byId([...settlements, ...sites, ...places]),
    slightPower: chance.shuffled(wild).slice(0, countOf(5)),
  };
  const [home] = nearest(settlements[0]?.hex ?? "").filter(({ kind }) => kind === "village");
  return {
    land,
    home: home?.id ?? "s1",
    people: byId(peopleOf(makings, settlements, magic, time)),
    holdings: Object.fromEntries(holdings),
    troubles: byId(troubles),
  };
}
