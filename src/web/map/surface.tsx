import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { Fog } from "../../kit/maps/fog.ts";
import type { Point } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { ARROWS, centreOf, facing, holds, layerUnder, onMap, squareOf, ZOOM_STEP } from "./camera.ts";
import { Ping } from "./marks.tsx";
import type { BoardView } from "./parts.ts";
import { ProposalCard } from "./proposal-card.tsx";
import { extentOf } from "./shapes.ts";
import styles from "./surface.module.css";
import { Tiles } from "./tiles.tsx";
import { drawingTools, draws, keptOn, type Kit, type Stroke } from "./tools.ts";
import { useCamera } from "./use-camera.ts";
import { useGestures } from "./use-gestures.ts";
import type { Hands } from "./use-hands.ts";
import type { Proposed } from "./use-proposal.ts";
import { useSteps } from "./use-steps.ts";
import { useUncovered } from "./use-uncovered.ts";
import { World } from "./world.tsx";

const PAN_STEP = 48;
/** How many pixels a tap may miss a door by. */
const DOOR_MARGIN = 12;

interface Props {
  readonly map: MapView;
  readonly board: BoardView;
  readonly as?: string;
  readonly kit: Kit;
  readonly hands: Hands;
  readonly proposed?: Proposed;
}

/** The map itself, under a pointer or the keys. */
export function Surface({ map, board, as, kit, hands, proposed }: Props) {
  const { storyteller, characters } = useTable();
  const { width, height, picture } = board;
  const allSeeing = storyteller && as === undefined;
  const knownText = allSeeing ? undefined : map.fog?.known;
  const known = useMemo(
    () => (knownText === undefined ? undefined : new Fog({ width, height }, knownText)),
    [width, height, knownText],
  );
  const whole = { x: 0, y: 0, width, height };
  const floor = map.layout?.floor ?? "";
  const extent = useMemo(() => extentOf(known ?? new Fog({ width, height }, floor)), [known, width, height, floor]);
  // The map must not shift under the pen as rooms are added.
  const [framed, frame] = useState(extent);
  if (framed !== extent && !(kit.tool in drawingTools)) frame(extent);
  const pane = useRef<HTMLDivElement>(null);
  const foes = characters.flatMap(({ id, side, down }) => (side === "foe" && !down && map.tokens?.[id]) || []);
  const focus = storyteller ? undefined : hands.standing && centreOf(facing(hands.standing, foes));
  const camera = useCamera(pane, board, framed ?? whole, focus);
  const { lens, shift, zoom, fit, show } = camera;
  useUncovered(pane, hands, proposed, camera);
  // A key's card takes room from the map, and must not push the token in hand out of it.
  const keepInSight = useEffectEvent(() => storyteller && hands.standing && show(centreOf(hands.standing)));
  useEffect(() => void keepInSight(), [lens.width, lens.height]);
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
      const { x, y } = hands.aim.area?.at ?? map.tokens?.[hands.aim.aiming.from] ?? whole;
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
        data-pictured={picture !== undefined}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        {lens.width > 0 && (
          <>
            {picture && <Tiles key={`${picture.id}/${as ?? ""}`} picture={picture} lens={lens} known={known} as={as} />}
            <div className={styles.world} style={layerUnder(lens)}>
              <World {...{ map, board, allSeeing, kit, hands, stroke, proposed, show }} zoom={lens.zoom} />
            </div>
            <Ping lens={lens} />
          </>
        )}
      </div>
      {proposed && <ProposalCard {...{ map, hands, proposed, lens }} />}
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
