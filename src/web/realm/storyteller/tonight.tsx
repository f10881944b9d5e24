import { Dices } from "lucide-react";
import { useState } from "react";
import { uuid } from "../../../kit/ui/api.ts";
import { DialogForm, Opener } from "../../../kit/ui/dialog.tsx";
import { Choice } from "../../../kit/ui/fields.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useLore } from "../use-lore.ts";
import { useTurning } from "../../adventure/use-shelf.ts";

const dangers = ["Slight", "Fair", "Grave", "Deadly"].map((label, at) => ({ value: String(at + 1), label }));

function Tonight() {
  const { send } = useTable();
  const { value: lore } = useLore();
  const turn = useTurning();
  const [kind, setKind] = useState("");
  const [danger, setDanger] = useState("2");
  async function generate() {
    const booklet = uuid();
    await send({ type: "generate-site", booklet, kind: kind || undefined, danger: Number(danger) });
    turn(booklet, "");
  }
  const kinds = (lore?.sites ?? []).map(({ name }) => ({ value: name, label: name }));
  return (
    <DialogForm submit="Generate it" onSubmit={generate}>
      <Choice label="Kind of place" options={[{ value: "", label: "Any" }, ...kinds]} value={kind} onChange={setKind} />
      <Choice label="Danger" options={dangers} value={danger} onChange={setDanger} />
    </DialogForm>
  );
}

export const TonightButton = () => (
  <Opener title="A site for tonight" dialog={<Tonight />}>
    <Dices /> Generate a site for tonight
  </Opener>
);
