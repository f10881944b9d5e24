import { use } from "react";
import { kindKey, type Subject } from "../../pictures/names.ts";
import { colourOfKind } from "../table/colours.ts";
import { TableContext } from "../table/context.ts";
import { Pictured } from "./disc.tsx";

/** The picture of a kind of creature, a calling, an item or a spell, by its name. It needs no table. */
export function Emblem(subject: Subject) {
  const chosen = use(TableContext)?.view.pictures[kindKey(subject)];
  const thing = subject.kind === "item" || subject.kind === "spell";
  return <Pictured subject={subject} chosen={chosen} colour={colourOfKind(subject)} thing={thing} />;
}
