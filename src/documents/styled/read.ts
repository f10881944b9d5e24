import { refuse } from "../../kit/refusal.ts";
import type { StyledText } from "../../kit/styled-text.ts";
import { readHtml } from "./html.ts";
import { readMarkdown } from "./markdown.ts";
import { readPlain } from "./plain.ts";

/** Far more than 500 pages hold. */
export const MOST_CHARACTERS = 5 * 2 ** 20;

const HTML = /^\s*(?:<!doctype html|<\?xml|<!--|<(?:html|head|body|meta|div|p|h[1-6]|table|section|article)\b)/i;
const MARKDOWN = /^#{1,6} \S|^ {0,3}> ?\S|(?<![\w*)])\*\*[^\s*][^\n]*?\*\*|^\|.*\|\s*$|<\/(?:p|td|h[1-6])>/m;

/** Reads HTML, Markdown or plain text, whichever it is. */
export function readText(source: string): StyledText {
  // Text that is copied from a PDF has a control character for a hyphen at a line's end.
  const text = source.replace(/^\ufeff/, "").replaceAll("\x02", "-");
  const isHtml = HTML.test(text) && !/^#{1,6} \S/m.test(text);
  if (text.length > (isHtml ? 4 : 1) * MOST_CHARACTERS)
    refuse("too-large", "The text is over 5 MB, so convert it in smaller parts.");
  return isHtml ? readHtml(text) : MARKDOWN.test(text) ? readMarkdown(text) : readPlain(text);
}
