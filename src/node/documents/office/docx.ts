import { strToU8, zipSync } from "fflate";
import { DomUtils } from "htmlparser2";
import mammoth from "mammoth";
import { readHtml } from "../../../documents/styled/html.ts";
import { numeral } from "../../../documents/styled/numeral.ts";
import type { StyledText } from "../../../kit/styled-text.ts";
import { refuseAsDamaged } from "../refusals.ts";
import { levelsBySize, usualSize } from "../sizes.ts";
import {
  all,
  BOXED_STYLE_NAME,
  child,
  type Element,
  escaped,
  isShade,
  lineage,
  parse,
  type Parts,
  titleIn,
} from "./xml.ts";

// Mammoth leaves out borders, shading, sizes and the numbers of lists. So each paragraph is first given a style that says them.

const valueOf = (parent: Element | undefined, ...path: string[]) => child(parent, ...path)?.attribs["w:val"];
const isOn = (flag?: Element) => flag !== undefined && !/^(?:0|false|none|nil)$/.test(flag.attribs["w:val"] ?? "");
const byId = (elements: Element[], attribute: string) =>
  new Map<string | undefined, Element>(elements.map((each) => [each.attribs[attribute] ?? "", each]));

const FORMATS: Partial<Record<string, string>> = {
  lowerLetter: "a",
  upperLetter: "A",
  lowerRoman: "i",
  upperRoman: "I",
};

/** Counts through the lists, and gives each item's number as it is printed. */
function numberer(xml?: string): (list: string | undefined, depth: number) => string | undefined {
  const numbering = parse(xml);
  const [lists, kinds] = [
    byId(all("w:num", numbering), "w:numId"),
    byId(all("w:abstractNum", numbering), "w:abstractNumId"),
  ];
  const counts = new Map<Element, number[]>();
  const begun = new Set<Element>();
  return (id, depth) => {
    const list = lists.get(id);
    const kind = kinds.get(valueOf(list, "w:abstractNumId"));
    const levels = kind ? all("w:lvl", kind) : [];
    if (!list || !kind || !levels[depth]) return undefined;
    if (valueOf(levels[depth], "w:numFmt") === "bullet") return "";
    const startOf = (at: number) => Number(valueOf(levels[at], "w:start") ?? 1);
    const restart = begun.has(list) ? undefined : valueOf(all("w:lvlOverride", list)[depth], "w:startOverride");
    const count = (counts.get(kind) ?? []).slice(0, depth + 1);
    count[depth] = restart === undefined ? (count[depth] ?? startOf(depth) - 1) + 1 : Number(restart);
    counts.set(kind, count);
    begun.add(list);
    return (valueOf(levels[depth], "w:lvlText") ?? "").replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return numeral(count[at] ?? startOf(at), FORMATS[valueOf(levels[at], "w:numFmt") ?? ""] ?? "1");
    });
  };
}

function looksOf(body: ReturnType<typeof parse>, parts: Parts) {
  const sheet = parse(parts.get("word/styles.xml"));
  const styles = byId(all("w:style", sheet), "w:styleId");
  const defaultSize = valueOf(all("w:rPrDefault", sheet)[0], "w:rPr", "w:sz") ?? 20;
  const numberOf = numberer(parts.get("word/numbering.xml"));
  const inTextBoxes = new Set(all("w:txbxContent", body).flatMap((box) => all("w:p", box)));
  // A text box is there twice, and Mammoth reads only its fallback.
  const unread = new Set(all("mc:Choice", body).flatMap((choice) => all("w:p", choice)));
  return all("w:p", body)
    .filter((paragraph) => !unread.has(paragraph))
    .map((paragraph) => {
      const line = lineage(styles, valueOf(paragraph, "w:pPr", "w:pStyle") ?? "Normal", (style) =>
        valueOf(style, "w:basedOn"),
      );
      const property = (...path: string[]) => [paragraph, ...line].map((each) => child(each, ...path)).find(Boolean);
      const name = valueOf(line[0], "w:name") ?? "";
      const size = Number(valueOf(property("w:rPr", "w:sz")) ?? defaultSize);
      const runs = all("w:r", paragraph).map((run) => ({
        text: DomUtils.textContent(run),
        size: Number(valueOf(run, "w:rPr", "w:sz") ?? size),
      }));
      const outline = Number(valueOf(property("w:pPr", "w:outlineLvl")) ?? 9) + 1;
      const border = (side: string) => isOn(property("w:pPr", "w:pBdr", side));
      return {
        paragraph,
        text: runs.map(({ text }) => text).join(""),
        size: usualSize(runs),
        level: /^title$/i.test(name)
          ? 1
          : Number(/^heading ([1-6])$/i.exec(name)?.[1]) || (outline <= 6 ? outline : undefined),
        bold: isOn(property("w:rPr", "w:b")),
        italic: isOn(property("w:rPr", "w:i")),
        boxed:
          border("w:left") ||
          (border("w:top") && border("w:bottom")) ||
          isShade(property("w:pPr", "w:shd")?.attribs["w:fill"]) ||
          inTextBoxes.has(paragraph) ||
          BOXED_STYLE_NAME.test(name),
        number: numberOf(
          valueOf(property("w:pPr", "w:numPr", "w:numId")),
          Number(valueOf(property("w:pPr", "w:numPr", "w:ilvl")) ?? 0),
        ),
      };
    });
}

export async function readDocx(parts: Parts, main: string): Promise<StyledText> {
  const body = parse(parts.get(main));
  const looks = looksOf(body, parts);
  const levelOf = levelsBySize(looks);
  const styleMap = new Set(["r[style-name='Emphasis'] => em"]);
  for (const look of looks) {
    const { paragraph, boxed, bold, italic, number, level = levelOf(look) } = look;
    const block = level === undefined ? (number === undefined ? "p" : "li") : `h${level}`;
    const tags =
      level === undefined
        ? [boxed && "blockquote", `${block}:fresh`, bold && "strong", italic && "em"].filter(Boolean)
        : [`${block}:fresh`];
    const style = tags.join("").replace(":", "");
    styleMap.add(`p.${style} => ${tags.join(" > ")}`);
    const properties = child(paragraph, "w:pPr");
    if (properties) DomUtils.removeElement(properties);
    const label = number ? `<w:r><w:t>${escaped(number)} </w:t></w:r>` : "";
    for (const node of parse(`<w:pPr><w:pStyle w:val="${style}"/></w:pPr>${label}`).children.toReversed())
      DomUtils.prependChild(paragraph, node);
  }
  // oxlint-disable-next-line typescript/no-deprecated -- Its successor is the same function, in one more package.
  const files = new Map(parts).set(main, DomUtils.getOuterHTML(body, { xmlMode: true }));
  const zip = zipSync(Object.fromEntries([...files].map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: "" }));
  const { value } = await mammoth
    .convertToHtml({ buffer: Buffer.from(zip) }, { styleMap: [...styleMap], convertImage })
    .catch(refuseAsDamaged);
  return { ...readHtml(value), title: titleIn(parts.get("docProps/core.xml")) };
}
