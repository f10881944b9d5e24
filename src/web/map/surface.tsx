import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, useMemo, useRef, useState } from "react";
import { Fog } from "../../kit/maps/fog.ts";
import type { Point } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { AimedArea } from "./aiming.tsx";
import { centreOf, holds, onMap, onScreen, shownBy, squareOf } from "./camera.ts";
import { Ground } from "./ground.tsx";
import type { BoardView } from "./parts.ts";
import piecesStyles from "./pieces.module.css";
import { Ping, PinMark, placed, Token } from "./pieces.tsx";
import { extentOf } from "./shapes.ts";
import styles from "./surface.module.css";
import { Tiles } from "./tiles.tsx";
import { draws, keptOn, type Kit, lengthOf, type Stroke } from "./tools.ts";
import { Trace, Ways } from "./trace.tsx";
import { useCamera } from "./use-camera.ts";
import { useGestures } from "./use-gestures.ts";
import type { Hands } from "./use-hands.ts";
import { useSteps } from "./use-steps.ts";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.4;
const PAN_STEP = 48;
/** How many pixels a tap may miss a door by. */
const DOOR_MARGIN = 12;

interface Props {
  readonly map: MapView;
  readonly board: BoardView;
  readonly as?: string;
  readonly kit: Kit;
  readonly hands: Hands;
}

/** The map itself, under a pointer or the keys. */
export function Surface({ map, board, as, kit, hands }: Props) {
  const { storyteller, characters } = useTable();
  const { width, height, picture } = board;
  const allSeeing = storyteller && as === undefined;
  const knownText = allSeeing ? undefined : map.fog?.known;
  const known = useMemo(
    () => (knownText === undefined ? undefined : new Fog({ width, height }, knownText)),
    [width, height, knownText],
  );
  const whole = { x: 0, y: 0, width, height };
  const extent = useMemo(() => known && extentOf(known), [known]);
  const pane = useRef<HTMLDivElement>(null);
  const focus = storyteller ? undefined : hands.standing && centreOf(hands.standing);
  const { lens, shift, zoom, fit, show } = useCamera(pane, board, extent ?? whole, focus);
  const step = useSteps((to) => show(centreOf(to)));

  // The pointer can lift before its last move is drawn.
  const latest = useRef<Stroke>(undefined);
  const [stroke, setStroke] = useState<Stroke>();
  const trace = (next?: Stroke) => setStroke((latest.current = next));
  const pointAt = (pixel: Point) => keptOn(board, onMap(lens, pixel));
  function tap(pixel: Point, token?: string) {
    if (holds(whole, onMap(lens, pixel), 0.3)) hands.tap(pointAt(pixel), Math.min(0.3, DOOR_MARGIN / lens.zoom), token);
  }
  const gestures = useGestures(pane, {
    shift,
    tap,
    grabs: (token) => draws(kit) || (kit.tool === "move" && !hands.aim && hands.moves(token)),
    drag(start, pixel, token) {
      const [from, to] = [latest.current?.from ?? pointAt(start), pointAt(pixel)];
      trace({ from, to, token, points: [...(latest.current?.points ?? [from]), to] });
    },
    drop() {
      if (latest.current) hands.finish(latest.current);
      if (kit.tool !== "ruler") trace();
    },
    cancel: () => trace(),
  });
  const [toolTraced, setToolTraced] = useState(kit.tool);
  if (toolTraced !== kit.tool) {
    setToolTraced(kit.tool);
    setStroke(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, repeat, shiftKey, target, currentTarget } = event;
    const way = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way && hands.aim && !shiftKey) {
      const { x, y } = hands.aim.at ?? map.tokens?.[hands.aim.aiming.from] ?? whole;
      hands.aim.point(squareOf(keptOn(board, { x: x + way.x, y: y + way.y })));
    } else if (way && hands.chosen && kit.tool === "move" && !shiftKey) step(hands.chosen.id, way, repeat);
    else if (way) shift({ x: way.x * PAN_STEP, y: way.y * PAN_STEP }, { x: 0, y: 0 });
    else if (key === "+" || key === "=") zoom(ZOOM_STEP);
    else if (key === "-") zoom(1 / ZOOM_STEP);
    else if (key === "Escape") hands.choose();
    else if (key === "Enter" && target === currentTarget) tap({ x: lens.width / 2, y: lens.height / 2 });
    else return;
    event.preventDefault();
  }

  const corner = onScreen(lens, whole);
  const dragged = kit.tool === "move" ? stroke : undefined;
  return (
    <div className={styles.mapFrame}>
      <div
        ref={pane}
        className={styles.mapSurface}
        role="application"
        aria-label="Ground. Arrow keys move the chosen token, or else the map. Enter uses the tool in the middle."
        tabIndex={0}
        data-tool={kit.tool}
        data-all-seeing={allSeeing}
        data-far={lens.zoom < 8}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        {lens.width > 0 && (
          <>
            {picture && <Tiles key={`${picture.id}/${as ?? ""}`} picture={picture} lens={lens} known={known} as={as} />}
            <svg className={styles.mapDrawing} aria-hidden>
              <g transform={`translate(${corner.x} ${corner.y}) scale(${lens.zoom})`}>
                <Ground board={board} layout={map.layout} fog={map.fog} doors={map.doors} />
                {as === undefined && <Ways tokens={map.tokens} />}
                {hands.aim && <AimedArea aim={hands.aim} />}
                {stroke && <Trace kit={kit} stroke={stroke} />}
              </g>
            </svg>
            {characters.map((character) => {
              const { id } = character;
              const at = map.tokens?.[id];
              if (!at) return null;
              const choose = () => {
                hands.choose(id);
                show(centreOf(at));
              };
              const shownAt = dragged?.token === id ? { x: dragged.to.x - 0.5, y: dragged.to.y - 0.5 } : at;
              return (
                <Token
                  key={id}
                  character={character}
                  at={shownAt}
                  lens={lens}
                  size={map.sizes?.[id]}
                  chosen={hands.chosen?.id === id || hands.group.includes(id)}
                  onChoose={choose}
                />
              );
            })}
            {map.pins
              ?.filter(({ at }) => holds(shownBy(lens), at))
              .map((pin) => (
                <PinMark key={pin.id} pin={pin} lens={lens} onOpen={() => hands.open({ at: pin.at, pin })} />
              ))}
            {stroke && (dragged ?? kit.tool === "ruler") && (
              <output className={classes(piecesStyles.mapTag, piecesStyles.mapLength)} style={placed(lens, stroke.to)}>
                {lengthOf(stroke, board.scale)} {board.unit}
              </output>
            )}
            <Ping lens={lens} />
          </>
        )}
      </div>
      <div className={styles.mapZoom} data-repeats>
        <button className="icon" aria-label="Zoom in" title="Zoom in" onClick={() => zoom(ZOOM_STEP)}>
          <ZoomIn />
        </button>
        <button className="icon" aria-label="Zoom out" title="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)}>
          <ZoomOut />
        </button>
        <button className="icon" aria-label="Fit the map" title="Fit the map" onClick={fit}>
          <Maximize />
        </button>
      </div>
    </div>
  );
}
