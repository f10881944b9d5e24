import type { Table } from "../../campaign/engine/state.ts";
import type { Seat } from "../../campaign/seats/state.ts";
import { titleOf } from "../../campaign/story/transcript.ts";
import { markdown } from "../../kit/markdown.ts";
import type { StorySetter } from "../../node/story-setter.ts";
import type { Journal } from "../store/journal.ts";

export const storyFormats = {
  html: { type: "text/html; charset=utf-8", extension: "html" },
  markdown: { type: "text/markdown; charset=utf-8", extension: "md" },
} as const;

const style = `
body { font: 1.05rem/1.55 Georgia, serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { border-top: 1px solid #8886; margin-top: 2.5rem; padding-top: 1rem }
p { margin: .9rem 0 .2rem }
blockquote { margin: 0; padding-left: .9rem; border-left: 3px solid #8886 }
blockquote p { margin: .3rem 0 }
body > ul { margin: 0; font: .85rem/1.5 system-ui, sans-serif }
pre { white-space: pre-wrap }`;

const head = (title: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${markdown.utils.escapeHtml(title)}</title>
<style>${style}
</style>
`;

/** One seat's whole story, a page at a time, so that neither memory nor other campaigns pay for its length. */
export async function* storyFile(
  setter: StorySetter,
  journal: Journal,
  table: Table,
  seat: Seat,
  format: keyof typeof storyFormats,
) {
  const [html, title] = [format === "html", titleOf(table.name, seat.name)];
  yield html ? head(table.name) + markdown.render(title) : title;
  for await (const entries of journal.pages()) yield await setter.set({ entries, months: table.months, html });
}
