import markdownIt from "markdown-it";
import type { StyledText } from "../../kit/styled-text.ts";
import { readHtml, WRAP } from "./html.ts";

const markdown = markdownIt({ html: true });
markdown.renderer.rules.softbreak = () => WRAP;

const FRONT_MATTER = /^---\r?\n((?:.*\r?\n){1,60}?)---[ \t]*\r?\n/;
/** What site builders add: `{: .class}`, `{::nomarkdown}` and `{% tags %}`. */
const DIRECTIVE = /^[ \t]*(?:\{:.*\}|\{%.*%\})[ \t]*$|\{#[\w-]+\}/gm;

export function readMarkdown(source: string): StyledText {
  const [matter = "", fields = ""] = FRONT_MATTER.exec(source) ?? [];
  const title = /^title:\s*["']?(.+?)["']?\s*$/m.exec(fields)?.[1];
  const document = readHtml(
    markdown.render(source.slice(/^\w+:/.test(fields) ? matter.length : 0).replace(DIRECTIVE, "")),
  );
  return title === undefined ? document : { ...document, title };
}
