import { Heart, Hourglass, Sparkles, UserPlus } from "lucide-react";
import { Link, useLocation } from "wouter";
import { hourText, timeText } from "../../kit/calendar.ts";
import { toneOf } from "../../kit/ui/bar.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import { PaletteButton } from "../palette/palette-button.tsx";
import { Sky } from "../time/sky.tsx";
import { headerActions } from "./header-actions.tsx";
import styles from "./header.module.css";
import { useScreens } from "./navigation.tsx";

export function Header() {
  const { view, me, scene, characters, selected } = useTable();
  const { calendar, passTime, invite } = headerActions(useTable());
  const screens = useScreens();
  const [location] = useLocation();
  const { table, now } = view.campaign;
  const current = screens.find(({ path }) => location.startsWith(path))?.path ?? "/";
  const led = characters.filter(({ player, follower }) => player === me.id && !follower);
  const own = led.find((each) => each === selected) ?? led.at(-1);
  const place = view.adventure.play?.place;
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
          <small className="on-phone">
            {hourText(now.time)} · {place ?? scene.name}
          </small>
          {place !== undefined && <small className="on-desk">{place}</small>}
        </div>
      </div>
      <nav className="on-desk" aria-label="Screens">
        <Link href="/" aria-current={current === "/" ? "page" : undefined}>
          Table
        </Link>
        {screens.map(({ path, name, Icon, rare }) => (
          <Link
            key={path}
            href={path}
            title={rare ? name : undefined}
            aria-current={path === current ? "page" : undefined}
          >
            {rare ? <Icon role="img" aria-label={name} /> : name}
          </Link>
        ))}
      </nav>
      <div className={classes("on-phone", styles.vitals)}>
        {own?.details?.meters.map((meter) => {
          const Icon = meter.kind === "health" ? Heart : Sparkles;
          return (
            <span key={meter.key} className={styles.vital} data-kind={toneOf(meter)}>
              <Icon role="img" aria-label={meter.name} /> {meter.value}
            </span>
          );
        })}
      </div>
      <ActionButton
        className={classes("quiet", styles.clock)}
        aria-label={`Calendar: ${timeText(now.time, table.months)}`}
        action={calendar}
      >
        <Sky time={now.time} /> <span className="on-desk">{timeText(now.time, table.months)}</span>
      </ActionButton>
      <PaletteButton />
      <ActionButton labelled action={passTime}>
        <Hourglass /> <span className="on-wide">Pass time</span>
      </ActionButton>
      <ActionButton labelled action={invite}>
        <UserPlus />
      </ActionButton>
    </header>
  );
}
