import type { Frame } from "../../../documents/styled/opened.ts";
import { sumBy } from "../../../kit/arithmetic.ts";
import { areaOf, around, heightOf, holds, shared, widthOf } from "./frames.ts";
import { isLong, type Piece } from "./pieces.ts";
import type { Shape } from "./shapes.ts";

// What a page's shapes amount to: pictures, and boxes round text.

const SMALLEST_PICTURE = 36;
const SIMPLE = 120;
/** Marks that share a square of this many points belong to one drawing. */
const SQUARE = 8;

/** Groups the shapes that touch. */
function clustersOf(shapes: readonly Shape[], page: Frame): Shape[][] {
  const side = Math.max(SQUARE, widthOf(page) / 150, heightOf(page) / 150);
  const owners = new Map<number, number>();
  const parents = shapes.map((_, at) => at);
  function rootOf(at: number): number {
    while (parents[at] !== at) at = parents[at] = parents[parents[at] ?? at] ?? at;
    return at;
  }
  shapes.forEach(({ left, top, right, bottom }, at) => {
    for (let x = Math.floor(left / side); x <= right / side; x++)
      for (let y = Math.floor(top / side); y <= bottom / side; y++) {
        parents[rootOf(owners.get(1000 * x + y) ?? at)] = at;
        owners.set(1000 * x + y, at);
      }
  });
  const clusters = new Map<number, Shape[]>();
  shapes.forEach((shape, at) =>
    clusters
      .set(rootOf(at), clusters.get(rootOf(at)) ?? [])
      .get(rootOf(at))
      ?.push(shape),
  );
  return [...clusters.values()];
}

/** Images and drawings, but neither a table's rules nor what lies behind prose. */
export function picturesAmong(shapes: readonly Shape[], pieces: readonly Piece[], page: Frame): Frame[] {
  const prose = pieces.filter(isLong);
  const isBackdrop = (frame: Frame) =>
    areaOf(frame) > 2000 && prose.filter((piece) => holds(frame, piece)).length >= (heightOf(frame) < 100 ? 1 : 4);
  function isPicture(cluster: readonly Shape[]): boolean {
    const frame = around(cluster);
    if (Math.min(widthOf(frame), heightOf(frame)) < SMALLEST_PICTURE) return false;
    const inked = sumBy(pieces, (piece) => areaOf(shared(piece, frame))) / areaOf(frame);
    const isArt =
      cluster.some(({ isImage, detail }) => isImage ?? detail > SIMPLE) ||
      cluster.filter(({ detail }) => detail > 19).length >= 12;
    return isArt ? inked < 0.15 : cluster.length >= 6 && inked < 0.035;
  }
  // An image that touches a table or a border is still a picture.
  return clustersOf(
    shapes.filter((shape) => !isBackdrop(shape)),
    page,
  )
    .flatMap((cluster) =>
      isPicture(cluster)
        ? [cluster]
        : clustersOf(
            cluster.filter(({ isImage }) => isImage),
            page,
          ).filter(isPicture),
    )
    .map(around);
}

/** Shaded or outlined areas, whether each is one shape or separate rules. */
export function boxesAmong(shapes: readonly Shape[], pictures: readonly Frame[], page: Frame): Frame[] {
  const plain = shapes.filter(
    (shape) =>
      heightOf(shape) > 6 &&
      heightOf(shape) < 0.75 * heightOf(page) &&
      !pictures.some((picture) => holds(picture, shape)),
  );
  const uprights = plain
    .filter((shape) => widthOf(shape) < 6 && heightOf(shape) < 0.5 * heightOf(page))
    .slice(0, 500)
    .sort((a, b) => a.left - b.left);
  const paired = new Set<Frame>();
  const ruled = uprights.flatMap((rule) => {
    if (paired.has(rule)) return [];
    const other = uprights.find(
      ({ left, top, bottom }) =>
        left > rule.left + 60 && Math.abs(top - rule.top) < 3 && Math.abs(bottom - rule.bottom) < 3,
    );
    if (other) paired.add(other);
    // A thick bar alone marks a quotation, and a thin one parts columns.
    return other ? [around([rule, other])] : widthOf(rule) >= 1.5 ? [{ ...rule, right: rule.left + 30 }] : [];
  });
  return [...plain.filter((shape) => widthOf(shape) > 60), ...ruled];
}

export const isBoxed = (line: Frame, boxes: readonly Frame[]): boolean =>
  boxes.some((box) => holds(box, widthOf(box) <= 60 ? { ...line, right: line.left } : line));
