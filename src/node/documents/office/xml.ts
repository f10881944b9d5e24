import { DomUtils, parseDocument } from "htmlparser2";

/** A zip's XML files, by name. */
export type Parts = ReadonlyMap<string, string>;

export type Element = ReturnType<typeof DomUtils.findAll>[number];
export type Node = Element["children"][number];

export const parse = (xml = "") => parseDocument(xml, { xmlMode: true });
export const isElement = (node: Node): node is Element => "attribs" in node;
export const all = (name: string, within: { children: Node[] }): Element[] =>
  DomUtils.getElementsByTagName(name, within.children);

/** Follows a path of children. */
export const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((at, name) => at?.children.filter(isElement).find((each) => each.name === name), parent);

export function titleIn(xml?: string): string | undefined {
  return DomUtils.textContent(all("dc:title", parse(xml))).trim() || undefined;
}

export const BOXED_STYLE_NAME = /box|read.?aloud|quot(?:e|ation)|flavou?r|shaded/i;

export const isShade = (colour = "auto"): boolean => !/^(?:auto|transparent|#?f{6})$/i.test(colour);

/** A style and those that it is based on, the nearest first. */
export function lineage(
  styles: ReadonlyMap<string | undefined, Element>,
  name: string | undefined,
  parentOf: (style: Element) => string | undefined,
): Element[] {
  const line: Element[] = [];
  for (let style = styles.get(name); style && !line.includes(style); style = styles.get(parentOf(style)))
    line.push(style);
  return line;
}

export const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
