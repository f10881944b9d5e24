import { useState } from "react";
import { MOST_SQUARES, rounded, type Picture } from "../../maps/plan.ts";
import { useTable } from "../table/context.ts";
import { Text } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import type { BoardView } from "./parts.ts";

interface Props {
  readonly board: BoardView;
  readonly picture: Picture;
  /** Shows a grid before it is saved. With nothing, the form is done. */
  readonly onTry: (board?: BoardView) => void;
}

export function GridForm({ board, picture, onTry }: Props) {
  const { send } = useTable();
  const [typed, setTyped] = useState({
    across: String(rounded(picture.width / picture.pixelsPerSquare)),
    x: String(picture.offset.x),
    y: String(picture.offset.y),
  });
  const gridOf = ({ across, x, y }: typeof typed) => ({
    pixelsPerSquare: picture.width / Number(across),
    offset: { x: Number(x), y: Number(y) },
  });
  function change(fields: Partial<typeof typed>) {
    setTyped({ ...typed, ...fields });
    const grid = gridOf({ ...typed, ...fields });
    const width = Math.ceil((picture.width - grid.offset.x) / grid.pixelsPerSquare);
    const height = Math.ceil((picture.height - grid.offset.y) / grid.pixelsPerSquare);
    if ([width, height].every((side) => side >= 1 && side <= MOST_SQUARES))
      onTry({ ...board, width, height, picture: { ...picture, ...grid } });
  }
  async function save() {
    await send({ type: "align-map", ...gridOf(typed) });
    onTry();
  }
  const number = { type: "number", step: "any", required: true };
  const others = (
    <>
      <small className="grow">Offsets are in the picture’s pixels. Saving brings all the fog back.</small>
      <button type="button" onClick={() => onTry()}>
        Cancel
      </button>
    </>
  );
  return (
    <Form submit="Save the grid" onSubmit={save} extra={others}>
      <div className="grid narrow">
        <Text
          label="Squares across"
          {...number}
          min={1}
          max={MOST_SQUARES}
          value={typed.across}
          onChange={(across) => change({ across })}
        />
        <Text label="Offset right" {...number} value={typed.x} onChange={(x) => change({ x })} />
        <Text label="Offset down" {...number} value={typed.y} onChange={(y) => change({ y })} />
      </div>
    </Form>
  );
}
