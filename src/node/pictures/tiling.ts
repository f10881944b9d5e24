import { join } from "node:path";
import sharp, { type WebpOptions } from "sharp";
import { type Size, TILE } from "../../kit/maps/plan.ts";
import type { Decoded } from "./decode.ts";

/** A tile that waits in a file to be stored. */
export interface CutTile {
  readonly column: number;
  readonly row: number;
  readonly file: string;
  readonly bytes: number;
}

export interface CutPicture extends Size {
  readonly tiles: readonly CutTile[];
}

type Place = Pick<CutTile, "column" | "row">;

const LOSSLESS: WebpOptions = { lossless: true, effort: 1, quality: 40 };
const LOSSY = [90, 82, 70, 55, 40].map((quality): WebpOptions => ({ quality, effort: 2 }));

const SAMPLES = 16;
/** Its multiples spread evenly, and fall in with no number of columns. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** How much more than its file a picture may take: a share of that, and some bytes. */
const ALLOWANCE = { share: 1.2, bytes: 100_000 };

function encoder({ pixels, width, height }: Decoded, { column, row }: Place, options: WebpOptions) {
  const [left, top] = [column * TILE, row * TILE];
  return sharp(pixels, { raw: { width, height, channels: 3 }, limitInputPixels: false })
    .extract({ left, top, width: Math.min(TILE, width - left), height: Math.min(TILE, height - top) })
    .webp(options);
}

/** The best that fits, judged by some of its tiles. A shrunk picture is kept with loss, which marks it as blurred. */
async function encodingFor(picture: Decoded, places: readonly Place[], fileBytes: number): Promise<WebpOptions> {
  const spread = Array.from({ length: SAMPLES }, (_, index) =>
    Math.floor(((index * GOLDEN_RATIO) % 1) * places.length),
  );
  const samples = places.filter((_, index) => places.length <= SAMPLES || spread.includes(index));
  let smallest = { options: LOSSLESS, bytes: Infinity };
  for (const options of picture.shrunk ? LOSSY : [LOSSLESS, ...LOSSY]) {
    let bytes = 0;
    for (const place of samples)
      bytes += ((await encoder(picture, place, options).toBuffer()).length * places.length) / samples.length;
    if (bytes <= ALLOWANCE.share * fileBytes + ALLOWANCE.bytes) return options;
    if (bytes < smallest.bytes) smallest = { options, bytes };
  }
  return smallest.options;
}

/** Cuts a picture into files in `folder`, which together take about the `fileBytes` that it came in, or less. */
export async function tiled(picture: Decoded, fileBytes: number, folder: string): Promise<CutPicture> {
  const { width, height } = picture;
  const along = (side: number) => Array.from({ length: Math.ceil(side / TILE) }, (_, index) => index);
  const places = along(height).flatMap((row) => along(width).map((column) => ({ column, row })));
  const options = await encodingFor(picture, places, fileBytes);
  const tiles = [];
  for (const place of places) {
    const file = join(folder, `${place.column}-${place.row}.webp`);
    tiles.push({ ...place, file, bytes: (await encoder(picture, place, options).toFile(file)).size });
  }
  return { width, height, tiles };
}
