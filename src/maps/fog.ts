import { deflateSync, inflateSync } from "fflate";
import type { Point, Size } from "./plan.ts";

const MOST_CELLS = 512 * 512;
const FINEST = 8;

/** Which parts of a map are known, in cells that are `fine` to a square's side. A larger map has coarser cells. */
export class Fog {
  readonly fine: number;
  readonly across: number;
  readonly down: number;
  /** 1 where it has lifted, row by row. */
  readonly cells: Uint8Array;

  /** Each of `texts` is a fog as `toString` gave it, and all that any of them knows is known. */
  constructor({ width, height }: Size, ...texts: readonly string[]) {
    this.fine = Math.max(1, Math.min(FINEST, Math.floor(Math.sqrt(MOST_CELLS / (width * height)))));
    this.across = width * this.fine;
    this.down = height * this.fine;
    this.cells = new Uint8Array(this.across * this.down);
    for (const text of new Set(texts)) if (text !== "") this.read(text);
  }

  private read(text: string): void {
    const { cells } = this;
    const bytes = inflateSync(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
    bytes.forEach((byte, index) => {
      for (let bit = 0; byte >> bit !== 0; bit++) if ((byte >> bit) & 1) cells[8 * index + bit] = 1;
    });
  }

  /** A bit a cell, deflated, in base 64. Fog that has lifted nowhere is the empty text. */
  toString(): string {
    const { cells } = this;
    const [first, last] = [cells.indexOf(1), cells.lastIndexOf(1)];
    if (first < 0) return "";
    const bytes = new Uint8Array((last >> 3) + 1);
    for (let cell = first; cell <= last; cell++)
      if (cells[cell] === 1) bytes[cell >> 3] = (bytes[cell >> 3] ?? 0) | (1 << (cell & 7));
    return btoa(String.fromCharCode(...deflateSync(bytes, { level: 2 })));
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
