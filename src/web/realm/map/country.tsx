import { memo } from "react";
import { type Hex, neighboursOf, terrains } from "../../../kit/realm/hexes.ts";
import type { SpotView } from "../../../kit/realm/view.ts";
import type { Land } from "../use-realm.ts";
import styles from "./country.module.css";
import { bridgesOf, type Course, riversOf, roadsOf } from "./courses.ts";
import { Drawn } from "./drawn.tsx";
import { borderOf, middleOf, nudged, shapeOf, SIDE, traced } from "./geometry.ts";
import { letteringOf, placeNames } from "./lettering.ts";
import { scatterOf } from "./scatter.ts";
import { growths, landmarks } from "./symbols.ts";

/** A river is drawn in reaches of so many points, each wider than the last. */
const REACH = 8;

function Waters({ rivers, lakes }: { rivers: readonly Course[]; lakes: readonly Hex[] }) {
  const pointIn = (hex: Hex) => nudged(middleOf(hex), `lake${hex}`, 5);
  const pools = lakes.flatMap((hex) => [
    traced([pointIn(hex), nudged(middleOf(hex), `cove${hex}`, 12)]),
    ...neighboursOf(hex).flatMap((next) => (lakes.includes(next) ? traced([pointIn(hex), pointIn(next)]) : [])),
  ]);
  const reaches = rivers.flatMap((course) =>
    Array.from({ length: Math.ceil(course.length / REACH) }, (_, at) => ({
      d: traced(course.slice(at * REACH, (at + 1) * REACH + 1)),
      width: Math.min(9, 2.5 + 0.4 * at),
    })),
  );
  return [styles.bank, styles.water].map((className, inner) => (
    <g key={className} className={className}>
      {[...reaches, { d: pools.join(""), width: 58 }].map(({ d, width }, at) => (
        <path key={at} d={d} strokeWidth={inner ? width : width + 2.2} />
      ))}
    </g>
  ));
}

function Place({ spot: { hex, icon, known, secrets, deserted } }: { spot: SpotView }) {
  const { x, y } = middleOf(hex);
  return (
    <g transform={`translate(${x} ${y})`} opacity={deserted ? 0.55 : 1}>
      {known === "heard" && !secrets ? (
        <g className={styles.hearsay}>
          <circle r={16} />
          <text y={8}>?</text>
        </g>
      ) : (
        <Drawn parts={landmarks[icon]} />
      )}
    </g>
  );
}

interface Props {
  readonly land: Land;
  readonly spots: readonly SpotView[];
  /** Names keep clear of its token. */
  readonly party: Hex;
}

/** All on the map that stays put. It is drawn again only when the party moves or learns something. */
export const Country = memo(function Country({ land, spots, party }: Props) {
  const hexesWith = (test: (ground: Land["hexes"][string]) => boolean | undefined) =>
    Object.entries(land.hexes).flatMap(([hex, ground]) => (test(ground) ? [hex] : []));
  const [all, unknown] = [Object.keys(land.hexes), hexesWith((each) => each.unknown)];
  const [rivers, roads] = [riversOf(land), roadsOf(land, new Set(spots.map(({ hex }) => hex)))];
  const places = placeNames(spots);
  const here = middleOf(party);
  const token = spots.some(({ hex }) => hex === party) ? { x: here.x + 26, y: here.y - 50 } : here;
  const names = letteringOf(land, rivers, places, token);
  const [border, paving] = [borderOf(all), roads.map(traced).join("")];
  return (
    <g className={styles.country}>
      <defs>
        <clipPath id="realm-known">
          <path d={shapeOf(all, SIDE + 0.3)} />
        </clipPath>
        <filter id="realm-wash">
          <feGaussianBlur stdDeviation={7} />
        </filter>
        {Object.entries(growths).map(([kind, parts]) => (
          <g key={kind} id={`realm-${kind}`}>
            <Drawn parts={parts} />
          </g>
        ))}
      </defs>
      <path d={border} className={styles.glow} filter="url(#realm-wash)" />
      <g clipPath="url(#realm-known)">
        <path d={shapeOf(all, SIDE + 1)} fill="var(--map-fields)" />
        <g filter="url(#realm-wash)">
          {terrains.map((kind) => (
            <path
              key={kind}
              d={shapeOf(
                hexesWith(({ terrain }) => terrain === kind),
                SIDE + 3,
              )}
              fill={`var(--map-${kind})`}
            />
          ))}
          <path d={shapeOf(hexesWith((each) => each.blighted))} className={styles.blight} />
        </g>
        <path d={shapeOf(all)} className={styles.hexes} />
        <Waters rivers={rivers} lakes={hexesWith(({ terrain }) => terrain === "lake")} />
        <path d={paving} className={styles.verge} />
        <path d={paving} className={styles.road} />
        {bridgesOf(roads, rivers).map(({ x, y, degrees }, at) => (
          <g key={at} transform={`translate(${x} ${y}) rotate(${degrees})`}>
            <path d="M-8-3.5H8v7H-8Z" fill="var(--map-wall)" />
            <path d="M-10-6l2 2.5H8l2-2.5M-10 6l2-2.5H8l2 2.5" stroke="var(--map-ink)" strokeWidth={1.3} />
          </g>
        ))}
      </g>
      <path d={border} className={styles.border} />
      {scatterOf(
        land,
        [...rivers, ...roads],
        [...places, ...names],
        spots.map(({ hex }) => middleOf(hex)),
      ).map(({ x, y, kind, scale }, at) => (
        <use key={at} href={`#realm-${kind}`} transform={`translate(${x} ${y}) scale(${scale})`} />
      ))}
      <path d={shapeOf(unknown)} className={styles.unknown} />
      {unknown.length > 0 && <path d={borderOf(hexesWith((each) => !each.unknown))} className={styles.frontier} />}
      {spots.map((spot) => (
        <Place key={spot.id} spot={spot} />
      ))}
      {names.map(({ name, is, x, y, degrees = 0 }) => (
        <text
          key={name}
          className={styles.name}
          data-is={is}
          y={is === "river" ? -12 : 0}
          transform={`translate(${x} ${y}) rotate(${degrees})`}
        >
          {name}
        </text>
      ))}
      {places.map(({ x, y, spot: { id, name, known, denizen, cleared } }) => (
        <text
          key={id}
          className={styles.name}
          data-known={known}
          data-feared={denizen !== undefined && !cleared}
          x={x}
          y={y}
        >
          {name}
        </text>
      ))}
    </g>
  );
});
