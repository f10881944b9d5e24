import { useMemo, useRef } from "react";
import { sumBy } from "../../kit/arithmetic.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { apart, type Point } from "../../kit/maps/plan.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { centreOf, fitted, layerUnder } from "./camera.ts";
import { Ping } from "./marks.tsx";
import type { BoardView } from "./parts.ts";
import { extentOf } from "./shapes.ts";
import styles from "./surface.module.css";
import { Tiles } from "./tiles.tsx";
import { firstKit } from "./tools.ts";
import { useCamera } from "./use-camera.ts";
import { useHands } from "./use-hands.ts";
import { World } from "./world.tsx";

/** A pane that is taller than this, in pixels, shows the same ground larger. */
const USUAL_HEIGHT = 640;

const nothing = () => undefined;

/** Whichever is nearest to the rest. Their middle might be empty rock. */
function inTheThick(places: readonly Point[]): Point | undefined {
  const far = (from: Point) => sumBy(places, (each) => apart(from, each));
  const [nearest] = places.toSorted((a, b) => far(a) - far(b));
  return nearest && centreOf(nearest);
}

/** The map for a shared screen, which nobody touches. It shows all that is known, or else follows the party. */
export default function StillMap({ board }: { board: BoardView }) {
  const { view, party } = useTable();
  const { map } = view;
  const { width, height, picture } = board;
  const knownText = map.fog?.known ?? "";
  const known = useMemo(() => new Fog({ width, height }, knownText), [width, height, knownText]);
  const box = useMemo(() => extentOf(known) ?? { x: 0, y: 0, width, height }, [known, width, height]);
  const pane = useRef<HTMLDivElement>(null);
  const size = useCamera(pane, board, box).lens;
  const hands = useHands(map, firstKit, true, nothing);

  const larger = Math.max(1, size.height / USUAL_HEIGHT);
  const focus = inTheThick(party.flatMap(({ id }) => map.tokens?.[id] ?? []));
  const camera = fitted({ width: size.width / larger, height: size.height / larger }, box, focus);
  const lens = { ...size, ...camera, zoom: camera.zoom * larger };
  return (
    <div ref={pane} className={styles.mapSurface} role="img" aria-label="Map" data-pictured={picture !== undefined}>
      {lens.width > 0 && (
        <>
          {picture && <Tiles key={picture.id} picture={picture} lens={lens} known={known} />}
          <div className={styles.world} style={layerUnder(lens)} inert>
            <World {...{ map, board, hands }} allSeeing={false} kit={firstKit} show={nothing} zoom={lens.zoom} />
          </div>
          <Ping lens={lens} />
        </>
      )}
    </div>
  );
}
