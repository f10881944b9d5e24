import { useEffect, useMemo, useRef, useState } from "react";
import type { Fog } from "../../kit/maps/fog.ts";
import { BLUR, type Picture, type Room, TILE } from "../../kit/maps/plan.ts";
import { fetchFile } from "../../kit/ui/api.ts";
import { useSettled } from "../../kit/ui/use-settled.ts";
import { useLive } from "../table/use-live.ts";
import { type Lens, onScreen, shownBy } from "./camera.ts";
import { stampOf } from "./shapes.ts";

const RETRY_AFTER = 5_000;

interface Props {
  readonly picture: Picture;
  readonly lens: Lens;
  /** Missing for the Storyteller, who gets the whole picture. */
  readonly known?: Fog;
  /** The seat whose eyes the Storyteller is looking through. */
  readonly as?: string;
}

/** The pieces of the picture that are in the pane. */
export function Tiles({ picture, lens, known, as }: Props) {
  const { pixelsPerSquare, offset } = picture;
  const spare = pixelsPerSquare / (lens.zoom * devicePixelRatio);
  const shrink = useSettled([8, 4, 2].find((each) => each <= spare) ?? 1);
  const shown = shownBy(lens);
  const span = (start: number, length: number, corner: number, pixels: number) => {
    const first = Math.max(0, Math.floor((start * pixelsPerSquare + corner) / TILE));
    const end = Math.ceil(Math.min(pixels, (start + length) * pixelsPerSquare + corner) / TILE);
    return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
  };
  return span(shown.y, shown.height, offset.y, picture.height).flatMap((row) =>
    span(shown.x, shown.width, offset.x, picture.width).map((column) => (
      <Tile key={`${column}/${row}`} {...{ picture, lens, known, as, column, row, shrink }} />
    )),
  );
}

const groundOf = ({ width, height, pixelsPerSquare, offset }: Picture, column: number, row: number): Room => ({
  x: (column * TILE - offset.x) / pixelsPerSquare,
  y: (row * TILE - offset.y) / pixelsPerSquare,
  width: Math.min(TILE, width - column * TILE) / pixelsPerSquare,
  height: Math.min(TILE, height - row * TILE) / pixelsPerSquare,
});

const widened = ({ x, y, width, height }: Room, by: number): Room => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

function Tile({ picture, lens, known, as, column, row, shrink }: Props & Record<"column" | "row" | "shrink", number>) {
  const { campaign, token } = useLive().connection.seat;
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<{ stamp: number; shrink: number }>(undefined);
  const [attempt, setAttempt] = useState(0);
  const ground = useMemo(() => groundOf(picture, column, row), [picture, column, row]);
  // Fog just beyond a tile can hide its rim.
  const rim = BLUR / picture.pixelsPerSquare;
  const stamp = useMemo(() => (known ? stampOf(known, widened(ground, rim)) : 0), [known, ground, rim]);

  useEffect(() => {
    // A finer copy of the same ground will do.
    if (stamp === undefined || (drawn.current?.stamp === stamp && drawn.current.shrink <= shrink)) return;
    let wanted = true;
    const query = `shrink=${shrink}${as === undefined ? "" : `&as=${as}`}`;
    fetchFile(`/campaigns/${campaign}/map/tiles/${column}/${row}?${query}`, token)
      .then((file) => createImageBitmap(file))
      .then((bitmap) => {
        if (wanted && canvas.current) {
          Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
          canvas.current.getContext("2d")?.drawImage(bitmap, 0, 0);
          drawn.current = { stamp, shrink };
        }
        bitmap.close();
      })
      .catch(() => setTimeout(() => wanted && setAttempt(attempt + 1), RETRY_AFTER));
    return () => {
      wanted = false;
    };
  }, [campaign, token, column, row, shrink, as, stamp, attempt]);

  // Whole pixels, or seams show between the tiles.
  const from = onScreen(lens, ground);
  const to = onScreen(lens, { x: ground.x + ground.width, y: ground.y + ground.height });
  const [left, top] = [Math.round(from.x), Math.round(from.y)];
  const style = { left, top, width: Math.round(to.x) - left, height: Math.round(to.y) - top };
  return <canvas ref={canvas} hidden={stamp === undefined} style={style} />;
}
