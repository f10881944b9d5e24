import { sameName } from "../../kit/phrase.ts";
import { useLive } from "../table/use-live.ts";
import { useNoteTitles } from "./use-notes.ts";

export function useNoteAddress(): (note: { readonly id: string }) => string {
  const { key } = useLive().connection.seat;
  return ({ id }) => `~/table/${key}/notes/${id}`;
}

/** Where the `[[Title]]` links of a text lead. A link to a secret page reads just as one to no page does. */
export function useLinks(text: string): (title: string) => string | undefined {
  const pages = useNoteTitles(text.includes("[["));
  const addressOf = useNoteAddress();
  return (typed) => {
    const isTyped = (title: string) => sameName(title, typed.trim());
    const page =
      pages.find(({ title }) => isTyped(title)) ?? pages.find(({ formerTitles }) => formerTitles.some(isTyped));
    return page && addressOf(page);
  };
}
