import { wordsIn } from "../../kit/styled-text.ts";
import type { Draft } from "./drafts.ts";
import { stemOf } from "./open-files.ts";

/** What a module is called until the Storyteller says otherwise: its own title, its first heading, or its file's name. */
export function nameOf({ file, opened: { document } }: Pick<Draft, "file" | "opened">): string {
  // A title that heads every page has been taken for a running head, on the first page too.
  const opening = document.blocks.slice(0, 2).filter(({ kind }) => kind === "noise");
  const heading =
    opening.find((block) => /^\D{4,60}$/.test(wordsIn(document, block)) && opening[0] === document.blocks[0]) ??
    document.blocks.slice(0, 8).find(({ kind }) => kind === "heading");
  const name = document.title ?? (heading ? wordsIn(document, heading) : stemOf(file));
  return (
    name
      .replace(/\p{Cc}/gu, " ")
      .slice(0, 80)
      .toWellFormed()
      .trim() || "A module"
  );
}
