import markdownIt from "markdown-it";
import { timeText } from "../../kit/calendar.ts";
import type { CardView, OutcomeView, RollView } from "../../kit/card-view.ts";
import type { Entry, Post } from "../../kit/entries.ts";
import { listed } from "../../kit/phrase.ts";
import { plain } from "./markdown.ts";

// A seat's story as Markdown, for reading away from the table.

const line = (text: string) => plain(text.replace(/\s+/g, " "));

const lenientReader = markdownIt({ html: true });

const holdsHtml = (text: string) =>
  text.includes("<") &&
  lenientReader
    .parse(text, {})
    .flatMap((token) => token.children ?? [token])
    .some(({ type }) => type.startsWith("html_"));

/**
 * Users' Markdown stays Markdown, in a quotation, which ends whatever it leaves open. HTML in it stays text and a picture
 * becomes a link, as on the page. Escapes would show inside code, so they go only where a reader would find markup.
 */
function quoted(text: string): string {
  const quotation = text.replace(/\r\n?/g, "\n").replace(/(?<=^|\n)/g, "> ");
  const escape = (found: string) => (found.length > 1 ? found : `\\${found}`);
  return holdsHtml(quotation) || text.includes("![") ? quotation.replace(/\\[^]|<|!(?=\[)/g, escape) : quotation;
}

function postText({ voice, speaker, text, rolls, edited, deleted, picture }: Post, marks: readonly string[]): string {
  const pieces = rolls.map(({ start, total }, index) => `${text.slice(rolls[index - 1]?.end ?? 0, start)}**${total}**`);
  const words = deleted || text === "" ? "" : quoted(pieces.join("") + text.slice(rolls.at(-1)?.end ?? 0));
  const notes = [
    ...(voice === "player" ? ["out of character"] : []),
    ...(picture !== undefined && !deleted ? ["with a picture"] : []),
    ...(deleted ? ["deleted"] : edited ? ["edited"] : []),
    ...marks,
  ];
  const dice = rolls.map(({ label, working, total }) => `- ${line(`${label ?? "Rolled"}: ${working} = ${total}`)}`);
  const heading = `**${line(speaker)}**${notes.length > 0 ? ` *(${notes.join(", ")})*` : ""}`;
  return [heading, words, dice.join("\n")].filter(Boolean).join("\n\n");
}

const rollText = ({ who, working, total, needed, verdict }: RollView) =>
  `${who}: ${working === String(total) ? total : `${working} = ${total}`}${needed ? `, needing ${needed.total}` : ""}${verdict ? `: ${verdict}` : ""}`;

const outcomeText = ({ kind, who, amount }: OutcomeView) =>
  amount === undefined ? `${who} is ${kind === "damage" ? "struck" : "healed"}.` : `${amount} ${kind} to ${who}.`;

/** A line of a list, where text such as “1. ” or “- ” would begin another. */
const item = (text: string) => `- ${line(text).replace(/^(\d*)([-+.)])/, "$1\\$2")}`;

function cardText(card: CardView, marks: readonly string[], when: string): string {
  const aside = marks.length > 0 ? ` *(${marks.join(", ")})*` : "";
  if (card.style === "heading")
    return `${card.notable ? "##" : "###"} ${line(card.title)}${aside}${card.notable ? `\n\n*${line(when)}*` : ""}`;
  const title = card.style === "notice" ? `*${line(card.title)}*` : `**${line(card.title)}**`;
  const details = [
    ...card.rolls.map(rollText),
    ...card.outcomes.map(outcomeText),
    ...card.notes,
    ...(card.rows ?? []).map(({ label, text }) => `${label.replace(/:$/, "")}: ${text}`),
  ];
  const heading = `${title}${card.badge ? `: ${line(card.badge.text)}` : ""}${aside}`;
  return [heading, details.map(item).join("\n")].filter(Boolean).join("\n\n");
}

export function markdownOf(entry: Entry, months: readonly string[]): string {
  const marks = [
    ...(entry.scene !== undefined && entry.kind === "post" ? [`in ${line(entry.scene)}`] : []),
    ...(entry.only && !entry.apart ? [`only for ${line(listed([...entry.only, "the Storyteller"]))}`] : []),
    ...(entry.struck ? ["undone"] : []),
  ];
  return `${entry.kind === "post" ? postText(entry, marks) : cardText(entry, marks, timeText(entry.time, months))}\n\n`;
}

export const titleOf = (campaign: string, reader: string): string =>
  `# ${line(campaign)}\n\n*The story so far, as ${line(reader)} knows it.*\n\n`;
