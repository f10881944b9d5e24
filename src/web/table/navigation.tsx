import {
  Backpack,
  BookOpen,
  BookOpenText,
  Contact,
  Dices,
  DoorOpen,
  LibraryBig,
  MapIcon,
  Menu,
  MessagesSquare,
  NotebookPen,
  ScrollText,
  Settings,
  Swords,
  TextSearch,
  User,
  Users,
} from "lucide-react";
import { Link, useLocation } from "wouter";
import { useTable } from "../../kit/ui/table/context.ts";
import { Hosting } from "../adventure/play/hosting.tsx";
import styles from "./navigation.module.css";
import { useLive } from "./use-live.ts";

/** The header has no room for every name, so it shows a `rare` screen by its icon. */
const screens = [
  { path: "/party", name: "Party", Icon: Backpack },
  { path: "/library", name: "Library", Icon: LibraryBig },
  { path: "/notes", name: "Notes", Icon: NotebookPen },
  { path: "/rules", name: "Rules", Icon: BookOpen },
  { path: "/dice", name: "Dice", Icon: Dices, rare: true },
  { path: "/threads", name: "Threads", Icon: MessagesSquare, rare: true },
  { path: "/search", name: "Search", Icon: TextSearch, rare: true },
  { path: "/seats", name: "Seats", Icon: Contact, rare: true },
  { path: "/settings", name: "Settings", Icon: Settings, rare: true },
];

export function useScreens(): typeof screens {
  const { storyteller, view } = useTable();
  const booklet = { path: "/booklet", name: "Booklet", Icon: BookOpenText };
  if (!storyteller) return screens;
  return view.adventure.booklet ? [booklet, ...screens] : [...screens, { ...booklet, rare: true }];
}

const allTabs = [
  { path: "/", name: "Story", Icon: ScrollText },
  { path: "/map", name: "Map", Icon: MapIcon },
  { path: "/act", name: "Act", Icon: Swords },
  { path: "/sheet", name: "Sheet", Icon: User },
  { path: "/scene", name: "Scene", Icon: Users },
  { path: "/party", name: "Party", Icon: Backpack },
  { path: "/more", name: "More", Icon: Menu },
];

/** The phone's way around. */
export function Tabs() {
  const [location] = useLocation();
  const { view } = useTable();
  const tabs = allTabs.filter(({ path }) => path !== "/map" || view.map.board);
  const current = tabs.find(({ path }) => path === location)?.path ?? "/more";
  const waiting = view.campaign.waiting.yours.length > 0;
  return (
    <nav className={styles.tabs} aria-label="Tabs">
      {tabs.map(({ path, name, Icon }) => (
        <Link key={path} href={path} aria-current={path === current ? "page" : undefined}>
          <Icon />
          {name}
          {path === "/" && waiting && <span className={styles.dot} role="img" aria-label="(it is your turn)" />}
        </Link>
      ))}
    </nav>
  );
}

export function More() {
  const { connection } = useLive();
  const links = [
    ...useScreens().map((screen) => ({ ...screen, path: `~/table/${connection.seat.key}${screen.path}` })),
    { path: "~/", name: "Your campaigns", Icon: DoorOpen },
  ];
  return (
    <div className="stack">
      <Hosting />
      <ul className="list">
        {links.map(({ path, name, Icon }) => (
          <li key={path}>
            <Link href={path} className="list-row">
              <Icon /> {name}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
