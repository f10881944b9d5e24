import type { Entry, Post } from "../../kit/entries.ts";
import { plain } from "./markdown.ts";

const LONGEST_LINE = 200;

function firstSentence(text: string): string {
  const [first] = new Intl.Segmenter("en", { granularity: "sentence" }).segment(
    text.trim().slice(0, 10 * LONGEST_LINE),
  );
  const sentence = first?.segment.trim() ?? "";
  return sentence.length > LONGEST_LINE ? `${sentence.slice(0, sentence.lastIndexOf(" ", LONGEST_LINE))}…` : sentence;
}

const withTotals = ({ text, rolls }: Post): string =>
  rolls.reduceRight((words, { start, end, total }) => words.slice(0, start) + String(total) + words.slice(end), text);

/** Drafts a recap in Markdown from an evening's public entries: each scene, how it opened, and what came of it. */
export async function draftRecap(pages: AsyncIterable<Entry[]> | Iterable<Entry[]>): Promise<string> {
  let opened = false;
  const linesOf = (entry: Entry) => {
    if (entry.struck) return [];
    if (entry.kind === "post") {
      if (entry.voice !== "narration" || entry.deleted || entry.recap || opened) return [];
      opened = true;
      return [`- ${firstSentence(withTotals(entry))}`];
    }
    if (!entry.notable) return [];
    if (entry.style !== "heading") return [`- ${plain(entry.title)}.`];
    opened = false;
    return [`\n**${plain(entry.title)}**\n`];
  };
  // A page at a time, because by post an evening may last for years.
  const lines: string[] = [];
  for await (const entries of pages) lines.push(...entries.flatMap(linesOf));
  return lines.join("\n").trim();
}
