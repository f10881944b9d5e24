import { useState } from "react";
import { useTable, useTap } from "../table/context.ts";
import { DialogForm, useClose } from "../ui/dialog.tsx";
import { Text } from "../ui/fields.tsx";

export default function AddCondition({ character }: { character: string }) {
  const { view, send } = useTable();
  const tap = useTap();
  const close = useClose();
  const [typed, setTyped] = useState("");
  const { conditions } = view.campaign.table;
  return (
    <DialogForm submit="Set it" onSubmit={() => send({ type: "set-condition", character, name: typed })}>
      {conditions.length > 0 && (
        <ul className="list">
          {conditions.map(({ name, effect }) => (
            <li key={name}>
              <button
                type="button"
                className="list-row"
                onClick={() => tap({ type: "set-condition", character, name }, close)}
              >
                <span>
                  <b>{name}</b>
                  <small>{effect}</small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <Text
        label="In your own words"
        hint="Everyone sees it, and it changes no number."
        required
        maxLength={80}
        value={typed}
        onChange={setTyped}
      />
    </DialogForm>
  );
}
