import { lazy, useState } from "react";
import { useTable } from "../table/context.ts";
import { Dialog, Opener } from "../ui/dialog.tsx";

const Invite = lazy(() => import("../seats/invite.tsx"));

/** Says what to do, to whoever cannot play yet. */
export function NextStep() {
  const { me, storyteller, characters, screens } = useTable();
  if (storyteller) return <FirstInvitation />;
  if (me.role !== "player" || characters.some(({ player, dead }) => player === me.id && !dead)) return null;
  return (
    <div className="prompt stack tight">
      <h2>Who will you be?</h2>
      <p className="muted">You need a character to act in the story.</p>
      <Opener className="primary" title="Choose a character" wide dialog={<screens.NewCharacter />} />
    </div>
  );
}

/** The card goes when the first friend joins. The QR code stays up for the rest. */
function FirstInvitation() {
  const { view } = useTable();
  const [inviting, setInviting] = useState(false);
  return (
    <>
      {Object.keys(view.seats).length === 1 && (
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
