import { memo, useMemo } from "react";
import { Fog } from "../../../kit/maps/fog.ts";
import type { Segment } from "../../../kit/maps/plan.ts";
import type { MapView } from "../../../kit/maps/view.ts";
import type { BoardView } from "../parts.ts";
import { areaOf, boxOf, linesOf } from "../shapes.ts";
import { Fixtures } from "./fixtures.tsx";
import styles from "./ink.module.css";
import { Pools } from "./pools.tsx";
import { type Sheet, sheetsOf } from "./sheets.ts";
import { Stamped } from "./stamped.tsx";

const Hatching = ({ sheet }: { sheet: Sheet }) =>
  Array.from(sheet.hatching, ([piece, d]) => <path key={piece} className={styles.hatching} d={d} />);

const Waters = ({ sheet }: { sheet: Sheet }) => (
  <>
    <path className={styles.water} data-shallow d={sheet.shallows} />
    <path className={styles.water} d={sheet.water} />
    <path className={styles.area} fill="url(#map-ripples)" d={sheet.water} />
  </>
);

const Furnished = memo(function Furnished({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <Waters sheet={sheet} />
      <path className={styles.grid} fill="url(#map-grid)" d={sheet.floor} />
      {sheet.stamps.map((stamp, index) => (
        <Stamped key={index} stamp={stamp} />
      ))}
      <path className={styles.walls} d={sheet.walls} />
      <Fixtures {...sheet} />
    </>
  );
});

const Patterns = () => (
  <defs className={styles.patterns}>
    <pattern id="map-grid" width={1} height={1} patternUnits="userSpaceOnUse">
      <path d="M0 0H1V1H0z" />
    </pattern>
    <pattern id="map-ripples" width={2} height={1.2} patternUnits="userSpaceOnUse">
      <path d="M.1 .3q.15-.1.3 0t.3 0M1.100 .9q.15-.1.3 0t.3 0" />
    </pattern>
  </defs>
);

/** A picture has its own floor and walls, and is only veiled. */
function Veil({ board, fog }: { board: BoardView; fog: MapView["fog"] }) {
  const { width, height } = board;
  const [known, inSight] = [fog?.known, fog?.inSight];
  const areas = useMemo(
    () => [inSight, known].map((text) => areaOf(new Fog({ width, height }, text ?? ""))),
    [width, height, known, inSight],
  );
  const grid = linesOf([
    ...Array.from({ length: width + 1 }, (_, x): Segment => [x, 0, x, height]),
    ...Array.from({ length: height + 1 }, (_, y): Segment => [0, y, width, y]),
  ]);
  const whole = boxOf({ x: -1, y: -1, width: width + 2, height: height + 2 });
  return (
    <>
      <path className={styles.pictureGrid} d={grid} />
      {fog &&
        areas.map((area, index) => (
          <path key={index} className={styles.veil} data-unknown={index > 0} d={whole + area} />
        ))}
    </>
  );
}

/** What lies still, in squares. For the Storyteller, all that the players have yet to see is in violet. */
export function Ink({ map, board, allSeeing }: { map: MapView; board: BoardView; allSeeing: boolean }) {
  const { layout, doors, fog, light = "bright" } = map;
  const known = allSeeing ? fog?.known : undefined;
  const { seen, unseen, floor } = useMemo(
    () => sheetsOf(board, layout, doors ?? [], known),
    [board, layout, doors, known],
  );
  const inSight = useMemo(
    () => (board.picture ? "" : areaOf(new Fog(board, fog?.inSight ?? "").keep(floor))),
    [board, fog?.inSight, floor],
  );
  return (
    <g className={styles.ink} data-light={light} data-traced={board.picture !== undefined}>
      <Patterns />
      {board.picture && <Veil board={board} fog={fog} />}
      {unseen && (
        <g data-unknown>
          <Hatching sheet={unseen} />
        </g>
      )}
      <Hatching sheet={seen} />
      {unseen && (
        <g data-unknown>
          <path className={styles.floor} d={unseen.floor} />
          <Furnished sheet={{ ...unseen, stamps: [] }} />
        </g>
      )}
      <path className={styles.floor} d={seen.floor} />
      <path className={styles.floor} data-in-sight d={inSight} />
      {!board.picture && (
        <>
          <clipPath id="map-lit">
            <path clipRule="evenodd" d={inSight} />
          </clipPath>
          <g clipPath="url(#map-lit)">
            <Pools map={map} />
          </g>
        </>
      )}
      <Furnished sheet={seen} />
      <g data-unknown>
        {unseen?.stamps.map((stamp, index) => (
          <Stamped key={index} stamp={stamp} />
        ))}
      </g>
    </g>
  );
}
