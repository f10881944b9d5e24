import { useState } from "react";
import { wholeFrom } from "../../../../../src/kit/numbers.ts";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Text } from "../../../../../src/kit/ui/fields.tsx";
import type { GameScreens, Opened } from "../../../../../src/kit/ui/screens.ts";
import { useTable, useTap } from "../../../../../src/kit/ui/table/context.ts";

const useRound = () => (useTable().view.modules.tussle as { round?: number }).round;

function Wrestler() {
  const { send } = useTable();
  const [name, setName] = useState("");
  const [might, setMight] = useState("3");
  return (
    <DialogForm
      submit="Step in"
      onSubmit={() => send({ type: "tussle.enter", name, might: wholeFrom(might, "Might") })}
    >
      <Text label="Name" value={name} onChange={setName} />
      <Text label="Might" value={might} onChange={setMight} />
    </DialogForm>
  );
}

function Sheet({ character: { id, played, details } }: { character: Opened<{ might: number }> }) {
  const tap = useTap();
  return (
    <button disabled={useRound() === undefined || !played} onClick={() => tap({ type: "tussle.shove", character: id })}>
      Shove with Might {details.sheet.might}
    </button>
  );
}

function Banner() {
  const [{ storyteller }, round, tap] = [useTable(), useRound(), useTap()];
  if (round !== undefined) return <p>Bout, round {round}</p>;
  return storyteller && <button onClick={() => tap({ type: "tussle.begin" })}>Begin a bout</button>;
}

export const screens: GameScreens<{ might: number }> = { Sheet, Banner, NewCharacter: Wrestler, BringFoes: Wrestler };
