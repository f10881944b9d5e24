import {
  Backpack,
  BookOpen,
  BookOpenText,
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

export interface Screen {
  readonly path: string;
  readonly name: string;
  readonly Icon: LucideIcon;
}

const booklet = { path: "/booklet", name: "Booklet", Icon: BookOpenText };

const television = { path: "/screen", name: "Shared screen", Icon: Tv };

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
  const { storyteller, view } = useTable();
  if (!storyteller) return [...usual, ...rare];
  return view.adventure.booklet ? [booklet, ...usual, television, ...rare] : [...usual, booklet, television, ...rare];
}
