import type { Command } from "commander";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Part, parts } from "../documents/adventures/format.ts";
import { hasCover, readAdventure } from "../documents/adventures/read.ts";
import { faultText } from "../documents/packs/faults.ts";
import { readPack } from "../documents/packs/packs.ts";
import { MOST_MEGABYTES, type PackFile, parsed } from "../documents/packs/tree.ts";
import { groundCalled, readForAnyGame } from "../documents/packs/which-game.ts";
import { counted } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import { filesAt, isZip } from "../node/adventure-files.ts";
import type { Catalog } from "../node/catalog.ts";
import { isLitter } from "../node/litter.ts";
import { bytesOf } from "./input.ts";
import { print } from "./output.ts";

async function packFilesAt(path: string): Promise<PackFile[]> {
  const read = async (name: string) => ({ name, bytes: await bytesOf(name, MOST_MEGABYTES, `The pack ${name}`) });
  const folder = path !== "-" && (await stat(path)).isDirectory();
  if (!folder && !isZip(path)) return [await read(path)];
  const isYaml = (name: string) => /\.ya?ml$/i.test(name);
  const names = folder ? (await readdir(path)).filter((name) => isYaml(name) && !isLitter(name)) : [];
  // Unzipping often puts one more folder around it.
  const files =
    names.length > 0
      ? await Promise.all(names.map((name) => read(join(path, name))))
      : (await filesAt(path)).filter(({ name }) => isYaml(name));
  if (files.length === 0) refuse("not-found", `There is no .yaml or .yml file in ${path}.`);
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function checkAdventure(catalog: Catalog, path: string, files: readonly PackFile[]) {
  const { adventure, faults } = readAdventure(files, catalog);
  const entries = (Object.keys(parts) as Part[]).flatMap(
    (kind) => adventure?.[kind].map((entry) => ({ kind, entry })) ?? [],
  );
  return { path, game: adventure?.cover.game, entries, faults };
}

async function check(catalog: Catalog, path: string, game?: string) {
  const ground = game === undefined ? undefined : groundCalled(catalog.grounds, game);
  const texts = await packFilesAt(path);
  const files = texts.map(parsed);
  if (files.some(hasCover))
    return checkAdventure(
      catalog,
      path,
      path === "-" ? [{ ...texts[0], name: "-.yaml" } as PackFile] : await filesAt(path),
    );
  const pack = ground
    ? { game: ground.modules[0]?.id, ...readPack(files, ground) }
    : readForAnyGame(files, catalog.grounds);
  return { path, ...pack };
}

export function addCheck(program: Command, catalog: Catalog): void {
  program
    .command("check")
    .description("find the faults in a house pack or an adventure")
    .argument("<path...>", "a YAML file, a folder or a zip that makes one pack or adventure, or - for standard input")
    .option("--game <id>", "the game that it is for, if it does not say")
    .option("--json", "print JSON")
    .action(async (paths: string[], { game, json }: { game?: string; json?: boolean }) => {
      const packs: Awaited<ReturnType<typeof check>>[] = [];
      for (const path of paths) packs.push(await check(catalog, path, game));
      const faults = packs.flatMap((pack) => pack.faults);
      const result = { ok: faults.length === 0, faults, packs: packs.map(({ faults, ...pack }) => pack) };
      print(json, result, () =>
        packs.flatMap(({ path, game = "", entries, faults }) =>
          faults.length > 0
            ? faults.map(faultText)
            : [`${path}: ${counted(entries.length, "entry", "entries")} for ${game}, and no faults.`],
        ),
      );
      if (faults.length > 0) refuse("invalid", `The check found ${counted(faults.length, "fault")}.`);
    });
}
