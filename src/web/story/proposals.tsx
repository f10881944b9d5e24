import type { ProposalView } from "../../kit/view.ts";
import { WholeSheet } from "../sheet/whole-sheet.tsx";
import { useDraft, useTable, useTap } from "../../kit/ui/table/context.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { LongText } from "../../kit/ui/fields.tsx";

/** For the Storyteller: the characters that players have asked to play. */
export default function Proposals() {
  const { view } = useTable();
  return Object.values(view.proposals).map((proposal) => <Proposal key={proposal.seat} proposal={proposal} />);
}

function Proposal({ proposal: { seat, character, comment, reply } }: { proposal: ProposalView }) {
  const { view } = useTable();
  const tap = useTap();
  const { name, details } = character;
  const title = `${view.seats[seat]?.name ?? "A player"} asks to play ${name}`;
  return (
    <section className="prompt stack tight proposal" aria-label={title}>
      <details open={comment === undefined}>
        <summary>{title}</summary>
        {details && <WholeSheet character={{ ...character, details }} />}
      </details>
      {comment !== undefined && <p className="muted">You asked for changes: “{comment}”</p>}
      {reply !== undefined && <p className="muted">They answer: “{reply}”</p>}
      <div className="row fill">
        <Opener title={`Changes to ${name}`} dialog={<AskForChanges seat={seat} />}>
          Ask for changes
        </Opener>
        <button className="primary" onClick={() => tap({ type: "approve-character", seat })}>
          Approve
        </button>
      </div>
    </section>
  );
}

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
