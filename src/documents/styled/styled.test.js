import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readHtml } from "./html.ts";
import { readMarkdown } from "./markdown.ts";
import { readText } from "./read.ts";

const wordsAt = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));
const blocksOf = ({ text, blocks }) =>
  blocks.map(
    ({ kind, level, boxed, start, end }) => `${boxed ? "boxed" : kind}${level ?? ""}: ${text.slice(start, end)}`,
  );

const MARKDOWN = `---
title: The Weir
---
# The Weir

## 1. Sluice

> Water roars & *spits*.

**3 eels** (AC 7)
wait below.

3. Rope
4. Hook

| d4 | Catch |
| -- | ----- |
| 1-3 | A boot |
`;
const HTML = `<!DOCTYPE html><html><head><title>The Weir</title><style>p { color: red }</style></head>
<body><nav>Home</nav><h1>The Weir</h1><h2>1. Sluice</h2>
<div class="read-aloud"><p>Water roars &amp; <i>spits</i>.</div>
<p><b>3 eels</b> (AC 7)
wait below.<script>alert(1)</script>
<ol start="3"><li>Rope<li><p>Hook</p></ol>
<table><tr><th>d4<th>Catch<tr><td> 1-3 </td><td><p>A</p><p>boot</p></td></tr></table></body></html>`;

describe.each([
  ["Markdown", MARKDOWN],
  ["HTML", HTML],
])("%s", (_, source) => {
  const document = readText(source);

  test("gives its blocks, styles and title", () => {
    expect(blocksOf(document).map((block) => block.replace("\n", " "))).toEqual([
      "heading1: The Weir",
      "heading2: 1. Sluice",
      "boxed: Water roars & spits.",
      "paragraph: 3 eels (AC 7) wait below.",
      "item: 3. Rope",
      "item: 4. Hook",
      "row: d4\tCatch",
      "row: 1-3\tA boot",
    ]);
    expect([document.title, wordsAt(document.text, document.bold), wordsAt(document.text, document.italic)]).toEqual([
      "The Weir",
      ["3 eels"],
      ["spits"],
    ]);
  });

  test.each([
    ["a byte order mark", (text) => `\ufeff${text}`],
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["old Mac line ends", (text) => text.replaceAll("\n", "\r")],
    ["blank lines first", (text) => `\n\n${text}`],
    ["non-breaking spaces", (text) => text.replace(/(?<=\w) (?=eels|below)/g, "\u00a0")],
  ])("is the same with %s", (_, change) => expect(readText(change(source))).toEqual(document));
});

test.each([
  [
    "a table of one cell is a box",
    "<table><tr><td><p>Hush.</p><p>Drip.</p></td></tr></table>",
    ["boxed: Hush.", "boxed: Drip."],
  ],
  ["an empty cell keeps its place", "<table><tr><td><td>Day<tr><td>1<td>Eels</table>", ["row: \tDay", "row: 1\tEels"]],
  [
    "a box round the whole page is none",
    `<div style="background: tan"><h1>Weir</h1><p>Hush.<h2>Below</h2><p>Drip.</div>`,
    ["heading1: Weir", "paragraph: Hush.", "heading2: Below", "paragraph: Drip."],
  ],
  ["a class for layout is no box", '<div class="flexbox checkbox">Hush.</div>', ["paragraph: Hush."]],
  ["a list may be lettered", '<ol type="A"><li>Eels<li>Bats</ol>', ["item: A. Eels", "item: B. Bats"]],
  ["a list may start at nought", '<ol start="0"><li>Eels</ol>', ["item: 0. Eels"]],
  ["soft hyphens go", "<p>cup&shy;board", ["paragraph: cupboard"]],
  [
    "a heading in a table that lays out the page stays one",
    "<table><tr><td><h2>1. Sluice</h2><p>Hush.</p><td><h2>2. Race</h2><p>Drip.</table>",
    ["heading2: 1. Sluice", "paragraph: Hush.", "heading2: 2. Race", "paragraph: Drip."],
  ],
])("in HTML, %s", (_, html, blocks) => expect(blocksOf(readHtml(html))).toEqual(blocks));

test("in Markdown, numbered rooms keep the numbers that were typed, and a list of ones counts up", () => {
  expect(blocksOf(readMarkdown("1. Stair\n2. Well\n5. Crypt"))).toEqual([
    "item: 1. Stair",
    "item: 2. Well",
    "item: 5. Crypt",
  ]);
  expect(blocksOf(readMarkdown("1. Stair\n1. Well"))).toEqual(["item: 1. Stair", "item: 2. Well"]);
});

test("whatever the markup, no word is lost, and spans are in order within the text", () => {
  const tags = "p b i li ol ul table tr td h2 blockquote pre br div"
    .split(" ")
    .flatMap((tag) => [`<${tag}>`, `</${tag}>`]);
  const scrap = fc.oneof(
    fc.constantFrom(...tags),
    fc.constantFrom(" ", "\n", "\n\n", "\t", "**", "# ", "> ", "- "),
    fc.constant("eel"),
  );
  fc.assert(
    fc.property(
      fc.array(scrap, { maxLength: 40, size: "max" }),
      fc.constantFrom(readHtml, readMarkdown, readText),
      (scraps, read) => {
        const source = scraps.join("");
        const { text, blocks, bold, italic } = read(source);
        expect(wordsAt(text, blocks).join(" ").split("eel").length).toBe(source.split("eel").length);
        for (const spans of [blocks, bold, italic]) {
          const edges = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length];
          expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        }
      },
    ),
    { numRuns: 500 },
  );
});

test("a hyphen that was copied from the end of a PDF's line is a hyphen", () => {
  expect(readText("A moth\x02eaten rug.").text).toBe("A moth-eaten rug.");
});
