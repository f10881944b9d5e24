import { createElement, Fragment, type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import type { InlineRoll } from "../entries.ts";
import { type Token, tokensOf } from "../markdown.ts";
import styles from "./prose.module.css";

/** Stands where a roll was. It is first taken out of the text, so nobody can type a roll that they did not make. */
const MARK = "\uFDD0";

const unmarked = (text: string) => text.replaceAll(MARK, "");

function marked(text: string, rolls: readonly InlineRoll[]): string {
  const before = rolls.map(
    ({ start }, index) => `${unmarked(text.slice(rolls[index - 1]?.end ?? 0, start))}${MARK}${index}${MARK}`,
  );
  return before.join("") + unmarked(text.slice(rolls.at(-1)?.end ?? 0));
}

interface Props {
  readonly text: string;
  readonly rolls?: readonly InlineRoll[];
  /** Where `[[Title]]` leads, if anywhere. */
  readonly linked?: (title: string) => string | undefined;
  /** Draws a run of plain words. */
  readonly draw?: (words: string) => ReactNode;
}

const withRolls = (text: string, rolls: readonly InlineRoll[] = []): ReactNode[] =>
  text.split(MARK).map((piece, index) => {
    const roll = index % 2 === 1 ? rolls[Number(piece)] : undefined;
    if (!roll) return piece;
    return (
      <span key={index} className={styles.inlineRoll} title={roll.working}>
        {roll.total}
      </span>
    );
  });

const outward = (href: string | number | null) => ({ href: String(href), target: "_blank", rel: "noreferrer" });

function leaf(token: Token, props: Props): ReactNode {
  const { type, content, children } = token;
  const words = withRolls(content, props.rolls);
  switch (type) {
    case "inline":
      return drawn(children ?? [], props);
    case "text":
      return props.draw?.(content) ?? words;
    case "softbreak":
      return "\n";
    case "hardbreak":
    case "hr":
      return createElement(token.tag);
    case "code_inline":
      return <code>{words}</code>;
    case "code_block":
    case "fence":
      return (
        <pre>
          <code>{words}</code>
        </pre>
      );
    // The page asks nothing of any other host, so a picture is only a link.
    case "image":
      return <a {...outward(token.attrGet("src"))}>{content === "" ? token.attrGet("src") : words}</a>;
    case "note_link": {
      const href = props.linked?.(content);
      return href === undefined ? words : <Link href={href}>{words}</Link>;
    }
    default:
      return words;
  }
}

function branch(opening: Token, children: readonly ReactNode[]): ReactNode {
  const { type, tag, hidden } = opening;
  if (hidden) return createElement(Fragment, {}, ...children);
  // A post's headings are no part of the page's outline.
  if (type === "heading_open") return createElement("p", { className: styles.proseHeading }, ...children);
  const attributes: object =
    tag === "a" ? outward(opening.attrGet("href")) : { start: opening.attrGet("start") ?? undefined };
  return createElement(tag, attributes, ...children);
}

function drawn(tokens: readonly Token[], props: Props): ReactNode {
  const open: { opening: Token; siblings: ReactNode[] }[] = [];
  let children: ReactNode[] = [];
  for (const token of tokens) {
    const closed = token.nesting < 0 ? open.pop() : undefined;
    if (closed) {
      closed.siblings.push(branch(closed.opening, children));
      children = closed.siblings;
    } else if (token.nesting > 0) {
      open.push({ opening: token, siblings: children });
      children = [];
    } else children.push(leaf(token, props));
  }
  return createElement(Fragment, {}, ...children);
}

/** Users' Markdown. Any HTML in it stays text. */
export function Prose(props: Props) {
  const source = marked(props.text, props.rolls ?? []);
  const tokens = useMemo(() => tokensOf(source), [source]);
  return <div className="prose">{drawn(tokens, props)}</div>;
}
