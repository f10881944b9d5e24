import { Prompt } from "../../kit/ui/prompt.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useActing } from "../../kit/ui/table/actions.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import type { ProposalView } from "../../kit/view.ts";
import { WholeSheet } from "../sheet/whole-sheet.tsx";
import { proposalActions } from "./proposal-actions.tsx";
import styles from "./proposals.module.css";

/** For the Storyteller: the characters that players have asked to play. */
export default function Proposals() {
  const { view } = useTable();
  return Object.values(view.proposals).map((proposal) => <Proposal key={proposal.seat} proposal={proposal} />);
}

function Proposal({ proposal }: { proposal: ProposalView }) {
  const table = useActing();
  const { seat, character, comment, reply } = proposal;
  const { sendBack, approve } = proposalActions(table, proposal);
  const { name, details } = character;
  const title = `${table.view.seats[seat]?.name ?? "A player"} asks to play ${name}`;
  return (
    <Prompt className={styles.proposal} aria-label={title}>
      <details open={comment === undefined}>
        <summary>{title}</summary>
        {details && <WholeSheet character={{ ...character, details }} />}
      </details>
      {comment !== undefined && <p className="muted">You asked for changes: “{comment}”</p>}
      {reply !== undefined && <p className="muted">They answer: “{reply}”</p>}
      <div className="row fill">
        <ActionButton action={sendBack}>Ask for changes</ActionButton>
        <ActionButton className="primary" action={approve}>
          Approve
        </ActionButton>
      </div>
    </Prompt>
  );
}
