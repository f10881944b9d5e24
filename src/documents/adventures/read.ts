import { z } from "zod";
import { sumBy } from "../../kit/arithmetic.ts";
import { checked } from "../../kit/checked.ts";
import type { Lists } from "../../kit/content.ts";
import type { Game } from "../../kit/game.ts";
import type { Magic } from "../../kit/magic.ts";
import { listed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { folded } from "../../kit/spelling.ts";
import { type Fault, faultText, quoted, type Report, reporter, untilStopped } from "../packs/faults.ts";
import { type Ground, moduleCalled, type PackEntry, readPack } from "../packs/packs.ts";
import type { Packable } from "../packs/schema.ts";
import { fieldsOf, MOST_BYTES, type Node, type PackFile, parsed, type Parsed, wordAt } from "../packs/tree.ts";
import { flawsOf } from "./check.ts";
import { withMapFile, withMarkdown } from "./files.ts";
import { type Adventure, type AdventureMap, adventureSchema, coverSchema, parts } from "./format.ts";
import type { Path } from "./walk.ts";

const COVER = "adventure";

/** An adventure is read as a pack that has these kinds too. */
export const booklet: Packable = {
  id: COVER,
  name: "an adventure",
  packs: { schema: z.strictObject({ [COVER]: z.array(coverSchema).default([]), ...parts }), secretKinds: [] },
};

/** What adventures can be written for. */
export interface Shelf {
  readonly games: readonly Game[];
  readonly magics: readonly Magic[];
  packsOf(module: Game | Magic): unknown;
}

export interface Reading {
  /** Missing if its faults leave it without a shape. One that only has broken links can still be edited. */
  readonly adventure?: Adventure;
  readonly faults: readonly Fault[];
}

export const faultless = ({ adventure, faults: [fault] }: Reading): Adventure =>
  adventure && !fault ? adventure : refuse("invalid", fault ? faultText(fault) : "That is no adventure.");

const under = (node: Node | undefined, key: string) =>
  fieldsOf(node).find((field) => folded(field.key.text) === folded(key))?.node;

const itemsOf = (node: Node | undefined) => (node?.is === "list" ? node.items : node ? [node] : []);

const isYaml = ({ name }: { name: string }): boolean => /\.ya?ml$/i.test(name);

export const hasCover = ({ root }: Parsed): boolean => under(root, COVER) !== undefined;

function withPartsListed(root: Node): Node {
  if (root.is !== "fields") return root;
  const listed = (node: Node): Node => ({ is: "list", at: node.at, items: itemsOf(node) });
  const fields = root.fields.map((each) =>
    [COVER, ...Object.keys(parts)].includes(folded(each.key.text)) && each.node.is === "fields"
      ? { ...each, node: listed(each.node) }
      : each,
  );
  return { ...root, fields };
}

type Source = Parsed & { readonly report: Report };

const entriesUnder = (sources: readonly Source[], key: string) =>
  sources.flatMap(({ root, report }) => itemsOf(under(root, key)).map((node) => ({ node, report })));

/** As far down a path as the text goes. */
function spotOf(sources: readonly Source[], [part, ...path]: Path) {
  const [index, ...steps] = part === "cover" ? [0, ...path] : path;
  const entry = entriesUnder(sources, part === "cover" ? COVER : String(part))[Number(index)];
  const down = (node: Node, step: string | number) =>
    (typeof step === "number" ? itemsOf(node)[step] : under(node, step)) ?? node;
  return entry && { report: entry.report, at: steps.reduce(down, entry.node).at };
}

function modulesFor({ node, report }: { node: Node; report: Report }, { games, magics }: Shelf) {
  function called<Module extends Packable>(modules: readonly Module[], key: string): Module | undefined {
    const word = wordAt(node, key);
    const module = word && moduleCalled(modules, word.text);
    const message = word ? `There is no ${key} called ${quoted(word.text)}.` : "The adventure names no game.";
    const ids = modules.map(({ id }) => id);
    if (!module && (word ?? key === "game"))
      report(word?.at ?? node.at, "game", message, `“${key}:” can be ${listed(ids, "or")}.`);
    return module;
  }
  return { game: called(games, "game"), magic: called(magics, "magic") };
}

export const withOwn = (library: Lists, own: readonly PackEntry[]): Lists =>
  Object.fromEntries(
    Object.entries(library).map(([kind, old]) => [
      kind,
      [...own.flatMap((each) => (each.kind === kind ? [each.entry] : [])), ...old],
    ]),
  );

function read(sources: readonly Source[], files: readonly PackFile[], shelf: Shelf, faults: Fault[]) {
  const [cover, second] = entriesUnder(sources, COVER);
  if (!cover && faults.length === 0)
    refuse("invalid", "No YAML file there has an “adventure:” with its name and game.");
  second?.report(second.node.at, "twice", "This is a second adventure.", "Give each a folder of its own.");
  const { game, magic } = cover ? modulesFor(cover, shelf) : {};
  if (!game) return undefined;

  const modules = magic ? [game, magic] : [game];
  const library = Object.fromEntries(modules.flatMap((module) => Object.entries(shelf.packsOf(module) as Lists)));
  const ground: Ground = { modules: [...modules, booklet], library };
  const pack = readPack(sources, ground);
  faults.push(...pack.faults);
  const listOf = (key: string) => pack.entries.flatMap(({ kind, entry }) => (kind === key ? [entry] : []));
  if (faults.length > 0) return undefined;
  const maps = entriesUnder(sources, "maps").map(({ node, report }, index) =>
    withMapFile(listOf("maps")[index] as AdventureMap, node, files, report),
  );
  if (faults.length > 0) return undefined;

  const own = pack.entries.filter(({ kind }) => kind in library);
  const adventure = checked(
    adventureSchema,
    {
      ...Object.fromEntries(Object.keys(parts).map((key) => [key, listOf(key)])),
      cover: { ...listOf(COVER)[0], game: game.id, magic: magic?.id },
      maps,
      library: own,
    },
    "the adventure",
  );
  for (const { path, code, message, fix } of flawsOf(adventure, { game, magic, content: withOwn(library, own) })) {
    const spot = spotOf(sources, path);
    spot?.report(spot.at, code, message, fix);
  }
  return adventure;
}

/** Reads the files of a folder or a zip. */
export function readAdventure(all: readonly PackFile[], shelf: Shelf): Reading {
  const files = all.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const texts = files.filter((file) => isYaml(file) || /\.md$/i.test(file.name));
  if (sumBy(texts, ({ bytes }) => bytes.length) > MOST_BYTES)
    refuse("limit", "An adventure takes at most 5 MB of text.");
  const faults: Fault[] = [];
  const adventure = untilStopped(() => {
    const sources = files.filter(isYaml).map((each): Source => {
      const file = parsed(each);
      const report = reporter(faults, file.name, file.text);
      faults.push(...file.faults);
      return {
        ...file,
        faults: [],
        report,
        root: file.root && withMarkdown(withPartsListed(file.root), files, report),
      };
    });
    return read(sources, files, shelf, faults);
  });
  return { adventure, faults };
}
