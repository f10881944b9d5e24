import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { Refused, type Refusal } from "../kernel/refusal.ts";
import type { Fog } from "../maps/fog.ts";
import { TILE, type Picture } from "../maps/plan.ts";
import { packaged } from "./package.ts";
import type { Tile, Upload } from "./picture-worker.ts";

/** Reads uploads one at a time, on a thread of its own, so that no table waits for one. */
export class Uploads {
  private readonly pool = new Tinypool({
    filename: pathToFileURL(packaged("dist/node/picture-worker.js")).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10_000,
  });

  async read(bytes: Uint8Array, as: "map" | "handout"): Promise<Upload> {
    const result = (await this.pool.run({ bytes, as })) as Upload | Refusal;
    if ("code" in result) throw new Refused(result);
    return result;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

/** A tile as WebP, `shrink` times smaller. Whatever is not `known` is cleared first, before any scaling or encoding. */
export async function tileFor(tile: Tile, picture: Picture, known: Fog | undefined, shrink: number): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const { data, info } = await sharp(tile.data).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  if (known) {
    const squareAt = (pixel: number, offset: number) => (pixel + 0.5 - offset) / picture.pixelsPerSquare;
    for (let y = 0; y < height; y++) {
      const down = squareAt(tile.row * TILE + y, picture.offset.y);
      for (let x = 0; x < width; x++) {
        const cell = known.cellAt(squareAt(tile.column * TILE + x, picture.offset.x), down);
        if (known.cells[cell] !== 1) data.writeUInt32LE(0, 4 * (y * width + x));
      }
    }
  }
  const size = [width, height].map((side) => Math.ceil(side / shrink));
  return sharp(data, { raw: { width, height, channels: 4 } })
    .resize(size[0], size[1], { fit: "fill" })
    .webp({ quality: 85, effort: 1 })
    .toBuffer();
}
