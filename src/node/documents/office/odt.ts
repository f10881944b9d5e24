import { DomUtils } from "htmlparser2";
import { readHtml } from "../../../documents/styled/html.ts";
import { numeral } from "../../../documents/styled/numeral.ts";
import type { StyledText } from "../../../kit/styled-text.ts";
import { refuseAsLocked, refuseAsUnknown } from "../refusals.ts";
import { levelsBySize, usualSize } from "../sizes.ts";
import {
  all,
  BOXED_STYLE_NAME,
  child,
  type Element,
  escaped,
  isElement,
  isShade,
  lineage,
  type Node,
  parse,
  type Parts,
  titleIn,
} from "./xml.ts";

const UNREAD =
  /^(?:office:(?:annotation|forms|binary-data)|text:(?:tracked-changes|note-citation|number|.*-source)|svg:|draw:image)/;
const TAGS: Partial<Record<string, string>> = {
  "table:table": "table",
  "table:table-row": "tr",
  "table:table-cell": "td",
  "draw:text-box": "blockquote",
};
const MARKS: Partial<Record<string, string>> = { "text:s": " ", "text:tab": " ", "text:line-break": "<br>" };
/** They stand in the middle of a paragraph, and are read after it. */
const ASIDE = /^(?:draw:(?!a$)|text:note$)/;

/** The lists that an element is in: their style, and the number that each has reached. */
interface Listing {
  readonly style?: Element;
  readonly numbers: readonly number[];
}

function labelOf({ style, numbers }: Listing): string {
  const levels = style?.children.filter(isElement) ?? [];
  const {
    "style:num-format": format,
    "style:num-prefix": prefix = "",
    "style:num-suffix": suffix = "",
    "text:display-levels": shown = 1,
  } = levels[numbers.length - 1]?.attribs ?? {};
  if (!format) return "";
  const numerals = numbers.map((number, at) => numeral(number, levels[at]?.attribs["style:num-format"] ?? "1"));
  return escaped(`${prefix}${numerals.slice(-Number(shown)).join(".")}${suffix} `);
}

/** An ODT's text, by way of HTML. */
export function readOdt(parts: Parts): StyledText {
  if (parts.get("META-INF/manifest.xml")?.includes("encryption-data")) refuseAsLocked();
  const [content, sheet] = [parse(parts.get("content.xml")), parse(parts.get("styles.xml"))];
  const body = all("office:text", content)[0] ?? refuseAsUnknown();
  const named = (tag: string) =>
    new Map<string | undefined, Element>(
      [...all(tag, sheet), ...all(tag, content)].map((each) => [each.attribs["style:name"] ?? "", each]),
    );
  const [styles, listStyles] = [named("style:style"), named("text:list-style")];
  const lineOf = ({ attribs }: Element) =>
    lineage(styles, attribs["text:style-name"], (style) => style.attribs["style:parent-style-name"]);
  const property = (element: Element, group: "text" | "paragraph", name: string) =>
    lineOf(element)
      .map((style) => child(style, `style:${group}-properties`)?.attribs[`fo:${name}`])
      .find(Boolean);

  function runsOf(node: Node, outer: number): { size: number; text: string }[] {
    if (!isElement(node)) return [{ size: outer, text: DomUtils.textContent(node) }];
    const given = property(node, "text", "font-size") ?? "100%";
    const size = parseFloat(given) * (given.endsWith("%") ? outer / 100 : 1);
    return ASIDE.test(node.name) ? [] : node.children.flatMap((each) => runsOf(each, size));
  }
  function sized(paragraph: Element) {
    const runs = runsOf(paragraph, 12);
    return { size: usualSize(runs), text: runs.map(({ text }) => text).join("") };
  }
  const levelOf = levelsBySize(all("text:p", body).map(sized));

  const isBoxed = (paragraph: Element) =>
    ["border", "border-left"].some((side) => (property(paragraph, "paragraph", side) ?? "none") !== "none") ||
    isShade(property(paragraph, "paragraph", "background-color")) ||
    lineOf(paragraph).some(({ attribs }) => BOXED_STYLE_NAME.test(attribs["style:name"] ?? ""));
  function styled(element: Element, html: string): string {
    const [weight = "", slant] = ["weight", "style"].map((part) => property(element, "text", `font-${part}`));
    return `<span style="font-weight:${weight.replace(/\W/g, "")};font-style:${slant === "italic" ? slant : ""}">${html}</span>`;
  }

  const reached = new Map<Element | undefined, number>();
  const outline = { style: all("text:outline-style", sheet)[0], numbers: [] as number[] };
  let [label, asides]: [string | undefined, Element[]] = [undefined, []];

  function list(element: Element, outer: Listing): string {
    const style = listStyles.get(element.attribs["text:style-name"]) ?? outer.style;
    const goesOn = element.attribs["text:continue-numbering"] === "true" || "text:continue-list" in element.attribs;
    const first = Number(style?.children.filter(isElement)[outer.numbers.length]?.attribs["text:start-value"] ?? 1);
    let number = (goesOn && outer.numbers.length === 0 ? reached.get(style) : undefined) ?? first - 1;
    const items = element.children.filter(isElement).map((item) => {
      const isNumbered = item.name === "text:list-item" && item.children.find(isElement)?.name !== "text:list";
      if (isNumbered) number = Number(item.attribs["text:start-value"] ?? number + 1);
      const listing = { style, numbers: [...outer.numbers, number] };
      label = isNumbered ? labelOf(listing) : undefined;
      return inner(item, listing);
    });
    if (outer.numbers.length === 0) reached.set(style, number);
    return items.join("");
  }

  function paragraph(element: Element, listing: Listing): string {
    const depth =
      element.name === "text:h" ? Math.min(6, Number(element.attribs["text:outline-level"]) || 1) : undefined;
    if (depth !== undefined)
      outline.numbers = Array.from({ length: depth }, (_, at) => (outline.numbers[at] ?? 0) + Number(at === depth - 1));
    const level = depth ?? levelOf(sized(element));
    const tag = level === undefined ? (label === undefined ? "p" : "li") : `h${level}`;
    const words = (label ?? (depth === undefined ? "" : labelOf(outline))) + inner(element, listing, true);
    const after = asides;
    [label, asides] = [undefined, []];
    const box = level === undefined && isBoxed(element) ? ' class="boxed"' : "";
    return `<${tag}${box}>${styled(element, words)}</${tag}>${after.map((each) => inner(each, { numbers: [] })).join("")}`;
  }

  function inner(parent: Element, listing: Listing, inParagraph = false): string {
    const htmlOf = (node: Node): string => {
      if (!isElement(node)) return escaped(DomUtils.textContent(node));
      const { name } = node;
      if (inParagraph && ASIDE.test(name)) asides.push(node);
      if (UNREAD.test(name) || asides.at(-1) === node) return "";
      if (name === "text:list") return list(node, listing);
      if (name === "text:p" || name === "text:h") return paragraph(node, listing);
      const [tag, html] = [TAGS[name], MARKS[name] ?? inner(node, listing, inParagraph)];
      return tag === undefined ? (name === "text:span" ? styled(node, html) : html) : `<${tag}>${html}</${tag}>`;
    };
    return parent.children.map(htmlOf).join("");
  }

  return { ...readHtml(inner(body, { numbers: [] })), title: titleIn(parts.get("meta.xml")) };
}
