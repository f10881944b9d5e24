import {
  Backpack,
  BookOpen,
  BookOpenText,
  Compass,
  Contact,
  Dices,
  LibraryBig,
  type LucideIcon,
  MessagesSquare,
  NotebookPen,
  Settings,
  TextSearch,
  Tv,
} from "lucide-react";
import { useTable } from "../../kit/ui/table/context.ts";
import { hasRealms } from "../realm/roaming.ts";

export interface Screen {
  readonly path: string;
  readonly name: string;
  readonly Icon: LucideIcon;
}

const booklet = { path: "/booklet", name: "Booklet", Icon: BookOpenText };

const television = { path: "/screen", name: "Shared screen", Icon: Tv };

const realm = { path: "/realm", name: "Realm", Icon: Compass };

const usual = [
  { path: "/party", name: "Party", Icon: Backpack },
  { path: "/notes", name: "Notes", Icon: NotebookPen },
  { path: "/rules", name: "Rules", Icon: BookOpen },
  { path: "/library", name: "Library", Icon: LibraryBig },
];

const rare = [
  { path: "/threads", name: "Threads", Icon: MessagesSquare },
  { path: "/search", name: "Search", Icon: TextSearch },
  { path: "/dice", name: "Dice", Icon: Dices },
  { path: "/seats", name: "Seats", Icon: Contact },
  { path: "/settings", name: "Settings", Icon: Settings },
];

/** This seat's screens besides the table, the most used first. */
export function useScreens(): Screen[] {
  const table = useTable();
  const { storyteller, view } = table;
  const [first, later] = view.realm.land ? [[realm], []] : [[], hasRealms(table) ? [realm] : []];
  if (!storyteller) return [...first, ...usual, ...rare];
  const common = view.adventure.booklet ? [booklet, ...usual] : [...usual, booklet];
  return [...first, ...common, ...later, television, ...rare];
}
