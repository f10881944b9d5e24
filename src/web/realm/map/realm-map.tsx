import { Maximize, Minus, Plus, ScrollText } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { clamp } from "../../../kit/arithmetic.ts";
import type { Point } from "../../../kit/maps/plan.ts";
import type { Hex } from "../../../kit/realm/hexes.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { Face } from "../../../kit/ui/table/face.tsx";
import { ARROWS, onMap, onScreen, ZOOM_STEP } from "../../map/camera.ts";
import { useGestures } from "../../map/use-gestures.ts";
import { useDesk } from "../../table/use-desk.ts";
import { journeyTo } from "../journey.ts";
import { useRealm } from "../use-realm.ts";
import { Country } from "./country.tsx";
import { Cartouche, Compass, Paper } from "./furniture.tsx";
import { hexBeside, hexUnder, middleOf, shapeOf, SIDE } from "./geometry.ts";
import styles from "./realm-map.module.css";
import { Route } from "./route.tsx";
import { boxOf, useLens } from "./use-lens.ts";

/** At this zoom a finger can still pick out a hex. */
const PLAYABLE = 0.68;
/** In pixels: the room that the card needs above or below its hex. */
const CARD = 230;

const nothing = () => undefined;

interface Props {
  readonly picked?: Hex;
  readonly onPick: (hex?: Hex) => void;
  /** Tells of the picked hex. */
  readonly card: ReactNode;
  /** Lies over the map. */
  readonly children: ReactNode;
}

/** The county, under a pointer or the keys. */
export function RealmMap({ picked, onPick, card, children }: Props) {
  const { storyteller, party: heroes } = useTable();
  const realm = useRealm();
  const { land, spots, party, jobs, options } = realm;
  const desk = useDesk();
  const [pane, cardBox] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const work = [...new Set(jobs.flatMap(({ state, hex }) => (state === "offered" ? [] : [hex])))];
  const marked = [...Object.keys(land.hexes), ...spots.map(({ hex }) => hex), ...work];
  const box = boxOf([...marked, party.hex, picked ?? party.hex].map(middleOf), 2 * SIDE);
  const here = middleOf(party.hex);
  const { lens, shift, zoom, fit, reset, show } = useLens(pane, box, here, storyteller && desk ? 0 : PLAYABLE);

  const wanted = options.find(({ id, votes }) => id.startsWith("travel/") && votes.length > 0)?.id.split("/")[1];
  const goal = picked ?? wanted;
  const journey = goal === undefined ? undefined : journeyTo(realm, goal);
  const onPicked = useEffectEvent(() => {
    if (picked === undefined) return;
    const { x, y } = middleOf(picked);
    const card = desk && journey ? [{ x, y: y + ((y > here.y ? 1 : -1) * CARD) / lens.zoom }] : [];
    show([...(journey?.hexes ?? [picked]).map(middleOf), ...card]);
  });
  useEffect(() => onPicked(), [picked, lens.height]);
  const onMoved = useEffectEvent(reset);
  useEffect(() => onMoved(), [party.hex]);

  function tap(pixel: Point) {
    const hex = hexUnder(onMap(lens, pixel));
    onPick(hex !== picked && marked.includes(hex) ? hex : undefined);
  }
  const gestures = useGestures(pane, { shift, tap, grabs: () => false, drag: nothing, drop: nothing, cancel: nothing });

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    const way = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) onPick(hexBeside(picked ?? party.hex, way));
    else if (key === "+" || key === "=") zoom(ZOOM_STEP);
    else if (key === "-") zoom(1 / ZOOM_STEP);
    else if (key === "Escape") onPick();
    else if (key === "Enter") cardBox.current?.querySelector<HTMLElement>("button:enabled")?.focus();
    else return;
    event.preventDefault();
  }

  const corner = onScreen(lens, box);
  const within = ({ x, y }: Point) => ({ translate: `${(x - box.x) * lens.zoom}px ${(y - box.y) * lens.zoom}px` });
  const living = heroes.filter(({ dead }) => !dead);
  const leader = living.find(({ follower }) => !follower);
  const anchor = onScreen(lens, middleOf(picked ?? party.hex));
  // The card keeps to the far side of its hex, so that it hides neither the party nor the way.
  const isAbove = anchor.y > CARD && (anchor.y <= onScreen(lens, here).y || anchor.y > lens.height - CARD);
  const edge = anchor.y + (isAbove ? -1 : 1) * SIDE * lens.zoom;
  return (
    <section className={styles.county} aria-label="The county">
      <div className={styles.frame}>
        <div
          ref={pane}
          className={styles.surface}
          role="application"
          aria-label={`Map of ${land.name}. Arrow keys pick a hex, and Enter goes to its card. Known places are listed below.`}
          tabIndex={0}
          onKeyDown={onKeyDown}
          {...gestures}
        >
          <Paper lens={lens} />
          {lens.width > 0 && (
            <div
              className={styles.sheet}
              style={{ translate: `${Math.round(corner.x)}px ${Math.round(corner.y)}px` }}
              aria-hidden
            >
              <svg
                width={box.width * lens.zoom}
                height={box.height * lens.zoom}
                viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
                style={{ "--letters": clamp(0.8 / lens.zoom, 1, 1.5) } as CSSProperties}
              >
                <Country land={land} spots={spots} party={party.hex} />
                {goal !== undefined && <path d={shapeOf([goal])} className={styles.picked} />}
                {journey ? (
                  <Route {...journey} />
                ) : (
                  party.path.length > 0 && <Route hexes={[party.hex, ...party.path]} nights={[]} />
                )}
              </svg>
              {work.map((hex) => (
                <span key={hex} className={styles.work} style={within(middleOf(hex))}>
                  <ScrollText />
                </span>
              ))}
              <span className={styles.token} data-beside={party.spot !== undefined} style={within(here)}>
                <Face of={leader?.id} name={leader?.name ?? "Traveller"} />
                {living.length > 1 && <b>{living.length}</b>}
              </span>
            </div>
          )}
        </div>
        <Cartouche name={land.name} zoom={lens.zoom} />
        <Compass />
        {children}
        <div className={styles.zoom} data-repeats>
          <button className="icon" aria-label="Zoom in" title="Zoom in" onClick={() => zoom(ZOOM_STEP)}>
            <Plus />
          </button>
          <button className="icon" aria-label="Zoom out" title="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)}>
            <Minus />
          </button>
          <button className="icon" aria-label="Fit the map" title="Fit the map" onClick={fit}>
            <Maximize />
          </button>
        </div>
      </div>
      <div
        ref={cardBox}
        className={styles.card}
        data-above={isAbove}
        style={{ "--x": `${anchor.x}px`, "--y": `${edge}px` } as CSSProperties}
        aria-live="polite"
      >
        {card}
      </div>
    </section>
  );
}
