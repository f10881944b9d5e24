import type { Element, Root, RootContent } from "hast";
import { memo } from "react";
import Markdown, { type Components } from "react-markdown";
import { Link } from "wouter";
import type { InlineRoll } from "../entries.ts";

/** Stands where a roll was. It is first taken out of the text, so nobody can type a roll that they did not make. */
const MARK = "\uFDD0";

const unmarked = (text: string) => text.replaceAll(MARK, "").replace(/&#(x0*fdd0|0*64976);/gi, "");

function marked(text: string, rolls: readonly InlineRoll[]): string {
  const before = rolls.map(
    ({ start }, index) => `${unmarked(text.slice(rolls[index - 1]?.end ?? 0, start))}${MARK}${index}${MARK}`,
  );
  return before.join("") + unmarked(text.slice(rolls.at(-1)?.end ?? 0));
}

function placeRolls(parent: Root | Element, rolls: readonly InlineRoll[]): void {
  parent.children = parent.children.flatMap((node): RootContent[] => {
    if (node.type === "element") placeRolls(node, rolls);
    if (node.type !== "text") return [node];
    return node.value.split(MARK).map((piece, index): RootContent => {
      const roll = index % 2 === 1 ? rolls[Number(piece)] : undefined;
      if (!roll) return { type: "text", value: piece };
      const properties = { className: ["inline-roll"], title: roll.working };
      return { type: "element", tagName: "span", properties, children: [{ type: "text", value: String(roll.total) }] };
    });
  });
}

const Heading: Components["h1"] = ({ children }) => <p className="prose-heading">{children}</p>;

const components: Components = {
  a: ({ href, children }) =>
    href?.startsWith("~/table/") ? (
      <Link href={href}>{children}</Link>
    ) : (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ),
  // The page asks nothing of any other host, so a picture is only a link.
  img: ({ src, alt }) => (
    <a href={src} target="_blank" rel="noreferrer">
      {alt === "" ? src : alt}
    </a>
  ),
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => [tag, Heading])),
};

interface Props {
  readonly text: string;
  readonly rolls?: readonly InlineRoll[];
  /** Turns `[[Title]]` into a link. */
  readonly linked?: (text: string) => string;
}

/** Users' Markdown. Any HTML in it stays text. */
export const Prose = ({ text, rolls, linked = String }: Props) => (
  <Rendered text={linked(marked(text, rolls ?? []))} rolls={rolls} />
);

const Rendered = memo(function Rendered({ text, rolls = [] }: Props) {
  return (
    <div className="prose">
      <Markdown components={components} rehypePlugins={[() => (tree: Root) => placeRolls(tree, rolls)]}>
        {text}
      </Markdown>
    </div>
  );
});
