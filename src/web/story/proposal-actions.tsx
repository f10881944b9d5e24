import { DialogForm } from "../../kit/ui/dialog.tsx";
import { LongText } from "../../kit/ui/fields.tsx";
import type { Acting } from "../../kit/ui/table/actions.ts";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";
import type { ProposalView } from "../../kit/view.ts";

export const proposalActions = ({ tap }: Acting, { seat, character: { name } }: ProposalView) => ({
  sendBack: {
    name: `Ask for changes to ${name}`,
    id: seat,
    title: `Changes to ${name}`,
    dialog: <AskForChanges seat={seat} />,
  },
  approve: { name: `Approve ${name}`, id: seat, run: () => tap({ type: "approve-character", seat }) },
});

function AskForChanges({ seat }: { seat: string }) {
  const { send } = useTable();
  const [comment, setComment] = useDraft(`changes/${seat}`, "");
  async function sendBack() {
    await send({ type: "return-character", seat, comment });
    setComment(undefined);
  }
  return (
    <DialogForm submit="Send it back" onSubmit={sendBack}>
      <LongText label="What should change" required maxLength={1000} data-first value={comment} onChange={setComment} />
    </DialogForm>
  );
}
