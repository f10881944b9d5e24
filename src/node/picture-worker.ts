import sharp from "sharp";
import type { MapReading } from "../importers/maps/converted.ts";
import { looksLikeMap, readMap } from "../importers/maps/read.ts";
import { refusal, refuse, Refused, type Refusal } from "../kernel/refusal.ts";
import { TILE, type Size } from "../maps/plan.ts";

const MOST_PIXELS = 100_000_000;
const HANDOUT_SIDE = 2400;

// Only the formats that are offered are ever decoded.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["Png", "Jpeg", "Webp", "Nsgif"].map((format) => `VipsForeignLoad${format}Buffer`) });

export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly data: Uint8Array;
}

export interface Upload extends Partial<Omit<MapReading, "picture">> {
  readonly picture?: Size & { readonly tiles: readonly Tile[] };
}

const unreadable = () =>
  refuse("no-picture", "That is not a whole PNG, JPEG, WebP or GIF picture, nor a map that Realms reads.");

async function opened(bytes: Uint8Array) {
  if (bytes.length === 0) unreadable();
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(unreadable);
  if (width * height > MOST_PIXELS) refuse("too-large", "A picture takes at most 100 megapixels.");
  return sharp(bytes, { limitInputPixels: MOST_PIXELS, autoOrient: true, failOn: "error" })
    .flatten({ background: "#fff" })
    .toColourspace("srgb");
}

/** Without loss and without scaling, so that no pixel holds anything of its neighbours. */
async function tiled(bytes: Uint8Array): Promise<Upload["picture"]> {
  const { data, info } = await (await opened(bytes)).raw().toBuffer({ resolveWithObject: true }).catch(unreadable);
  const { width, height, channels } = info;
  const tiles: Tile[] = [];
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const region = { left, top, width: Math.min(TILE, width - left), height: Math.min(TILE, height - top) };
      const tile = sharp(data, { raw: { width, height, channels }, limitInputPixels: false }).extract(region);
      tiles.push({
        column: left / TILE,
        row: top / TILE,
        data: await tile.png({ compressionLevel: 2, adaptiveFiltering: true }).toBuffer(),
      });
    }
  }
  return { width, height, tiles };
}

async function map(bytes: Uint8Array): Promise<Upload> {
  const decoder = new TextDecoder();
  if (!looksLikeMap(decoder.decode(bytes.subarray(0, 200)))) return { picture: await tiled(bytes) };
  const { picture, ...reading } = readMap(decoder.decode(bytes));
  return { ...reading, picture: picture === undefined ? undefined : await tiled(Buffer.from(picture, "base64")) };
}

/** One piece, of a size to show, and with none of the file's own metadata. */
async function handout(bytes: Uint8Array): Promise<Upload> {
  const shrunk = (await opened(bytes)).resize(HANDOUT_SIDE, HANDOUT_SIDE, { fit: "inside", withoutEnlargement: true });
  const { data, info } = await shrunk.webp({ quality: 85 }).toBuffer({ resolveWithObject: true }).catch(unreadable);
  return { picture: { width: info.width, height: info.height, tiles: [{ column: 0, row: 0, data }] } };
}

/** An error loses its class on the way out of a thread, so a refusal goes as a value. */
export default async function read({
  bytes,
  as,
}: {
  bytes: Uint8Array;
  as: "map" | "handout";
}): Promise<Upload | Refusal> {
  try {
    return await { map, handout }[as](bytes);
  } catch (error) {
    if (error instanceof Refused) return refusal(error.code, error.message);
    throw error;
  }
}
