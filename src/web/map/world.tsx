import { memo } from "react";
import { isWithin, type Point } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { type Key, useKeyCard } from "../adventure/keyed/keys.ts";
import { AimedArea } from "./aiming.tsx";
import { Arrows, Path } from "./arrows.tsx";
import { Blows } from "./blows.tsx";
import { centreOf, squareOf } from "./camera.ts";
import { Ink } from "./ink/ink.tsx";
import { knownPath } from "./known.ts";
import { PinMark, Tag } from "./marks.tsx";
import type { BoardView, PinView } from "./parts.ts";
import styles from "./surface.module.css";
import { Token } from "./token.tsx";
import { keptOn, type Kit, lengthOf, type Stroke } from "./tools.ts";
import { Trace } from "./trace.tsx";
import type { Hands } from "./use-hands.ts";
import type { Proposed } from "./use-proposal.ts";

interface Props {
  readonly map: MapView;
  readonly board: BoardView;
  readonly allSeeing: boolean;
  /** In pixels to a square. */
  readonly zoom: number;
  readonly kit: Kit;
  readonly hands: Hands;
  readonly stroke?: Stroke;
  readonly proposed?: Proposed;
  /** Brings a point into the pane. */
  readonly show: (at: Point) => void;
}

const keyIn = ({ booklet, place }: Key): Key => ({ booklet, place });

const StillInk = memo(Ink);

/** All that moves with the map. Panning slides it as one layer, and draws none of it again. */
export const World = memo(function World({ map, board, allSeeing, zoom, kit, hands, stroke, proposed, show }: Props) {
  const { characters } = useTable();
  const tap = useTap();
  const [card, openCard] = useKeyCard();
  function movePin({ at, marks }: PinView, by: Point) {
    const to = squareOf(keptOn(board, { x: at.x + by.x / zoom, y: at.y + by.y / zoom }));
    if (marks) tap({ type: "pin-place", ...keyIn(marks), at: to });
  }
  const { aim, proposal } = hands;
  const dragged = kit.tool === "move" ? stroke : undefined;
  return (
    <>
      <svg className={styles.mapDrawing} width={board.width * zoom} height={board.height * zoom} aria-hidden>
        <g transform={`scale(${zoom})`}>
          <StillInk map={map} board={board} allSeeing={allSeeing} />
          {aim ? <AimedArea aim={aim} /> : <Arrows map={map} />}
          {proposed?.by !== undefined && <Path by={proposed.by} path={proposed.path} size={map.sizes?.[proposed.by]} />}
          {stroke && <Trace kit={kit} stroke={stroke} />}
        </g>
      </svg>
      {characters.map((character) => {
        const { id } = character;
        const at = map.tokens?.[id];
        function onFocus(square: Point) {
          if (hands.moves(id) && !hands.chosen) hands.choose(id);
          show(centreOf(square));
        }
        return (
          at && (
            <Token
              key={id}
              character={character}
              at={at}
              held={dragged?.token === id ? dragged.to : undefined}
              size={map.sizes?.[id]}
              chosen={hands.chosen?.id === id || hands.group.includes(id)}
              marked={aim ? aim.caught.includes(character) : proposal?.is === "look" && proposal.at === id}
              wayFrom={(from) => knownPath(map, from, at, allSeeing)}
              onFocus={() => onFocus(at)}
              onPress={() => hands.press(id)}
            />
          )
        );
      })}
      {!aim && (
        <svg
          className={classes(styles.mapDrawing, styles.above)}
          width={board.width * zoom}
          height={board.height * zoom}
          viewBox={`0 0 ${board.width} ${board.height}`}
          aria-hidden
        >
          <Arrows map={map} />
        </svg>
      )}
      <Blows map={map} />
      {map.pins?.map((pin) => (
        <PinMark
          key={pin.id}
          pin={pin}
          current={pin.marks !== undefined && pin.marks.booklet === card?.booklet && pin.marks.place === card.place}
          crowded={Object.values(map.tokens ?? {}).some((at) => isWithin({ ...at, width: 1, height: 1 }, pin.at))}
          onFocus={() => show(pin.at)}
          onOpen={() => (pin.marks ? openCard(keyIn(pin.marks)) : hands.open({ at: pin.at, pin }))}
          onDragged={pin.marks && ((by) => movePin(pin, by))}
        />
      ))}
      {stroke && (dragged ?? kit.tool === "ruler") && (
        <Tag at={stroke.to}>
          {lengthOf(stroke, board.scale)} {board.unit}
        </Tag>
      )}
    </>
  );
});
