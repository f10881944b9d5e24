import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { z } from "zod";
import { packed } from "../../campaign/booklet/packing.ts";
import { checked } from "../../kit/checked.ts";
import * as field from "../../kit/fields.ts";
import { MOST_MAP_BYTES, type Size, TILE } from "../../kit/maps/plan.ts";
import { refuse, Refused } from "../../kit/refusal.ts";
import { BrokenZip, ZipReader } from "../../node/zip-reader.ts";
import type { Pictures } from "../store/pictures.ts";
import { type File, zipped } from "./pack.ts";

// One booklet as a zip: its text and its levels in one file, and the tiles of each level's picture.

const MANIFEST = "booklet.json";
const FORMAT = 1;
const [MOST_FILES, MOST_TEXT_BYTES, MOST_TILE_BYTES] = [65_535, 20_000_000, 2_000_000];

const side = field.whole(1, 100_000);
const pictured = z.looseObject({
  map: z.looseObject({ picture: z.looseObject({ id: field.id, width: side, height: side }).optional() }),
});
const manifest = z.looseObject({ format: z.literal(FORMAT), levels: z.array(pictured).max(100).default([]) });

function tilesOf(level: number, { width, height }: Size) {
  const along = (length: number) => Array.from({ length: Math.ceil(length / TILE) }, (_, at) => at);
  return along(height).flatMap((row) =>
    along(width).map((column) => ({
      column,
      row,
      name: `maps/${level + 1}/${column}-${row}.webp`,
      width: Math.min(TILE, width - column * TILE),
      height: Math.min(TILE, height - row * TILE),
    })),
  );
}

export function zipOf(pictures: Pictures, campaign: string, booklet: ReturnType<typeof packed>) {
  async function* files(): AsyncGenerator<File> {
    yield [MANIFEST, Buffer.from(JSON.stringify({ format: FORMAT, ...booklet }))];
    for (const [at, level] of (booklet.levels ?? []).entries()) {
      const { picture } = pictured.parse(level).map;
      for (const { name, column, row } of picture ? tilesOf(at, picture) : [])
        yield [name, (await pictures.tile(campaign, picture?.id, column, row)).data];
    }
  }
  return zipped(files());
}

function broken(how: string): never {
  refuse("invalid", `That zip is damaged: ${how}.`);
}

/** Gives the function that reads a file beside the manifest, which zipping again may have put in a folder. */
function readerOf(zip: ZipReader) {
  const sizes = new Map(zip.files.map(({ name, size }) => [name, size]));
  const path =
    [...sizes.keys()].find((name) => `/${name}`.endsWith(`/${MANIFEST}`)) ??
    refuse("no-booklet", `That zip is no booklet: it has no ${MANIFEST}.`);
  const folder = path.slice(0, -MANIFEST.length);
  let total = 0;
  return (name: string, most: number) => {
    const size = sizes.get(folder + name) ?? 0;
    if (size > most || (total += size) > 2 * MOST_MAP_BYTES) refuse("too-large", `${name} is too large for a booklet.`);
    return buffer(zip.pieces(folder + name));
  };
}

function jsonOf(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return broken(`${MANIFEST} is not JSON`);
  }
}

/** Stores the zip's pictures, and hands `add` the fields of its `add-booklet`. If it is refused, nothing is kept. */
export async function unzip(
  pictures: Pictures,
  campaign: string,
  file: string,
  add: (fields: object) => Promise<unknown>,
): Promise<void> {
  const stored: string[] = [];
  let zip;
  try {
    zip = await ZipReader.open(file, MOST_FILES);
    const read = readerOf(zip);
    const given = jsonOf(await read(MANIFEST, MOST_TEXT_BYTES));
    if (z.object({ format: z.number().gt(FORMAT) }).safeParse(given).success)
      refuse("too-new", "That booklet is from a newer Realms, so upgrade this one first.");
    const { adventure, levels, pictures: portraits } = checked(manifest, given, MANIFEST);
    for (const [at, { map }] of levels.entries()) {
      if (!map.picture) continue;
      const tiles = [];
      for (const { name, column, row, width, height } of tilesOf(at, map.picture)) {
        const data = await read(name, MOST_TILE_BYTES);
        const isWebp = data.toString("latin1", 0, 4) === "RIFF" && data.toString("latin1", 8, 12) === "WEBP";
        const found = isWebp
          ? await sharp(data)
              .metadata()
              .catch(() => undefined)
          : undefined;
        if (found?.width !== width || found.height !== height) broken(`${name} is not that piece of its map`);
        const tile = { column, row, file: join(dirname(file), `${column}-${row}`), bytes: data.length };
        await writeFile(tile.file, data);
        tiles.push(tile);
      }
      map.picture.id = await pictures.add(campaign, tiles);
      stored.push(map.picture.id);
    }
    await add({ adventure, levels, pictures: portraits });
  } catch (error) {
    // After any other failure the command may have been committed.
    if (error instanceof Refused || error instanceof BrokenZip) await pictures.remove(campaign, stored);
    if (error instanceof BrokenZip) broken(error.message);
    throw error;
  } finally {
    zip?.close();
  }
}
