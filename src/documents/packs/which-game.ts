import { listed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { quoted } from "./faults.ts";
import { type Ground, kindCalled, moduleCalled, type Pack, readPack } from "./packs.ts";
import { fieldsOf, type Parsed, wordAt } from "./tree.ts";

const idOf = ({ modules }: Ground) => modules[0]?.id ?? "";

/** The ground whose first module has this id or name. */
const find = (grounds: readonly Ground[], word: string) =>
  grounds.find(({ modules }) => moduleCalled(modules.slice(0, 1), word));

export const groundCalled = (grounds: readonly Ground[], word: string): Ground =>
  find(grounds, word) ??
  refuse("unknown-game", `There are packs for ${listed(grounds.map(idOf), "or")}, and not for ${quoted(word)}.`);

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  return items.filter((_, index) => scores[index] === Math.max(...scores));
}

/** Reads a pack for the game that it names, or else the one that it fits best. Of equals, the first is taken. */
export function readForAnyGame(files: readonly Parsed[], grounds: readonly Ground[]): Pack & { game: string } {
  const stated = files.flatMap(({ root }) => find(grounds, wordAt(root, "game")?.text ?? "") ?? []);
  const keys = files.flatMap(({ root }) => fieldsOf(root).slice(0, 100)).map(({ key }) => key.text);
  const likely =
    stated.length > 0
      ? best([...new Set(stated)], ({ modules }) => modules.length).slice(0, 1)
      : best(grounds, ({ modules }) => keys.filter((key) => kindCalled(modules, key)).length);
  const readings = likely.map((ground) => ({ game: idOf(ground), ...readPack(files, ground) }));
  const [first, ...rivals] = best(readings, ({ faults }) => -faults.length);
  const told = ({ faults }: Pack) => faults.map(({ message, fix }) => message + fix).join();
  if (first && rivals.every((rival) => told(rival) === told(first))) return first;
  const games = listed(likely.map(idOf), "or");
  return refuse("unknown-game", `This pack could be for ${games}, so say which with --game, or “game:” in the pack.`);
}
