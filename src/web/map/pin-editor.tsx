import type { Point } from "../../kit/maps/plan.ts";
import { DialogForm, useClose } from "../../kit/ui/dialog.tsx";
import { LongText, Text, Tick } from "../../kit/ui/fields.tsx";
import { ConfirmCommand } from "../../kit/ui/table/confirm-command.tsx";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";
import type { PinView } from "./parts.ts";

/** Rewrites `pin`, or else adds one. */
export function PinEditor({ at, pin }: { at: Point; pin?: PinView }) {
  const { send } = useTable();
  const close = useClose();
  const { title = "", text = "", shared = false } = pin ?? {};
  const [draft, setDraft] = useDraft(`pin/${pin?.id ?? "new"}`, { title, text, shared });
  const set = (fields: Partial<typeof draft>) => setDraft({ ...draft, ...fields });
  async function save() {
    await send({ type: "set-pin", pin: pin?.id, note: { at, ...draft } });
    setDraft(undefined);
  }
  const remove = pin && (
    <ConfirmCommand
      className="danger"
      title={`Remove “${title}”?`}
      warning="Its note goes with it."
      submit="Remove it"
      sends={{ type: "set-pin", pin: pin.id }}
      then={close}
    >
      Remove the pin
    </ConfirmCommand>
  );
  return (
    <DialogForm submit="Save" onSubmit={save} extra={remove}>
      <Text
        label="Title"
        required
        maxLength={80}
        data-first
        value={draft.title}
        onChange={(typed) => set({ title: typed })}
      />
      <LongText label="Note" maxLength={5000} value={draft.text} onChange={(typed) => set({ text: typed })} />
      <Tick
        label="Show it to the players"
        hint="Each sees it once they know the ground that it is on."
        value={draft.shared}
        onChange={(ticked) => set({ shared: ticked })}
      />
    </DialogForm>
  );
}
