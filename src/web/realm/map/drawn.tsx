import type { Part } from "./symbols.ts";

const colour = (name: string) => `var(--map-${name})`;

/** One of the map's symbols. Its colours follow the theme and the season. */
export const Drawn = ({ parts }: { parts: readonly Part[] }) =>
  parts.map(({ strokes, transform }, at) => (
    <g key={at} transform={transform} strokeLinejoin="round" strokeLinecap="round">
      {strokes.map(([d, fill, width = 1.05, pen = "ink"]) => (
        <path key={d} d={d} fill={fill ? colour(fill) : "none"} stroke={colour(pen)} strokeWidth={width} />
      ))}
    </g>
  ));
