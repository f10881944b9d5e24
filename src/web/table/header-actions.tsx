import { lazy } from "react";
import type { Offer } from "../../kit/ui/table/actions.ts";
import type { AtTable } from "../../kit/ui/table/context.ts";

const Invite = lazy(() => import("../seats/invite.tsx"));
const PassTime = lazy(() => import("../time/pass-time.tsx"));
const Calendar = lazy(() => import("../time/calendar.tsx"));

export const headerActions = ({ storyteller }: AtTable) =>
  ({
    calendar: { name: "Calendar", dialog: <Calendar /> },
    passTime: storyteller && { name: "Pass time", shortcut: "T", wide: true, dialog: <PassTime /> },
    invite: storyteller && { name: "Invite", dialog: <Invite /> },
  }) satisfies Record<string, Offer>;
