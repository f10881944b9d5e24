import { Ellipsis } from "lucide-react";
import { useState } from "react";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../../src/kit/ui/fields.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { CasterAtTable } from "../table.ts";
import { itemText } from "../words.ts";

export const itemActions = (
  { tap }: Acting,
  { id: character, played }: CasterAtTable["character"],
  { id, name, kind }: CasterAtTable["caster"]["items"][number],
) => ({
  use: played &&
    kind === "well" && { name: `Use ${name}`, id, run: () => tap({ type: "anaams.use-well", character, item: id }) },
  partWith: played && { name: `Part with ${name}`, id, dialog: <PartWith character={character} item={id} /> },
});

export function Items({ character, caster: { items } }: CasterAtTable) {
  const table = useActing();
  if (items.length === 0) return null;
  return (
    <div>
      <h3 className="label">Items of manna</h3>
      <ul className="lines" aria-label="Items of manna">
        {items.map((item) => {
          const actions = itemActions(table, character, item);
          return (
            <li key={item.id} className="line">
              <Emblem kind="item" name={item.name} />
              <span className="grow">
                <b>{item.name}</b> <small className="block">{itemText(item)}</small>
              </span>
              <ActionButton labelled action={actions.use}>
                Use
              </ActionButton>
              <ActionButton className="icon" labelled action={actions.partWith}>
                <Ellipsis />
              </ActionButton>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function PartWith({ character, item }: { character: string; item: string }) {
  const { characters, send } = useTable();
  const others = optionsFrom(characters.filter(({ id }) => id !== character));
  const [to, setTo] = useState(others[0]?.value ?? "");
  return (
    <DialogForm
      submit={to === "" ? "Throw it away" : "Give it"}
      onSubmit={() => send({ type: "anaams.part-with-item", character, item, to: to || undefined })}
    >
      <Choice
        label="To"
        options={[...others, { value: "", label: "Nobody: it is lost" }]}
        value={to}
        onChange={setTo}
      />
    </DialogForm>
  );
}
