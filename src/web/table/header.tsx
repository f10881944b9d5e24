import { Heart, Hourglass, Sparkles, UserPlus } from "lucide-react";
import { Link } from "wouter";
import { dateText, hourText, timeText } from "../../kit/calendar.ts";
import { toneOf } from "../../kit/ui/bar.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import { PaletteButton } from "../palette/palette-button.tsx";
import { Sky } from "../time/sky.tsx";
import { headerActions } from "./header-actions.tsx";
import styles from "./header.module.css";
import { Places } from "./navigation.tsx";
import { PartyLight } from "./party-light.tsx";

export function Header() {
  const atTable = useTable();
  const { view, me, scene, characters, selected, screens, aiming } = atTable;
  const { calendar, passTime, invite } = headerActions(atTable);
  const { table, now } = view.campaign;
  const led = characters.filter(({ player, follower }) => player === me.id && !follower);
  const own = led.find((each) => each === selected) ?? led.at(-1);
  const meters = own?.details?.meters ?? [];
  const place = view.adventure.play?.place;
  const round = screens.round?.(atTable);
  return (
    <header className={styles.top}>
      <div className={styles.identity}>
        {own && (
          <span className="on-phone">
            <Face of={own.id} name={own.name} />
          </span>
        )}
        <div>
          <h1>
            <Link href="~/" className="on-desk" title="Your campaigns">
              {table.name}
            </Link>
            <span className="on-phone">{own?.name ?? table.name}</span>
          </h1>
          <small className="on-phone clip">
            {round === undefined ? hourText(now.time) : `Round ${round}`} · {aiming ? "aiming" : (place ?? scene.name)}
          </small>
          {place !== undefined && <small className="on-desk clip">{place}</small>}
        </div>
      </div>
      <Places />
      <div className={classes("on-phone", styles.vitals)} data-many={meters.length > 2}>
        {meters.map((meter) => {
          const Icon = meter.kind === "health" ? Heart : Sparkles;
          return (
            <span key={meter.key} className={styles.vital} data-kind={toneOf(meter)}>
              <Icon role="img" aria-label={meter.name} /> {meter.value}
              <small>/{meter.full}</small>
            </span>
          );
        })}
      </div>
      <div className={classes("on-desk", styles.tools)}>
        <ActionButton className="quiet" aria-label={`Calendar: ${timeText(now.time, table.months)}`} action={calendar}>
          <Sky time={now.time} />
          <span>
            <span className="on-wide">{dateText(now.time, table.months)}, </span>
            {hourText(now.time)}
          </span>
        </ActionButton>
        <PartyLight />
        <PaletteButton />
        <ActionButton action={passTime}>
          <Hourglass className="on-wide" /> Pass time
        </ActionButton>
        <ActionButton action={invite}>
          <UserPlus className="on-wide" /> Invite
        </ActionButton>
      </div>
    </header>
  );
}
