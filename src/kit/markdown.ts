import markdownIt from "markdown-it";

const NOTE_LINK = /\[\[([^[\]\n]+)\]\]/y;

/** Reads users' Markdown, for the page and the exported story alike. HTML stays text, and `[[Title]]` is a `note_link`. */
export const markdown = markdownIt();

markdown.inline.ruler.before("link", "note_link", (state, silent) => {
  NOTE_LINK.lastIndex = state.pos;
  const [whole, title = ""] = NOTE_LINK.exec(state.src) ?? [];
  if (whole === undefined || state.pos + whole.length > state.posMax) return false;
  if (!silent) state.push("note_link", "", 0).content = title;
  state.pos += whole.length;
  return true;
});

// An exported story has no notebook to lead to.
markdown.renderer.rules.note_link = (tokens, at) => markdown.utils.escapeHtml(tokens[at]?.content ?? "");

export type Token = ReturnType<typeof markdown.parse>[number];

export const tokensOf = (text: string): Token[] => markdown.parse(text, {});

export const titlesLinkedIn = (text: string): string[] =>
  (text.includes("[[") ? tokensOf(text) : [])
    .flatMap(({ children }) => children ?? [])
    .flatMap(({ type, content }) => (type === "note_link" ? [content] : []));
