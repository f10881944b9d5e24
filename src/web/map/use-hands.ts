import { useState } from "react";
import { isWithin, type Point } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { areEnemies } from "../../kit/ui/table/target.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLive } from "../table/use-live.ts";
import type { Aim } from "./aiming.tsx";
import { squareOf } from "./camera.ts";
import { doorsNear } from "./doors.tsx";
import type { DoorView, PinView } from "./parts.ts";
import { commandOf, type Kit, roomOf, type Stroke } from "./tools.ts";

type Opened = { readonly door: DoorView } | { readonly at: Point; readonly pin?: PinView };

/** What a tap has proposed, and a button has yet to commit. */
export type Proposal =
  | { readonly is: "walk"; readonly by: string; readonly to: Point }
  | { readonly is: "door"; readonly door: string }
  | { readonly is: "look"; readonly by?: string; readonly at: string };

export type Hands = ReturnType<typeof useHands>;

/** What taps and strokes do, with the tool in hand. Someone who is `watching` changes nothing. */
export function useHands(
  { tokens = {}, doors = [], pins = [] }: MapView,
  kit: Kit,
  watching: boolean,
  onDone: () => void,
  aim?: Aim,
) {
  const { storyteller, characters, selected, select } = useTable();
  const { connection } = useLive();
  const send = useTap();
  const [chosenId, setChosen] = useState<string>();
  const [boxed, setBoxed] = useState<readonly string[]>([]);
  const [opened, open] = useState<Opened>();
  const [proposal, propose] = useState<Proposal>();
  const movable = characters.filter(({ id, played }) => !watching && id in tokens && (storyteller || played));
  const moves = (token?: string) => movable.some(({ id }) => id === token);
  const chosen = movable.find(({ id }) => id === chosenId);

  const group = movable.filter(({ id }) => boxed.includes(id)).map(({ id }) => id);

  const own = chosen ?? (storyteller ? undefined : (movable.find(({ id }) => id === selected?.id) ?? movable[0]));

  function choose(token?: string) {
    propose(undefined);
    setChosen(token);
    if (!group.includes(token ?? "")) setBoxed([]);
  }

  /** The rest of a group keep their places around the one that is moved. */
  function move(character: string, point: Point) {
    propose(undefined);
    const [from, to] = [tokens[character], squareOf(point)];
    if (!from || (from.x === to.x && from.y === to.y)) return;
    if (group.includes(character))
      send({ type: "move-tokens", characters: group, by: { x: to.x - from.x, y: to.y - from.y } });
    else send({ type: "move-token", character, to });
  }

  function box(stroke: Stroke) {
    const inside = movable
      .filter(({ id }) => isWithin(roomOf(stroke), tokens[id] ?? { x: -1, y: -1 }))
      .map(({ id }) => id);
    setBoxed(inside);
    setChosen(inside[0]);
    if (inside.length > 0) onDone();
  }

  function onDoor(door: DoorView) {
    propose(undefined);
    if (storyteller) open({ door });
    else send({ type: "set-door", door: door.id, open: !door.open });
  }

  function place(at: Point) {
    const wanted = characters.filter(({ id, side }) =>
      kit.who === "foes" ? side === "foe" && !(id in tokens) : id === kit.who,
    );
    if (kit.who === "party") send({ type: "place-tokens", at }, onDone);
    else if (wanted.length === 0) complain("Nobody is waiting to be placed. Bring foes into the scene first.");
    else send({ type: "place-tokens", at, characters: wanted.map(({ id }) => id) }, onDone);
  }

  function finish(stroke: Stroke) {
    const command = commandOf(kit, stroke, pins);
    if (command) send(command);
    else if (kit.tool === "select") box(stroke);
    else if (kit.tool === "move" && stroke.token !== undefined) move(stroke.token, stroke.to);
  }

  /** One's own token is taken in hand. Anyone else's is looked at, and an enemy of the one in hand can be gone for. */
  function press(token: string) {
    const other = characters.find(({ id }) => id === token);
    // A second tap takes it in hand instead, for the Storyteller.
    const again = proposal?.is === "look" && proposal.at === token && moves(token);
    const by = own && other && areEnemies(own, other) && !again ? own.id : undefined;
    if (moves(token) && by === undefined) {
      choose(token);
      select(token, true);
    } else propose({ is: "look", by, at: token });
  }

  function touch(at: Point, reach: number, token?: string) {
    const [door] = watching ? [] : doorsNear(doors, at, reach);
    if (token !== undefined) press(token);
    else if (door && storyteller) onDoor(door);
    else if (door) propose({ is: "door", door: door.id });
    else propose(own && proposal?.is !== "look" ? { is: "walk", by: own.id, to: squareOf(at) } : undefined);
  }

  function tap(at: Point, reach: number, token?: string) {
    if (aim) aim.point(squareOf(at));
    else if (kit.tool === "move") touch(at, reach, token);
    else if (kit.tool === "ping") connection.call("/map/ping", at).then(onDone, complain);
    else if (kit.tool === "place") place(squareOf(at));
    else if (kit.tool === "pin") open({ at });
    else finish({ from: at, to: at, points: [at] });
  }

  return {
    aim,
    group,
    chosen,
    own,
    standing: own && tokens[own.id],
    opened,
    proposal: kit.tool === "move" && !aim ? proposal : undefined,
    open,
    propose,
    choose,
    press,
    moves,
    move,
    onDoor,
    tap,
    finish,
  };
}
