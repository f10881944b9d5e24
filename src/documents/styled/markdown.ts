import markdownIt from "markdown-it";
import type { StyledText } from "../../kit/styled-text.ts";
import { readHtml, WRAP } from "./html.ts";

const markdown = markdownIt({ html: true });
markdown.renderer.rules.softbreak = () => WRAP;
// Rooms keep the numbers that were typed, unless every item has the list's first.
markdown.core.ruler.push("typed numbers", ({ tokens }) => {
  const firsts: string[] = [];
  tokens.forEach((token, at) => {
    if (token.type !== "list_item_open") return;
    if (tokens[at - 1]?.type.endsWith("list_open")) firsts[token.level] = token.info;
    else if (token.info !== firsts[token.level]) token.attrSet("value", token.info);
  });
});
// Words in angle brackets, such as `<Pike>`, are no tag.
markdown.renderer.rules.html_inline = markdown.renderer.rules.html_block = (tokens, at) =>
  (tokens[at]?.content ?? "").replace(/<(?=[A-Z][a-z])/g, "&lt;");

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n){1,60}?)---[ \t]*\n/;
/** What site builders add: `{: .class}`, `{::nomarkdown}` and `{% tags %}`. */
const DIRECTIVE = /^[ \t]*(?:\{:.*\}|\{%.*%\})[ \t]*$|\{#[\w-]+\}/gm;

export function readMarkdown(saved: string): StyledText {
  const source = saved.replace(/\r\n?/g, "\n").replace(/^\n+/, "");
  const [matter = "", fields = ""] = FRONT_MATTER.exec(source) ?? [];
  const title = /^title:\s*["']?(.+?)["']?\s*$/m.exec(fields)?.[1];
  const document = readHtml(
    markdown.render(source.slice(/^\w+:/.test(fields) ? matter.length : 0).replace(DIRECTIVE, "")),
  );
  return title === undefined ? document : { ...document, title };
}
