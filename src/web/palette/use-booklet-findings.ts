import { useLocation } from "wouter";
import type { BookletFinding } from "../../campaign/protocol.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { levelOf, useKeyCard } from "../adventure/keyed/keys.ts";
import { bookletsAt, useTurning } from "../adventure/use-shelf.ts";
import type { Finding } from "./finding.ts";

const kinds = { places: "Place", pages: "Page", tables: "Table" };

/** What the Storyteller's booklets have for some words. A place that is pinned on this map opens beside it. */
export function useBookletFindings(words: string): Finding[] {
  const table = useTable();
  const [, navigate] = useLocation();
  const [, openCard] = useKeyCard();
  const turn = useTurning();
  const booklets = bookletsAt(table);
  const search = booklets.length > 0 ? words.slice(0, 200) : "";
  const { value } = useLoaded(["booklet-findings", search], async () => ({
    search,
    ...(search !== "" &&
      (await table.call<{ found: BookletFinding[] }>(`/booklets?${new URLSearchParams({ search }).toString()}`))),
  }));
  return (value?.search === search ? (value.found ?? []) : []).map(({ booklet, part, at, name, place }) => ({
    name,
    where: `${kinds[part]} · ${booklets.find(({ id }) => id === booklet)?.name ?? ""}`,
    run() {
      if (place !== undefined && levelOf(table, { booklet, place })?.scene === table.scene.id) {
        openCard({ booklet, place });
        navigate("/map");
      } else turn(booklet, `/${part}/${at}`);
    },
  }));
}
