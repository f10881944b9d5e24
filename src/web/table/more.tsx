import { DoorOpen, Hourglass, Search, UserPlus, Users } from "lucide-react";
import { Link } from "wouter";
import { timeText } from "../../kit/calendar.ts";
import { classes } from "../../kit/ui/classes.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { Hosting } from "../adventure/play/hosting.tsx";
import { askForPalette, PALETTE } from "../palette/asking.ts";
import { Sky } from "../time/sky.tsx";
import { headerActions } from "./header-actions.tsx";
import styles from "./more.module.css";
import { PartyLight } from "./party-light.tsx";
import { useLive } from "./use-live.ts";
import { useScreens } from "./use-screens.ts";

/** A phone's last tab: all that its header and the other tabs have no room for. */
export function More() {
  const { view } = useTable();
  const { calendar, passTime, invite } = headerActions(useTable());
  const { connection } = useLive();
  const { table, now } = view.campaign;
  const date = timeText(now.time, table.months);
  const screens = [
    ...((view.map.board ?? view.realm.land) ? [{ path: "/scene", name: "Scene", Icon: Users }] : []),
    ...useScreens(),
  ];
  const links = [
    ...screens.map((screen) => ({ ...screen, path: `~/table/${connection.seat.key}${screen.path}` })),
    { path: "~/", name: "Your campaigns", Icon: DoorOpen },
  ];
  return (
    <div className="stack">
      <div className="stack tight on-phone">
        <button className={styles.find} aria-haspopup="dialog" onClick={askForPalette}>
          <Search /> {PALETTE}
        </button>
        <div className="spread">
          <ActionButton className="quiet" aria-label={`Calendar: ${date}`} action={calendar}>
            <Sky time={now.time} /> {date}
          </ActionButton>
          <PartyLight />
        </div>
        {passTime && (
          <div className="row fill">
            <ActionButton action={passTime}>
              <Hourglass /> Pass time
            </ActionButton>
            <ActionButton action={invite}>
              <UserPlus /> Invite
            </ActionButton>
          </div>
        )}
      </div>
      <ul className={styles.screens}>
        {links.map(({ path, name, Icon }) => (
          <li key={path}>
            <Link href={path} className={classes("button", styles.screen)}>
              <Icon /> {name}
            </Link>
          </li>
        ))}
      </ul>
      <Hosting />
    </div>
  );
}
