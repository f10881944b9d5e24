import { Clock, Heart, Hourglass, Sparkles, UserPlus } from "lucide-react";
import { lazy } from "react";
import { Link, useLocation } from "wouter";
import { timeText } from "../../kernel/time.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Opener } from "../ui/dialog.tsx";
import { useTable } from "./context.ts";
import { screens } from "./navigation.tsx";

const Invite = lazy(() => import("../seats/invite.tsx"));
const PassTime = lazy(() => import("../tools/pass-time.tsx"));

export function Header() {
  const { view, me, storyteller, characters } = useTable();
  const [location] = useLocation();
  const { table, scene } = view.campaign;
  const current = screens.find(({ path }) => location.startsWith(path))?.path ?? "/";
  const own = characters.findLast(({ player }) => player === me.id);
  return (
    <header className="top">
      <div className="identity">
        {own && (
          <span className="on-phone">
            <Avatar name={own.name} />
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
            {scene.name} · {timeText(scene.time)}
          </small>
        </div>
      </div>
      <nav className="on-desk" aria-label="Screens">
        {[{ path: "/", name: "Table" }, ...screens].map(({ path, name }) => (
          <Link key={path} href={path} aria-current={path === current ? "page" : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      <span className="clock on-desk">
        <Clock /> {timeText(scene.time)}
      </span>
      {own?.details?.meters.map(({ key, kind, name, value }) => (
        <span key={key} className="vital on-phone" data-kind={kind}>
          {kind === "health" ? <Heart role="img" aria-label={name} /> : <Sparkles role="img" aria-label={name} />}{" "}
          {value}
        </span>
      ))}
      {storyteller && (
        <>
          <Opener title="Pass time" aria-label="Pass time" dialog={<PassTime />}>
            <Hourglass /> <span className="on-desk">Pass time</span>
          </Opener>
          <Opener title="Invite" aria-label="Invite" dialog={<Invite />}>
            <UserPlus /> <span className="on-desk">Invite</span>
          </Opener>
        </>
      )}
    </header>
  );
}
