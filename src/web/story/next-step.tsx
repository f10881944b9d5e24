import { lazy, Suspense, useEffect, useState } from "react";
import { Dialog } from "../../kit/ui/dialog.tsx";
import { Prompt } from "../../kit/ui/prompt.tsx";
import { useNewcomerDrafts } from "../../kit/ui/sheet/newcomer-draft.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import type { Acting, Offer } from "../../kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../kit/ui/table/context.ts";
import type { CharacterView, ProposalView } from "../../kit/view.ts";
import { NewCharacter } from "../sheet/new-character.tsx";
import { proposalActions } from "./proposal-actions.tsx";

const Invite = lazy(() => import("../seats/invite.tsx"));
const Amend = lazy(() => import("./amend.tsx"));
const Proposals = lazy(() => import("./proposals.tsx"));

/** Says what to do, to whoever cannot play yet and to whoever they are waiting for. */
export function NextStep() {
  const { view, me, storyteller } = useTable();
  if (!storyteller) return me.role === "player" && <OwnCharacter />;
  return (
    <>
      <FirstInvitation />
      <Suspense>{Object.keys(view.proposals).length > 0 && <Proposals />}</Suspense>
    </>
  );
}

function wordsFor(proposal?: ProposalView, fallen?: CharacterView) {
  if (!proposal) {
    const text = fallen
      ? `${fallen.name} is dead, but the story goes on.`
      : "You need a character to act in the story.";
    return { heading: "Who will you be?", text, action: "Choose a character" };
  }
  const { character, comment } = proposal;
  const action = `Change ${character.name}`;
  return comment === undefined
    ? { heading: "Waiting for the Storyteller", text: `${character.name} joins the party once approved.`, action }
    : { heading: "The Storyteller asks for changes", text: `“${comment}”`, action };
}

const ownOf = ({ me, party }: AtTable) => party.filter(({ player, follower }) => player === me.id && !follower);

/** For a player with nobody to play. */
function newcomerActions(table: AtTable) {
  const { view, me } = table;
  if (me.role !== "player" || ownOf(table).some(({ dead }) => !dead) || view.adventure.play?.ending) return undefined;
  const proposal = view.proposals[me.id];
  return {
    answer: proposal?.comment !== undefined && {
      name: "Answer the Storyteller",
      title: "Answer",
      wide: true,
      dialog: <Amend proposal={proposal} />,
    },
    choose: { name: wordsFor(proposal).action, key: "choose", wide: true, dialog: <NewCharacter /> },
  };
}

export const nextStepActions = (table: Acting): Offer =>
  table.storyteller
    ? Object.values(table.view.proposals).map((proposal) => Object.values(proposalActions(table, proposal)))
    : Object.values(newcomerActions(table) ?? {});

function OwnCharacter() {
  const table = useTable();
  const { view, me } = table;
  const [drafts, setDrafts] = useNewcomerDrafts();
  const own = ownOf(table);
  const playing = own.some(({ dead }) => !dead);
  // The next character starts from a clean page.
  useEffect(() => {
    if (playing && Object.keys(drafts).length > 0) setDrafts(undefined);
  }, [playing, drafts, setDrafts]);
  const actions = newcomerActions(table);
  if (!actions) return null;

  const proposal = view.proposals[me.id];
  const { play } = view.adventure;
  if (!proposal && play?.options.some(({ kind }) => kind === "hero")) {
    return (
      <ActionButton className="quiet" action={actions.choose}>
        Or make a character of your own
      </ActionButton>
    );
  }
  const { heading, text } = wordsFor(proposal, own.at(-1));
  const waiting = proposal !== undefined && proposal.comment === undefined;
  return (
    <Prompt data-mine={!waiting}>
      <h2>{heading}</h2>
      <p className="muted">{text}</p>
      <ActionButton className="primary" action={actions.answer}>
        Answer
      </ActionButton>
      <ActionButton className={proposal ? undefined : "primary"} action={actions.choose} />
    </Prompt>
  );
}

/** The card goes when the first friend joins. The QR code stays up for the rest. */
function FirstInvitation() {
  const { view, party, magic } = useTable();
  // A Storyteller who has typed casters in may be running their magic alone, or trying an adventure out.
  const alone = (magic ?? view.adventure.play) !== undefined && party.length > 0;
  const [inviting, setInviting] = useState(false);
  return (
    <>
      {Object.keys(view.seats).length === 1 && !alone && (
        <Prompt>
          <h2>The table is set</h2>
          <p className="muted">Send your friends the invitation. They join with a name, and each picks a character.</p>
          <button className="primary" onClick={() => setInviting(true)}>
            Invite your friends
          </button>
        </Prompt>
      )}
      {inviting && (
        <Dialog title="Invite" onClose={() => setInviting(false)}>
          <Invite />
        </Dialog>
      )}
    </>
  );
}
