import type { Frame } from "../../../documents/styled/opened.ts";

export const widthOf = ({ left, right }: Frame): number => right - left;
export const heightOf = ({ top, bottom }: Frame): number => bottom - top;
export const areaOf = (frame: Frame): number => Math.max(0, widthOf(frame)) * Math.max(0, heightOf(frame));

export const around = (frames: readonly Frame[]): Frame =>
  frames.reduce(
    (a, b) => ({
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    }),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );

/** Inside out, if they share nothing. */
export const shared = (a: Frame, b: Frame): Frame => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const holds = (outer: Frame, inner: Frame, slack = 3): boolean =>
  inner.left >= outer.left - slack &&
  inner.right <= outer.right + slack &&
  inner.top >= outer.top - slack &&
  inner.bottom <= outer.bottom + slack;

/** One is over or under the other. */
export const stacked = (a: Frame, b: Frame): boolean => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1;

/** They are at the same height. */
export const abreast = (a: Frame, b: Frame): boolean => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
