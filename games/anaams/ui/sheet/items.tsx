import { Ellipsis } from "lucide-react";
import { useState } from "react";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../../src/kit/ui/fields.tsx";
import type { CasterAtTable } from "../table.ts";
import { itemText } from "../words.ts";

export function Items({ character: { id: character, played }, caster: { items } }: CasterAtTable) {
  const tap = useTap();
  if (items.length === 0) return null;
  return (
    <div>
      <h3 className="label">Items of manna</h3>
      <ul className="lines" aria-label="Items of manna">
        {items.map((item) => (
          <li key={item.id} className="line">
            <span className="grow">
              <b>{item.name}</b> <small className="block">{itemText(item)}</small>
            </span>
            {played && item.kind === "well" && (
              <button
                aria-label={`Use ${item.name}`}
                onClick={() => tap({ type: "anaams.use-well", character, item: item.id })}
              >
                Use
              </button>
            )}
            {played && (
              <Opener
                className="icon"
                title={`Part with ${item.name}`}
                aria-label={`Part with ${item.name}`}
                dialog={<PartWith character={character} item={item.id} />}
              >
                <Ellipsis />
              </Opener>
            )}
          </li>
        ))}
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
