import { Heart, Hourglass, Sparkles, UserPlus } from "lucide-react";
import { lazy } from "react";
import { Link, useLocation } from "wouter";
import { hourText, timeText } from "../../kit/calendar.ts";
import { PaletteButton } from "../palette/palette-button.tsx";
import { Avatar } from "../../kit/ui/avatar.tsx";
import { toneOf } from "../../kit/ui/bar.tsx";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Sky } from "../time/sky.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useScreens } from "./navigation.tsx";

const Invite = lazy(() => import("../seats/invite.tsx"));
const PassTime = lazy(() => import("../time/pass-time.tsx"));
const Calendar = lazy(() => import("../time/calendar.tsx"));

export function Header() {
  const { view, me, storyteller, scene, characters, selected } = useTable();
  const screens = useScreens();
  const [location] = useLocation();
  const { table, now } = view.campaign;
  const current = screens.find(({ path }) => location.startsWith(path))?.path ?? "/";
  const led = characters.filter(({ player, follower }) => player === me.id && !follower);
  const own = led.find((each) => each === selected) ?? led.at(-1);
  const place = view.adventure.play?.place;
  return (
    <header className="top">
      <div className="identity">
        {own && (
          <span className="on-phone">
            <Avatar name={own.name} portrait={view.portraits[own.id]} />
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
      <div className="vitals on-phone">
        {own?.details?.meters.map((meter) => {
          const Icon = meter.kind === "health" ? Heart : Sparkles;
          return (
            <span key={meter.key} className="vital" data-kind={toneOf(meter)}>
              <Icon role="img" aria-label={meter.name} /> {meter.value}
            </span>
          );
        })}
      </div>
      <Opener
        className="quiet clock"
        title="Calendar"
        aria-label={`Calendar: ${timeText(now.time, table.months)}`}
        dialog={<Calendar />}
      >
        <Sky time={now.time} /> <span className="on-desk">{timeText(now.time, table.months)}</span>
      </Opener>
      <PaletteButton />
      {storyteller && (
        <>
          <Opener title="Pass time" wide aria-label="Pass time" aria-keyshortcuts="T" dialog={<PassTime />}>
            <Hourglass /> <span className="on-wide">Pass time</span>
          </Opener>
          <Opener title="Invite" aria-label="Invite" dialog={<Invite />}>
            <UserPlus />
          </Opener>
        </>
      )}
    </header>
  );
}
