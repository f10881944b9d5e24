import { type KeyboardEvent, useState } from "react";
import { MOST_SQUARES, type Picture, rounded } from "../../kit/maps/plan.ts";
import { decimalFrom, readNumber } from "../../kit/numbers.ts";
import { refuse } from "../../kit/refusal.ts";
import { Text } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import type { BoardView } from "./parts.ts";

interface Props {
  readonly board: BoardView;
  readonly picture: Picture;
  /** Shows a grid before it is saved. With nothing, the form is done. */
  readonly onTry: (board?: BoardView) => void;
}

const soFar = (typed: string) => readNumber(typed, "decimal").value ?? NaN;

const nudges: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

export function GridForm({ board, picture, onTry }: Props) {
  const { send } = useTable();
  const [typed, setTyped] = useState({
    across: String(rounded(picture.width / picture.pixelsPerSquare)),
    x: String(picture.offset.x),
    y: String(picture.offset.y),
  });
  const gridOf = ({ across, x, y }: typeof typed, read: typeof decimalFrom) => ({
    pixelsPerSquare: picture.width / read(across, "Squares across"),
    offset: { x: read(x, "Offset right"), y: read(y, "Offset down") },
  });
  function change(fields: Partial<typeof typed>) {
    setTyped({ ...typed, ...fields });
    const grid = gridOf({ ...typed, ...fields }, soFar);
    const width = Math.ceil((picture.width - grid.offset.x) / grid.pixelsPerSquare);
    const height = Math.ceil((picture.height - grid.offset.y) / grid.pixelsPerSquare);
    if ([width, height].every((side) => side >= 1 && side <= MOST_SQUARES))
      onTry({ ...board, width, height, picture: { ...picture, ...grid } });
  }
  async function save() {
    const grid = gridOf(typed, decimalFrom);
    if (soFar(typed.across) < 1 || soFar(typed.across) > MOST_SQUARES)
      refuse("invalid", `Squares across must be from 1 to ${MOST_SQUARES}.`);
    await send({ type: "align-map", ...grid });
    onTry();
  }
  const number = (key: keyof typeof typed) => ({
    required: true,
    value: typed[key],
    onChange: (text: string) => change({ [key]: text }),
    onKeyDown(event: KeyboardEvent) {
      const nudged = soFar(typed[key]) + (nudges[event.key] ?? NaN);
      if (!Number.isNaN(nudged)) change({ [key]: String(rounded(nudged)) });
    },
  });
  const others = (
    <>
      <small className="grow">Offsets are in the picture’s pixels. </small>
      <button type="button" onClick={() => onTry()}>
        Cancel
      </button>
    </>
  );
  return (
    <Form submit="Save the grid" onSubmit={save} extra={others}>
      <div className="grid narrow">
        <Text label="Squares across" inputMode="decimal" {...number("across")} />
        <Text label="Offset right" {...number("x")} />
        <Text label="Offset down" {...number("y")} />
      </div>
    </Form>
  );
}
