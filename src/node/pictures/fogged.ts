import type { Fog } from "../../kit/maps/fog.ts";
import { BLUR, type Picture, TILE } from "../../kit/maps/plan.ts";

export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly data: Buffer;
}

/** In a lossy WebP, each pixel holds a little of those around it. */
const isBlurred = (data: Buffer) => data.toString("latin1", 8, 16) === "WEBPVP8 ";

/** Clears each pixel that is within `margin` of ground that is not known. The map's own edge needs no margin. */
function clear(
  pixels: Buffer,
  width: number,
  { column, row }: Tile,
  picture: Picture,
  known: Fog,
  margin: number,
): void {
  const cellsAround = (pixel: number, offset: number, count: number) => {
    const cellAt = (at: number) => Math.floor(((at + 0.5 - offset) / picture.pixelsPerSquare) * known.fine);
    if (cellAt(pixel) < 0 || cellAt(pixel) >= count) return undefined;
    return { first: Math.max(0, cellAt(pixel - margin)), last: Math.min(count - 1, cellAt(pixel + margin)) };
  };
  const columns = Array.from({ length: width }, (_, x) =>
    cellsAround(column * TILE + x, picture.offset.x, known.across),
  );
  type Span = ReturnType<typeof cellsAround>;
  function allKnown(across: Span, down: Span): boolean {
    if (!across || !down) return false;
    for (let y = down.first; y <= down.last; y++)
      for (let x = across.first; x <= across.last; x++) if (known.cells[y * known.across + x] !== 1) return false;
    return true;
  }
  for (let y = 0; y < pixels.length / 4 / width; y++) {
    const down = cellsAround(row * TILE + y, picture.offset.y, known.down);
    for (let x = 0; x < width; x++) if (!allKnown(columns[x], down)) pixels.writeUInt32LE(0, 4 * (y * width + x));
  }
}

/** A tile as WebP, `shrink` times smaller. Whatever is not `known` is cleared first, before any scaling or encoding. */
export async function tileFor(tile: Tile, picture: Picture, known: Fog | undefined, shrink: number): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const { data, info } = await sharp(tile.data).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  // On the coarsest pictures, the whole margin would hide a corridor.
  const margin = isBlurred(tile.data) ? Math.min(BLUR, Math.floor(picture.pixelsPerSquare / 4)) : 0;
  if (known) clear(data, width, tile, picture, known, margin);
  const size = [width, height].map((side) => Math.ceil(side / shrink));
  return sharp(data, { raw: { width, height, channels: 4 } })
    .resize(size[0], size[1], { fit: "fill" })
    .webp({ quality: 85, effort: 1 })
    .toBuffer();
}
