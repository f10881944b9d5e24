import { Compass, MapIcon, Menu, ScrollText, Swords, User, Users } from "lucide-react";
import { Link, useLocation } from "wouter";
import { useTable } from "../../kit/ui/table/context.ts";
import { MoreMenu } from "./more-menu.tsx";
import styles from "./navigation.module.css";
import { useScreens } from "./use-screens.ts";

/** With the table, these make five places. */
const IN_HEADER = 4;

/** The desk's way around. */
export function Places() {
  const screens = useScreens();
  const [location] = useLocation();
  const current = screens.find(({ path }) => location.startsWith(path))?.path ?? "/";
  return (
    <nav className={styles.places} aria-label="Screens">
      {[{ path: "/", name: "Table" }, ...screens.slice(0, IN_HEADER)].map(({ path, name }) => (
        <Link key={path} href={path} aria-current={path === current ? "page" : undefined}>
          {name}
        </Link>
      ))}
      <MoreMenu screens={screens.slice(IN_HEADER)} current={current} />
    </nav>
  );
}

/** The phone's way around. */
export function Tabs() {
  const [location] = useLocation();
  const { view } = useTable();
  const realm = view.realm.land && { path: "/realm", name: "Realm", Icon: Compass };
  const tabs = [
    { path: "/", name: "Story", Icon: ScrollText },
    view.map.board
      ? { path: "/map", name: "Map", Icon: MapIcon }
      : (realm ?? { path: "/scene", name: "Scene", Icon: Users }),
    { path: "/act", name: "Act", Icon: Swords },
    { path: "/sheet", name: "Sheet", Icon: User },
    { path: "/more", name: "More", Icon: Menu },
  ];
  // Once the map has gone, its address shows the story.
  const current = tabs.find(({ path }) => path === location)?.path ?? (location === "/map" ? "/" : "/more");
  const played = view.realm.party?.doing === "roaming" ? "/realm" : "/";
  const waiting = view.campaign.waiting.yours.length > 0;
  return (
    <nav className={styles.tabs} aria-label="Tabs">
      {tabs.map(({ path, name, Icon }) => (
        <Link key={path} href={path} aria-current={path === current ? "page" : undefined}>
          <Icon />
          {name}
          {path === played && waiting && <span className={styles.dot} role="img" aria-label="(it is your turn)" />}
        </Link>
      ))}
    </nav>
  );
}
