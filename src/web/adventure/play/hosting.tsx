import { BookOpenText, Tv, UserPlus } from "lucide-react";
import { lazy } from "react";
import { useLocation } from "wouter";
import { api, uuid } from "../../../kit/ui/api.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { DialogForm } from "../../../kit/ui/dialog.tsx";
import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import type { Action } from "../../../kit/ui/table/actions.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { refresh, type Remembered, tableOf } from "../../shared/remembered.ts";
import { useOtherSeat, usePlay } from "../use-play.ts";
import styles from "./hosting.module.css";

const ScreenLink = lazy(() => import("../../screen/screen-link.tsx"));
const Invite = lazy(() => import("../../seats/invite.tsx"));

/** For a player whose browser also holds the Storyteller's seat. */
export function useHostingActions(): Action[] {
  const { storyteller } = useTable();
  const play = usePlay();
  const seat = useOtherSeat();
  if (storyteller || !play || !seat) return [];
  return [
    { name: "Invite friends", title: "Invite", dialog: <Invite token={seat.token} /> },
    { name: "Take the Storyteller’s seat", dialog: <TakeSeat seat={seat} /> },
    { name: "Shared screen", dialog: <ScreenLink token={seat.token} /> },
  ];
}

export function Hosting() {
  const [invite, takeSeat, screen] = useHostingActions();
  if (!invite || !takeSeat) return null;
  return (
    <div className={classes("row", styles.hosting)}>
      <ActionButton action={invite}>
        <UserPlus /> {invite.name}
      </ActionButton>
      <ActionButton action={screen}>
        <Tv /> Shared screen
      </ActionButton>
      <ActionButton action={takeSeat}>
        <BookOpenText /> {takeSeat.name}
      </ActionButton>
    </div>
  );
}

function TakeSeat({ seat }: { seat: Remembered }) {
  const [, navigate] = useLocation();
  async function take() {
    await api(`/campaigns/${seat.campaign}/commands`, seat.token, { id: uuid(), type: "seat-computer", seated: false });
    refresh(seat.key, { seenSecrets: true });
    navigate(`~${tableOf(seat)}`);
  }
  return (
    <DialogForm submit="Take the seat" onSubmit={take}>
      <p>You will see the adventure’s secrets, and the computer will wait until you hand it back.</p>
    </DialogForm>
  );
}
