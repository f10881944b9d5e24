import { deflateSync, inflateSync } from "fflate";
import QuickLRU from "quick-lru";
import { clamp } from "../arithmetic.ts";
import type { Point, Room, Size } from "./plan.ts";

const MOST_CELLS = 512 * 512;
const FINEST = 8;

/** Four bits to the lowest bits of four bytes, and back. Each product is the sum of four shifts. */
const spread = (bits: number) => Math.imul(bits, 0x00204081) & 0x01010101;
const gathered = (word: number) => Math.imul(word, 0x01020408) >>> 24;

/** `Uint8Array.from` is many times slower over a string. */
function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** A move reads again what the last one wrote, and the rest of the party's fogs, which have not changed. */
const unpacked = new QuickLRU<string, Uint8Array>({ maxSize: 32 });

/** Which parts of a map are known, in cells that are `fine` to a square's side. A larger map has coarser cells. */
export class Fog {
  readonly fine: number;
  readonly across: number;
  readonly down: number;
  /** 1 where it has lifted, row by row. */
  readonly cells: Uint8Array;
  /** The same cells, padded to a multiple of eight. Every move reads and writes many fogs, so that goes four at a time. */
  private readonly words: DataView;

  /** Each of `texts` is a fog as `toString` gave it, and all that any of them knows is known. */
  constructor({ width, height }: Size, ...texts: readonly string[]) {
    this.fine = clamp(Math.floor(Math.sqrt(MOST_CELLS / (width * height))), 1, FINEST);
    this.across = width * this.fine;
    this.down = height * this.fine;
    const count = this.across * this.down;
    this.words = new DataView(new ArrayBuffer(8 * Math.ceil(count / 8)));
    this.cells = new Uint8Array(this.words.buffer, 0, count);
    for (const text of new Set(texts)) if (text !== "") this.read(text);
  }

  private read(text: string): void {
    const { words } = this;
    const bytes = unpacked.get(text) ?? inflateSync(bytesOf(atob(text)));
    unpacked.set(text, bytes);
    const end = Math.min(bytes.length, words.byteLength / 8);
    for (let index = 0; index < end; index++) {
      const byte = bytes[index] ?? 0;
      if (byte === 0) continue;
      words.setInt32(8 * index, words.getInt32(8 * index, true) | spread(byte & 15), true);
      words.setInt32(8 * index + 4, words.getInt32(8 * index + 4, true) | spread(byte >> 4), true);
    }
  }

  /** A bit a cell, deflated, in base 64. Fog that has lifted nowhere is the empty text. */
  toString(): string {
    const { words } = this;
    const bytes = new Uint8Array(words.byteLength / 8);
    let length = 0;
    for (let index = 0; index < bytes.length; index++) {
      const low = words.getInt32(8 * index, true);
      const high = words.getInt32(8 * index + 4, true);
      if ((low | high) === 0) continue;
      bytes[index] = gathered(low) | (gathered(high) << 4);
      length = index + 1;
    }
    if (length === 0) return "";
    // A spread would go through an iterator, a byte at a time.
    const text = btoa(
      Reflect.apply(String.fromCharCode, null, deflateSync(bytes.subarray(0, length), { level: 1 })) as string,
    );
    unpacked.set(text, bytes);
    return text;
  }

  /** The number of the cell at a point, or −1 off the map. */
  cellAt(x: number, y: number): number {
    const column = Math.floor(x * this.fine);
    const row = Math.floor(y * this.fine);
    return column >= 0 && row >= 0 && column < this.across && row < this.down ? row * this.across + column : -1;
  }

  knows({ x, y }: Point): boolean {
    return this.cells[this.cellAt(x, y)] === 1;
  }

  /** For a wall or a door, which lies between cells. */
  touches(x: number, y: number): boolean {
    const reach = 0.5 / this.fine;
    const known = (dx: number, dy: number) => this.cells[this.cellAt(x + dx * reach, y + dy * reach)] === 1;
    return known(1, 0) || known(-1, 0) || known(0, 1) || known(0, -1);
  }

  /** Its rim does not count, since a wall's far side can be known by a hair. */
  knowsAnyOf({ x, y, width, height }: Room): boolean {
    const rim = this.fine > 2 ? 1 : 0;
    for (let row = y * this.fine + rim; row < (y + height) * this.fine - rim; row++) {
      const [from, to] = [x * this.fine + rim, Math.min(this.across, (x + width) * this.fine - rim)];
      if (this.cells.subarray(row * this.across + from, row * this.across + to).includes(1)) return true;
    }
    return false;
  }

  /** Sets every cell whose middle is in a box and passes a test. */
  paint(from: Point, to: Point, value: 0 | 1, within: (point: Point) => boolean = () => true): void {
    const { fine, across, down, cells } = this;
    const first = (at: number) => Math.max(0, Math.ceil(at * fine - 0.5));
    for (let row = first(from.y); row < Math.min(down, first(to.y)); row++) {
      for (let column = first(from.x); column < Math.min(across, first(to.x)); column++) {
        if (within({ x: (column + 0.5) / fine, y: (row + 0.5) / fine })) cells[row * across + column] = value;
      }
    }
  }

  /** Keeps only what another fog also knows or, with `0`, what it does not. */
  keep(other: Fog, where: 0 | 1 = 1): this {
    for (let cell = 0; cell < this.cells.length; cell++) if (other.cells[cell] !== where) this.cells[cell] = 0;
    return this;
  }
}
