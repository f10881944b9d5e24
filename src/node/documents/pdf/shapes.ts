import type { getResolvedPDFJS } from "unpdf";
import type { Frame } from "../../../documents/styled/opened.ts";
import { heightOf, shared, widthOf } from "./frames.ts";
import { type Matrix, placed, times } from "./matrix.ts";
import type { PdfPage } from "./pieces.ts";

type Operators = Awaited<ReturnType<typeof getResolvedPDFJS>>["OPS"];

/** Something that is drawn, and is not text. */
export interface Shape extends Frame {
  readonly isImage?: boolean;
  /** The numbers in its path. A rectangle has 13, and one with round corners under 60. */
  readonly detail: number;
}

const WHITE = /^#(?:f[c-f]){3}$/;

/** Follows a page's drawing, and keeps only where each mark lands. */
export function shapesOf(
  { fnArray, argsArray }: Awaited<ReturnType<PdfPage["getOperatorList"]>>,
  OPS: Operators,
  view: Matrix,
  page: Frame,
): Shape[] {
  const fills = new Set<unknown>([OPS.fill, OPS.eoFill]);
  const images = new Set([OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject]);
  const settings = new Set(
    Object.entries(OPS).flatMap(([name, code]) => (/^set|^dependency|MarkedContent/.test(name) ? [code] : [])),
  );
  const shapes: Shape[] = [];
  let state = { matrix: view, clip: page, white: false };
  const saved: (typeof state)[] = [];
  let [clipping, justMoved] = [false, false];
  function add(frame: Frame, more: Omit<Shape, keyof Frame>) {
    const seen = shared(frame, state.clip);
    if (widthOf(seen) >= 0 && heightOf(seen) >= 0) shapes.push({ ...seen, ...more });
  }

  fnArray.forEach((operator, at) => {
    const given = argsArray[at] as unknown[];
    // Images are not decoded, and PDF.js then leaves only the move to their place.
    if (images.has(operator) || (justMoved && (operator === OPS.restore || operator === OPS.paintFormXObjectEnd)))
      add(placed(state.matrix, [0, 0, 1, 1]), { isImage: true, detail: 0 });
    if (!settings.has(operator)) justMoved = operator === OPS.transform;

    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(state);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    else if (operator === OPS.transform) state = { ...state, matrix: times(state.matrix, given as Matrix) };
    else if (operator === OPS.paintFormXObjectBegin && given[0])
      state = { ...state, matrix: times(state.matrix, given[0] as Matrix) };
    else if (operator === OPS.setFillRGBColor || operator === OPS.setFillColorN)
      state = { ...state, white: WHITE.test(String(given[0])) };
    else if (operator === OPS.clip || operator === OPS.eoClip) clipping = true;
    else if (operator === OPS.shadingFill) add(state.clip, { detail: 0 });
    else if (operator === OPS.constructPath) {
      const [paint, [path], corners] = given as [number, [Float32Array | null], Float32Array | null];
      const frame = corners && placed(state.matrix, corners);
      if (frame && paint !== OPS.endPath && !(state.white && fills.has(paint)))
        add(frame, { detail: path?.length ?? 0 });
      if (frame && clipping) state = { ...state, clip: shared(state.clip, frame) };
      clipping = false;
    }
  });
  return shapes;
}
