import { stat } from "node:fs/promises";
import type { Metadata } from "sharp";
import { headOf } from "./head.ts";

/** In bytes. With the rest of the server, that stays under 1 GB. */
const BUDGET = 660_000_000;

/** What each pixel of the file takes. Only a plain PNG or JPEG, and a lossy WebP, are read a few rows at a time. */
async function bytesAPixel(file: string, metadata: Metadata): Promise<number> {
  const { format, isProgressive, channels, depth, chromaSubsampling, hasAlpha } = metadata;
  if (format === "jpeg" && isProgressive) return chromaSubsampling === "4:2:0" ? 3 : 2 * channels;
  if (format === "png" && isProgressive) return (channels + 1) * (depth === "ushort" ? 2 : 1);
  if (format !== "webp") return format === "gif" ? 6 : 0;
  const chunk = /VP8[ L]/.exec((await headOf(file, 65_536)).toString("latin1"))?.[0];
  return chunk === "VP8 " && !hasAlpha ? 0 : 4;
}

/** How many pixels a picture can be decoded to, in the memory that reading it leaves. */
export async function pixelsThatFit(file: string, metadata: Metadata): Promise<number> {
  const { format, width, height, orientation = 1 } = metadata;
  const reading = width * height * (await bytesAPixel(file, metadata));
  // Turning a picture copies it. WebP's decoder holds the file, and two more copies with transparency.
  const copies = orientation > 1 ? 6 : 3;
  const [held, aPixel] = format === "webp" ? [(await stat(file)).size, copies + 8] : [0, copies];
  return (BUDGET - reading - held) / aPixel;
}
