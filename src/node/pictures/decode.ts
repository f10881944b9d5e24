import sharp from "sharp";
import type { Size } from "../../kit/maps/plan.ts";
import { refuse } from "../../kit/refusal.ts";
import { pixelsThatFit } from "./memory.ts";

const MOST_PIXELS = 300_000_000;
/** Some hundreds of whole rows are in memory at once. */
const LONGEST_SIDE = 40_000;
/** To fit in memory, a picture is shrunk no further than this. */
const FEWEST_PIXELS = 4096 ** 2;

// Only the formats that are offered are ever decoded.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({
  operation: ["Png", "Jpeg", "Webp", "Nsgif"].flatMap((format) =>
    ["File", "Buffer"].map((source) => `VipsForeignLoad${format}${source}`),
  ),
});
// The cache would keep a picture in memory, and its file open.
sharp.cache(false);

const unreadable = () =>
  refuse("no-picture", "That is not a whole PNG, JPEG, WebP or GIF picture, nor a map that Realms reads.");

export interface Decoded extends Size {
  /** Red, green and blue, row by row. */
  readonly pixels: Buffer;
  readonly shrunk: boolean;
}

/** Reads a picture the right way up, on white. `scaleFor` says how much to shrink one of its size. */
export async function decoded(file: string, scaleFor: (size: Size) => number): Promise<Decoded> {
  const metadata = await sharp(file, { limitInputPixels: false }).metadata().catch(unreadable);
  const { width, height } = metadata.autoOrient;
  if (width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE)
    refuse("too-large", "A picture takes at most 300 megapixels, and 40,000 pixels to a side.");
  const fitting = await pixelsThatFit(file, metadata);
  if (fitting < Math.min(FEWEST_PIXELS, width * height))
    refuse(
      "too-large",
      "A picture of that kind and size takes too much memory. Save it as a PNG that is not interlaced, or a JPEG that is not progressive.",
    );
  const scale = Math.min(1, scaleFor({ width, height }), Math.sqrt(fitting / (width * height)));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const { data, info } = await sharp(file, { limitInputPixels: MOST_PIXELS, autoOrient: true, failOn: "error" })
    .flatten({ background: "#fff" })
    .resize(scaled(width), scaled(height), { fit: "fill" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
  return { width: info.width, height: info.height, pixels: data, shrunk: scale < 1 };
}
