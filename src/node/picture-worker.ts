import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import sharp from "sharp";
import type { ConvertedMap, MapReading } from "../documents/maps/converted.ts";
import type { Size } from "../kit/maps/plan.ts";
import { refusal, type Refusal, Refused } from "../kit/refusal.ts";
import { decoded } from "./pictures/decode.ts";
import { type Grid, gridOn } from "./pictures/grid.ts";
import { isMapFile, readMapFile } from "./pictures/map-file.ts";
import { type CutPicture, tiled } from "./pictures/tiling.ts";

/** Sharp at the zoom of play on a phone's fine screen, in a quarter of the pixels of Dungeondraft's 256. */
const MOST_PIXELS_A_SQUARE = 128;
/** 256 tiles, which a page that shows the whole map has to fetch. */
const MOST_PIXELS_KEPT = 8192 ** 2;
const HANDOUT_SIDE = 2400;

export interface Errand {
  /** In a folder of its own, where its tiles go. */
  readonly file: string;
  readonly as: "map" | "handout";
}

export interface Upload extends Partial<Omit<MapReading, "picture">> {
  readonly picture?: CutPicture & { readonly grid?: Grid };
}

async function ground(file: string, map?: ConvertedMap): Promise<Upload["picture"]> {
  const scaleFor = ({ width, height }: Size) =>
    Math.min(Math.sqrt(MOST_PIXELS_KEPT / (width * height)), map ? (MOST_PIXELS_A_SQUARE * map.width) / width : 1);
  const picture = await decoded(file, scaleFor);
  const cut = await tiled(picture, (await stat(file)).size, dirname(file));
  return map ? cut : { ...cut, grid: gridOn(picture) };
}

async function map(file: string): Promise<Upload> {
  if (!(await isMapFile(file))) return { picture: await ground(file) };
  const embedded = join(dirname(file), "embedded");
  const { picture, ...reading } = await readMapFile(file, embedded);
  return { ...reading, picture: picture === undefined ? undefined : await ground(embedded, reading.map) };
}

/** One piece, of a size to show, and with none of the file's own metadata. */
async function handout(source: string): Promise<Upload> {
  const { pixels, width, height } = await decoded(source, (size) => HANDOUT_SIDE / Math.max(size.width, size.height));
  const file = join(dirname(source), "handout.webp");
  const { size } = await sharp(pixels, { raw: { width, height, channels: 3 } })
    .webp({ quality: 85 })
    .toFile(file);
  return { picture: { width, height, tiles: [{ column: 0, row: 0, file, bytes: size }] } };
}

/** An error loses its class on the way out of a thread, so a refusal goes as a value. */
export default async function read({ file, as }: Errand): Promise<Upload | Refusal> {
  try {
    return await { map, handout }[as](file);
  } catch (error) {
    if (error instanceof Refused) return refusal(error.code, error.message);
    throw error;
  }
}
