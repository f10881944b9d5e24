import type { Frame, PictureSource } from "../../../documents/styled/opened.ts";
import type { Paragraph } from "../../../kit/styled-text.ts";
import { usualSize } from "../sizes.ts";
import { isBoxed } from "./artwork.ts";
import { linesOf } from "./lines.ts";
import { isKey, labelsOn, runningHeads } from "./noise.ts";
import { inReadingOrder } from "./order.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { joined, type Piece } from "./pieces.ts";

export interface Page {
  readonly frame: Frame;
  readonly pieces: readonly Piece[];
  readonly pictures: readonly Frame[];
  readonly boxes: readonly Frame[];
}

/** A picture that is in the same place on this many pages is an ornament, unless it has keys. */
const ORNAMENT = 4;

const rounded = ({ left, top, right, bottom }: Frame): Frame => ({
  left: Math.floor(left),
  top: Math.floor(top),
  right: Math.ceil(right),
  bottom: Math.ceil(bottom),
});

/** Makes one stream of all the pages. A page's noise follows the last paragraph that starts on it. */
export function layOut(pages: readonly Page[]): { paragraphs: Paragraph[]; pictures: PictureSource[] } {
  const body = usualSize(pages.flatMap(({ pieces }) => pieces));
  const heads = runningHeads(
    pages.map(({ frame, pieces }) => ({ frame, pieces: pieces.filter(({ slanting }) => !slanting) })),
    body,
  );
  const sorted = pages.map(({ pieces, pictures, boxes }, at) => {
    const page = at + 1;
    const labels = pictures.map((picture) => labelsOn(picture, pieces, body).filter((piece) => !heads.has(piece)));
    const noise = [
      pieces.filter((piece) => heads.has(piece) || piece.slanting),
      ...labels.map((each) => each.filter(({ slanting }) => !slanting)),
    ];
    const skipped = new Set(noise.flat());
    const lines = inReadingOrder(linesOf(pieces.filter((piece) => !skipped.has(piece))));
    return {
      lines: lines.map((line) => ({ ...line, page, pictures, boxed: isBoxed(line, boxes) })),
      noise: noise.map((each): Paragraph => ({ kind: "noise", page, runs: [{ text: joined(each, () => " ").text }] })),
      pictures: pictures.map((frame, index) => ({
        page,
        frame: rounded(frame),
        keys: labels[index]?.filter(isKey).length ?? 0,
      })),
    };
  });
  const pictures = sorted.flatMap((page) => page.pictures);
  const places = pictures.map(({ frame }) => Object.values(frame).join());
  const isOrnament = (at: number) => places.filter((place) => place === places[at]).length >= ORNAMENT;
  return {
    paragraphs: [
      ...paragraphsOf(
        sorted.flatMap(({ lines }) => lines),
        body,
      ),
      ...sorted.flatMap(({ noise }) => noise),
    ].sort((a, b) => (a.page ?? 0) - (b.page ?? 0)),
    pictures: pictures.filter(({ keys }, at) => keys > 1 || !isOrnament(at)),
  };
}
