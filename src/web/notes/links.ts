import type { NoteView } from "../../kit/view.ts";
import { sameName } from "../../kit/phrase.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import { titlesLinkedIn } from "../../kit/markdown.ts";

/** `[[Title]]` links, among the pages that this seat can read. */
export function useLinks() {
  const { view } = useTable();
  const { connection } = useLive();
  const pages = Object.values(view.notes);
  const notebook = `~/table/${connection.seat.key}/notes`;
  const addressOf = ({ id }: NoteView) => `${notebook}/${id}`;
  const titled = (typed = "") =>
    pages.find(({ title }) => sameName(title, typed.trim())) ??
    pages.find(({ formerTitles }) => formerTitles.some((title) => sameName(title, typed.trim())));
  return {
    addressOf,
    /** A link to a secret page reads just as one to no page does. */
    linked: (title: string) => {
      const page = titled(title);
      return page && addressOf(page);
    },
    linkingTo: (page: NoteView) =>
      pages.filter(({ id, text }) => id !== page.id && titlesLinkedIn(text).some((title) => titled(title) === page)),
  };
}
