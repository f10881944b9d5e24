import { useState } from "react";
import { refuse } from "../../kit/refusal.ts";
import { messageOf } from "../../kit/ui/api.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Tick } from "../../kit/ui/fields.tsx";
import { useShelf } from "../../kit/ui/library/use-shelf.tsx";
import { useModules } from "../games.ts";
import { Fields } from "./entry-fields.tsx";
import type { Entry, Kind, Parts } from "./shape.ts";
import { typedFrom, valueFrom, withLabels } from "./typing.ts";

interface Props {
  readonly kind: Kind;
  /** What the form starts with. */
  readonly entry?: Entry;
  readonly shared?: boolean;
  /** The name of the entry that it changes, unless it makes a new one. */
  readonly edited?: string;
  readonly onSaved?: (name: string) => void;
}

export function EntryEditor({ kind, entry, edited, onSaved, ...props }: Props) {
  const shelf = useShelf();
  const secretKinds = useModules().flatMap((module) => module.packs.secretKinds);
  const [typed, setTyped] = useState(() => typedFrom(kind.shape, entry) as Parts);
  const [shared, setShared] = useState(props.shared ?? !secretKinds.includes(kind.key));

  async function save() {
    const written = valueFrom(kind.shape, typed, "The entry") as Entry;
    const name = await shelf
      .save({ kind: kind.key, entry: written, shared }, edited)
      .catch((error: unknown) => refuse("invalid", withLabels(messageOf(error))));
    onSaved?.(name);
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <Fields group={kind.shape} value={typed} onChange={setTyped} />
      <Tick
        label="Hide from the players"
        hint="If this is a change to one of the game’s own entries, they still read the original."
        value={!shared}
        onChange={(hidden) => setShared(!hidden)}
      />
      {shelf.question}
    </DialogForm>
  );
}
