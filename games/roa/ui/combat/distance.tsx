import { useState } from "react";
import { wholeFrom } from "../../../../src/kit/numbers.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom, Picks, Text } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useFight } from "../types.ts";

const units = [
  { value: "yards", label: "Yards" },
  { value: "feet", label: "Feet" },
] as const;

/** With no map: how far off the foes are, as a fight begins or when more come. */
export default function Distance() {
  const { characters, send } = useTable();
  const fight = useFight();
  const foes = characters.filter(({ side, down }) => side === "foe" && !down);
  const [chosen, setChosen] = useState<readonly string[]>(foes.map(({ id }) => id));
  const [typed, setTyped] = useState("");
  const [unit, setUnit] = useState<(typeof units)[number]["value"]>("yards");
  function save() {
    const yards = Math.ceil(wholeFrom(typed, "The distance") / (unit === "feet" ? 3 : 1));
    if (chosen.length === 0) refuse("invalid", "Choose who is that far off.");
    return send(
      fight ? { type: "roa.set-distance", characters: [...chosen], yards } : { type: "roa.begin-fight", yards },
    );
  }
  return (
    <DialogForm submit={fight ? "Set the distance" : "Begin the fight"} onSubmit={save}>
      <div className="grid">
        <Text label="How far off" inputMode="numeric" required data-first value={typed} onChange={setTyped} />
        <Choice label="In" options={units} value={unit} onChange={setUnit} />
      </div>
      {fight && <Picks label="Who" options={optionsFrom(foes)} value={chosen} onChange={setChosen} />}
      <p className="muted small">Closing uses it up. Anything over six yards takes a round.</p>
    </DialogForm>
  );
}
