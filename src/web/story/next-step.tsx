import { lazy, Suspense, useEffect, useState } from "react";
import type { CharacterView, ProposalView } from "../../kit/view.ts";
import { useNewcomerDrafts } from "../../kit/ui/sheet/newcomer-draft.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Dialog, Opener } from "../../kit/ui/dialog.tsx";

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

function OwnCharacter() {
  const { view, me, party, screens } = useTable();
  const [drafts, setDrafts] = useNewcomerDrafts();
  const own = party.filter(({ player, follower }) => player === me.id && !follower);
  const playing = own.some(({ dead }) => !dead);
  // The next character starts from a clean page.
  useEffect(() => {
    if (playing && Object.keys(drafts).length > 0) setDrafts(undefined);
  }, [playing, drafts, setDrafts]);
  if (playing) return null;

  const proposal = view.proposals[me.id];
  const { play } = view.adventure;
  if (play?.ending) return null;
  if (!proposal && play?.options.some(({ kind }) => kind === "hero")) {
    return (
      <Opener className="quiet" title="Choose a character" wide dialog={<screens.NewCharacter />}>
        Or make a character of your own
      </Opener>
    );
  }
  const { heading, text, action } = wordsFor(proposal, own.at(-1));
  const waiting = proposal !== undefined && proposal.comment === undefined;
  return (
    <div className="prompt stack tight" data-mine={!waiting}>
      <h2>{heading}</h2>
      <p className="muted">{text}</p>
      {proposal && !waiting && (
        <Opener className="primary" title="Answer" wide dialog={<Amend proposal={proposal} />} />
      )}
      <Opener className={proposal ? undefined : "primary"} title={action} wide dialog={<screens.NewCharacter />} />
    </div>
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
        <div className="prompt stack tight">
          <h2>The table is set</h2>
          <p className="muted">Send your friends the invitation. They join with a name, and each picks a character.</p>
          <button className="primary" onClick={() => setInviting(true)}>
            Invite your friends
          </button>
        </div>
      )}
      {inviting && (
        <Dialog title="Invite" onClose={() => setInviting(false)}>
          <Invite />
        </Dialog>
      )}
    </>
  );
}
