import type { Frame } from "../../../documents/styled/opened.ts";
import { abreast, around, heightOf, stacked } from "./frames.ts";
import { cut } from "./pieces.ts";

/** Parts frames wherever a clear strip runs through them all. */
function strips<Each extends Frame>(frames: readonly Each[], from: "left" | "top", to: "right" | "bottom"): Each[][] {
  let reach = -Infinity;
  return cut(
    frames.toSorted((a, b) => a[from] - b[from]),
    (last, next) => next[from] < (reach = Math.max(reach, last[to])),
  );
}

/** Strips that are never side by side are one column, as where it steps round a picture. */
const columnsOf = <Each extends Frame>(frames: readonly Each[]) =>
  cut(strips(frames, "left", "right"), (last, next) => !abreast(around(last), around(next))).map((column) =>
    column.flat(),
  );

/** A title that is too short to cross the gutter, where the columns stop above it and start again below. */
function interrupts(bands: readonly (readonly Frame[])[], at: number): boolean {
  const [title, ...others] = bands[at] ?? [];
  if (!title || others.length > 0) return false;
  const resumes = (near: readonly (readonly Frame[])[]) =>
    near
      .flat()
      .some(
        (line) =>
          line.left > title.right &&
          heightOf(title) > 1.25 * heightOf(line) &&
          Math.abs(line.top - title.top) < 4 * heightOf(title),
      );
  return resumes(bands.slice(Math.max(0, at - 2), at)) && resumes(bands.slice(at + 1, at + 3));
}

/** Columns from the left. What crosses a gutter ends the columns above it. */
function byPlace<Each extends Frame>(lines: readonly Each[]): Each[] {
  const bands = strips(lines, "top", "bottom");
  const titles = new Set(bands.filter((_, at) => interrupts(bands, at)));
  const columns = columnsOf(lines);
  if (columns.length > 1 && titles.size === 0) return columns.flatMap(byPlace);
  const parts = cut(bands, (last, next, part) => {
    if (titles.has(last) || titles.has(next)) return false;
    const above = part.flat();
    const count = (frames: readonly Frame[]) => strips(frames, "left", "right").length;
    return count([...above, ...next]) > 1 || (count(above) === 1 && count(next) === 1 && isAsWide(above, next));
  }).map((part) => part.flat());
  return parts.length > 1
    ? parts.flatMap(byPlace)
    : bands.flatMap((band) => band.toSorted((a, b) => (abreast(a, b) ? a.left - b.left : a.top - b.top)));
}

/** A column may start higher than its neighbour, and is not to be taken for the end of wider text above. */
const isAsWide = (above: readonly Frame[], next: readonly Frame[]) => {
  const [a, b] = [around(above), around(next)];
  return Math.max(a.right - a.left, b.right - b.left) < 1.5 * Math.min(a.right - a.left, b.right - b.left);
};

const MOST_COMPARED = 600;

/** Most programs draw a page as it is read, however its columns wind. That is trusted unless it ever goes back. */
export function inReadingOrder<Each extends Frame>(lines: readonly Each[]): readonly Each[] {
  if (lines.length > MOST_COMPARED) return lines;
  const goesBack = lines.some((line, at) =>
    lines.some(
      (earlier, before) =>
        before < at &&
        (stacked(earlier, line) ? earlier.top >= line.bottom : earlier.left > line.left && abreast(earlier, line)),
    ),
  );
  return goesBack ? byPlace(lines) : lines;
}
