import { refuse, Refused } from "../../kit/refusal.ts";
import { folded } from "../../kit/spelling.ts";
import { segmentsOf } from "../maps/converted.ts";
import { readMap } from "../maps/read.ts";
import { quoted, type Report } from "../packs/faults.ts";
import { type Node, type PackFile, type Word, wordAt } from "../packs/tree.ts";
import type { AdventureMap } from "./format.ts";

const pathKey = (name: string) => `/${name.normalize().replaceAll("\\", "/").replace(/^\.\//, "")}`.toLowerCase();

function textNamed(files: readonly PackFile[], name: string): string {
  const file = files.find((each) => pathKey(each.name).endsWith(pathKey(name)));
  if (!file) refuse("not-found", `There is no file called ${quoted(name)}.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(file.bytes).replace(/\r\n?/g, "\n");
  } catch {
    return refuse("invalid", `${quoted(name)} is not UTF-8 text.`);
  }
}

function sectionOf(markdown: string, heading: string): string {
  const headings = [...markdown.matchAll(/^(#{1,6}) +(.*)$/gm)];
  const start = headings.find((each) => folded(each[2] ?? "") === folded(heading));
  if (!start) refuse("not-found", `That file has no heading ${quoted(heading)}.`);
  const depth = (each: RegExpExecArray) => each[1]?.length ?? 0;
  const end = headings.find((each) => each.index > start.index && depth(each) <= depth(start));
  return markdown.slice(start.index + start[0].length, end?.index);
}

function orReported<Result>({ at }: Word, report: Report, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    report(at, "invalid", error.message, "Mend the name or the file.");
    return undefined;
  }
}

/** Puts the Markdown that a text names in its place. */
export function withMarkdown(node: Node, files: readonly PackFile[], report: Report): Node {
  if (node.is === "list") return { ...node, items: node.items.map((item) => withMarkdown(item, files, report)) };
  if (node.is === "fields")
    return { ...node, fields: node.fields.map((each) => ({ ...each, node: withMarkdown(each.node, files, report) })) };
  const [, name, heading] = /^([^\n#]{1,200}\.md)(?:#(.+))?$/i.exec(node.text) ?? [];
  if (name === undefined) return node;
  const text = orReported(node, report, () => {
    const whole = textNamed(files, name).normalize();
    return (heading === undefined ? whole : sectionOf(whole, heading)).trim();
  });
  return text === undefined ? node : { ...node, text, value: text };
}

/** A map with the figures of the file that it names. */
export function withMapFile(map: AdventureMap, node: Node, files: readonly PackFile[], report: Report): AdventureMap {
  const file = wordAt(node, "file");
  const read = file && orReported(file, report, () => readMap(textNamed(files, file.text)).map);
  if (!read) return map;
  const doors = (secret: boolean) =>
    read.doors.filter((door) => door.secret === secret).map(({ from, to }) => [from.x, from.y, to.x, to.y]);
  return {
    ...map,
    file: undefined,
    width: Math.ceil(read.width),
    height: Math.ceil(read.height),
    rooms: read.rooms.map(({ x, y, width, height }) => [x, y, width, height]),
    walls: segmentsOf(read).map((segment) => [...segment]),
    doors: doors(false),
    secretDoors: doors(true),
  };
}
