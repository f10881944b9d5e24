import { useTable } from "../../kit/ui/table/context.ts";

/** The game's ways to make a character. The game knows nothing of what a magic system asks of one. */
export function NewCharacter() {
  const { screens, magic } = useTable();
  return (
    <>
      {magic && <p className="muted">{magic.forNewcomers}</p>}
      <screens.NewCharacter />
    </>
  );
}
