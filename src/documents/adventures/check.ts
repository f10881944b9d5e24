import type { Trial } from "../../kit/adventuring.ts";
import type { Game } from "../../kit/game.ts";
import type { Magic } from "../../kit/magic.ts";
import { namesOf } from "../../kit/phrase.ts";
import { byFolded, nameKey, nearest } from "../../kit/spelling.ts";
import { type Fault, quoted } from "../packs/faults.ts";
import { isFloorOf, planOf } from "./drawing.ts";
import type { Adventure, Conditions, Consequence } from "./format.ts";
import { canTrap, Reach } from "./reach.ts";
import { happeningsOf, type Path } from "./walk.ts";

/** Something wrong with an adventure that has the right shape. */
export interface Flaw extends Pick<Fault, "code" | "message" | "fix"> {
  readonly path: Path;
}

/** What an adventure is played by. `content` includes its own library. */
export interface Setting {
  readonly game: Game;
  readonly magic?: Magic;
  readonly content: unknown;
}

/** Gives the check that a name is one of these. Without a list, any name will do. */
function among(flaws: Flaw[], names: readonly string[] | undefined, missing: string, remedy: string) {
  const known = new Set(names?.map(nameKey));
  return (path: Path, name: string | undefined) => {
    if (!names || name === undefined || known.has(nameKey(name))) return;
    const meant = nearest(byFolded(names), name);
    const fix = meant ? `Did you mean “${meant}”?` : remedy;
    flaws.push({ path, code: "unknown-name", message: `${missing} ${quoted(name)}.`, fix });
  };
}

function valueAt(adventure: Adventure, path: Path): Conditions {
  const inner = (holder: unknown, key: string | number) => (holder as Record<string, unknown> | undefined)?.[key];
  return path.reduce<unknown>(inner, adventure) ?? {};
}

function brokenLinks(adventure: Adventure, { game, magic, content }: Setting, wares: readonly string[]): Flaw[] {
  const flaws: Flaw[] = [];
  const { cover, heroes, places, people, encounters } = adventure;
  const happenings = Object.values(happeningsOf(adventure)).flat(2);
  const consequences = happenings.flatMap((each) => each.consequences);
  const all = (pick: (each: Consequence) => readonly string[] | undefined) =>
    consequences.flatMap(([, each]) => pick(each) ?? []);
  const entry = (part: "places" | "encounters" | "tables" | "endings" | "maps") =>
    among(flaws, namesOf(adventure[part]), `Nothing among the ${part} is called`, `Add it under ${part}.`);
  const ruled = (kind: "roll" | "spell" | "hero" | "foe", missing: string) => {
    const lists = [game, magic].map((module) => module?.adventuring?.names(content)[kind]).filter((each) => !!each);
    return among(flaws, lists.length > 0 ? lists.flat() : undefined, missing, "Use a name from the library.");
  };
  const [place, ending] = [entry("places"), entry("endings")];
  const links = { go: place, end: ending, meet: entry("encounters"), draw: entry("tables") };
  const marks = [...namesOf(places), ...happenings.flatMap((each) => each.marks ?? []), ...all((each) => each.set)];
  const mark = among(flaws, marks, "Nothing sets the mark", "Set it in a consequence, or take it out.");
  const thing = among(flaws, [...wares, ...all((each) => each.give)], "Nothing gives", "Give it in a consequence.");
  const ware = among(flaws, wares, "The library has no price for", "Add it to the adventure's own gear.");
  const [roll, spell] = [ruled("roll", "There is nothing to roll called"), ruled("spell", "There is no spell called")];
  const [hero, foe] = [
    ruled("hero", "There is no ready-made character called"),
    ruled("foe", "There is no foe called"),
  ];
  const map = entry("maps");

  const inList = (check: typeof mark, path: Path, names: readonly string[] = []) =>
    names.forEach((name, index) => check([...path, index], name));
  const trial = (path: Path, given: Trial | undefined) => {
    roll([...path, "roll"], given?.roll);
    spell([...path, "spell"], given?.spell);
  };
  for (const path of new Map(
    [...happenings.map((each) => each.path), ...consequences.map(([path]) => path)].map((path) => [path.join(), path]),
  ).values()) {
    const own: Consequence = valueAt(adventure, path);
    for (const key of ["if", "unless", "clear"] as const) inList(mark, [...path, key], own[key]);
    for (const key of ["has", "lacks", "take"] as const) inList(thing, [...path, key], own[key]);
    for (const key of ["go", "end", "meet", "draw"] as const) links[key]([...path, key], own[key]);
  }
  for (const each of happenings) trial(each.path, each.trial);
  trial(["cover", "search"], cover.search);
  place(["cover", "start"], cover.start);
  ending(["cover", "fallen"], cover.fallen);
  const obstacles = places.flatMap((each) => namesOf(each.obstacles ?? []));
  const obstacle = among(flaws, obstacles, "There is no obstacle called", "Add it under obstacles.");
  places.forEach((each, index) => {
    map(["places", index, "map"], each.map);
    inList(ware, ["places", index, "shop"], each.shop);
    each.exits?.forEach(({ to, past }, exit) => {
      place(["places", index, "exits", exit, "to"], to);
      obstacle(["places", index, "exits", exit, "past"], past);
    });
  });
  people.forEach((each, index) => inList(place, ["people", index, "places"], each.places));
  heroes.forEach(({ name, figures }, index) => hero(["heroes", index, "name"], figures ? undefined : name));
  encounters.forEach(({ foes }, index) =>
    foes.forEach((each, at) =>
      foe(["encounters", index, "foes", at], each.figures ? undefined : (each.kind ?? each.name)),
    ),
  );
  return flaws;
}

function sharedNames(adventure: Adventure): Flaw[] {
  const owners = new Map<string, string>();
  return Object.values(happeningsOf(adventure))
    .flat(2)
    .flatMap(({ marks, path }): Flaw[] => {
      if (marks === undefined) return [];
      const owner = path.includes("ways") ? path.slice(0, -2) : path;
      const first = owners.get(nameKey(marks)) ?? owner.join();
      owners.set(nameKey(marks), first);
      if (first === owner.join() || (owner !== path && path.at(-1) !== 0)) return [];
      const message = `Two things are called ${quoted(marks)}, so they would share a mark.`;
      return [{ path: [...owner, "name"], code: "twice", message, fix: "Rename one." }];
    });
}

function misplaced({ cover, places, maps }: Adventure): Flaw[] {
  const plans = new Map(maps.map((map) => [nameKey(map.name), planOf(map)]));
  return places.flatMap(({ name, map = "", at, finds = [] }, index): Flaw[] => {
    const flaw = (message: string, fix: string) => [
      { path: ["places", index], code: "invalid", message, fix } as const,
    ];
    if (finds.length > 0 && !cover.search)
      return flaw(`${quoted(name)} has finds, and nobody can search.`, "Add “search:” under adventure.");
    const plan = plans.get(nameKey(map));
    if (!plan) return [];
    return at && isFloorOf(plan, at)
      ? []
      : flaw(`${quoted(name)} is not on the floor of its map.`, "Give “at:” a square of floor, counted from 0.");
  });
}

function deadEnds(adventure: Adventure, wares: readonly string[]): Flaw[] {
  const { places, endings, cover } = adventure;
  const reach = new Reach(adventure, wares);
  const dead = new Set(reach.deadEnds());
  const flaw = (part: string, index: number, code: Flaw["code"], message: string, fix: string): Flaw[] => [
    { path: [part, index, "name"], code, message, fix },
  ];
  return [
    ...places.flatMap((place, index) => {
      const name = quoted(place.name);
      if (!reach.places.has(index))
        return flaw("places", index, "unreachable", `${name} cannot be reached.`, "Give it an exit that can be taken.");
      if (dead.has(index))
        return flaw("places", index, "dead-end", `No ending can be reached from ${name}.`, "Give it a way out.");
      const trapping = `A party that fails every try is trapped in ${name}.`;
      return canTrap(place) ? flaw("places", index, "dead-end", trapping, "Add a way that needs no roll.") : [];
    }),
    ...endings.flatMap(({ name }, index) =>
      reach.endings.has(index) || nameKey(name) === nameKey(cover.fallen ?? "")
        ? []
        : flaw("endings", index, "unreachable", `${quoted(name)} cannot be reached.`, "Lead to it with “end:”."),
    ),
  ];
}

export function flawsOf(adventure: Adventure, setting: Setting): Flaw[] {
  const wares = namesOf(setting.game.gear.wares(setting.content));
  const flaws = [...brokenLinks(adventure, setting, wares), ...sharedNames(adventure), ...misplaced(adventure)];
  // One broken link would be blamed on all that lies behind it.
  const isWalked =
    adventure.cover.start !== undefined && !adventure.cover.site && !flaws.some(({ code }) => code === "unknown-name");
  return !isWalked ? flaws : [...flaws, ...deadEnds(adventure, wares)];
}
