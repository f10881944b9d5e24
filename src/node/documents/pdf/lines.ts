import { commonest } from "../sizes.ts";
import { around, stacked, widthOf } from "./frames.ts";
import { isLong, joined, onOneLine, type Piece } from "./pieces.ts";

/** A line of prose, or a table's row: each of its cells is the lines that it wraps to. */
export interface Line extends Piece {
  readonly cells?: readonly (readonly Piece[])[];
}

const MOST_WRAPS = 8;

/** Where a second column starts, on a page that is drawn straight across both. */
function gutterOf(pieces: readonly Piece[]): number | undefined {
  const seconds = pieces.filter((piece, at) => {
    const [before, last] = [pieces[at - 2], pieces[at - 1]];
    return last && isLong(last) && isLong(piece) && onOneLine(last, piece) && !(before && onOneLine(before, last));
  });
  return seconds.length >= 6
    ? commonest(
        seconds,
        ({ left }) => Math.round(left),
        () => 1,
      )
    : undefined;
}

const wraps = (last: Piece, next: Piece) =>
  stacked(last, next) &&
  next.baseline > last.baseline &&
  next.baseline - last.baseline < 1.55 * last.size &&
  Math.abs(next.size - last.size) < 1;

/** Tables are drawn a cell at a time, so a step to the right at about the same height begins a cell. */
export function linesOf(pieces: readonly Piece[]): Line[] {
  const gutter = gutterOf(pieces);
  const measure =
    commonest(
      pieces.filter(isLong),
      (piece) => 20 * Math.round(widthOf(piece) / 20),
      () => 1,
    ) || Infinity;
  const rows: Piece[][][] = [];

  /** A first cell that wraps has been taken for lines of prose until now. */
  function gatherFirstCell(next: Piece): void {
    for (let count = 1; count < MOST_WRAPS; count++) {
      const [above, first] = [rows.at(-2), rows.at(-1)?.[0] ?? []];
      const [line, top] = [above?.[0]?.[0], first[0]];
      if (
        above?.length !== 1 ||
        !line ||
        !top ||
        !wraps(line, top) ||
        line.right > next.left ||
        line.baseline < next.baseline - 0.9 * next.size
      )
        return;
      rows.splice(-2, 2, [[line, ...first]]);
    }
  }

  for (const piece of pieces) {
    const row = rows.at(-1) ?? [];
    const cell = row.at(-1) ?? [];
    const last = cell.at(-1);
    if (!last) {
      rows.push([[piece]]);
      continue;
    }
    const [frame, whole] = [around(cell), around(row.flat())];
    const isNextColumn = gutter !== undefined && last.right < gutter && piece.left > gutter - 2;
    const isNear = piece.bottom > whole.top - (MOST_WRAPS / 2) * piece.size && piece.top < whole.bottom;
    // The foot of a short column is also just left of the head of the next.
    const isColumn = (cells: Piece[][]) =>
      cells.length === 1 &&
      cells
        .flat()
        .some(
          (line) =>
            stacked(line, last) && widthOf(line) > 0.8 * measure && line.bottom > piece.top && line.right < piece.left,
        );
    const endsColumn =
      row.length === 1 &&
      (rows.slice(-MOST_WRAPS).some(isColumn) || (piece.bottom < last.top && widthOf(last) > 13 * last.size));
    if (piece.left > frame.right && isNear && !isNextColumn && !endsColumn) {
      if (row.length === 1) gatherFirstCell(piece);
      rows.at(-1)?.push([piece]);
    } else if (
      row.length > 1 &&
      cell.length < MOST_WRAPS &&
      wraps(last, piece) &&
      piece.left > around(row.at(-2) ?? []).right
    )
      cell.push(piece);
    else rows.push([[piece]]);
  }

  return rows.map((cells) => {
    const all = cells.flat();
    const line = joined(all, () => " ");
    return cells.length === 1 ? line : { ...line, ...around(all), cells };
  });
}
