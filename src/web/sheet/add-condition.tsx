import { useState } from "react";
import { DAY, HOUR, MINUTE, spanText } from "../../kit/time.ts";
import { DialogForm, useClose } from "../../kit/ui/dialog.tsx";
import { Choice, Text } from "../../kit/ui/fields.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";

const lengths = [
  { value: "0", label: "Until you end it" },
  ...[10, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, 7 * DAY].map((seconds) => ({
    value: String(seconds),
    label: spanText(seconds),
  })),
];

export default function AddCondition({ character }: { character: string }) {
  const { view, send } = useTable();
  const tap = useTap();
  const close = useClose();
  const [typed, setTyped] = useState("");
  const [length, setLength] = useState("0");
  const seconds = Number(length) || undefined;
  const { conditions } = view.campaign.table;
  return (
    <DialogForm submit="Set it" onSubmit={() => send({ type: "set-condition", character, name: typed, seconds })}>
      <Choice label="How long" options={lengths} value={length} onChange={setLength} />
      {conditions.length > 0 && (
        <ul className="list">
          {conditions.map(({ name, effect }) => (
            <li key={name}>
              <button
                type="button"
                className="list-row"
                onClick={() => tap({ type: "set-condition", character, name, seconds }, close)}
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
