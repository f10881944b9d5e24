import type { Span } from "../../kit/styled-text.ts";
import type { Leaf } from "./marks.ts";

/** The words that the pointer has selected on a sheet. Each piece of its text has its offset in `data-at`. */
export function selectedOn(sheet: HTMLElement, text: string): Span | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const pieces = [...sheet.querySelectorAll<HTMLElement>("[data-at]")].filter((piece) => range.intersectsNode(piece));
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return undefined;
  const from = Number(first.dataset.at) + (first.firstChild === range.startContainer ? range.startOffset : 0);
  const to =
    Number(last.dataset.at) + (last.firstChild === range.endContainer ? range.endOffset : last.textContent.length);
  const words = text.slice(from, to);
  return words.trim() === "" ? undefined : { start: to - words.trimStart().length, end: from + words.trimEnd().length };
}

/** Left and right go by words, and up and down by paragraphs. With Shift, the end moves and the start stays. */
export function movedBy(
  { key, shiftKey }: { key: string; shiftKey: boolean },
  chosen: Span | undefined,
  leaf: Leaf,
  text: string,
): Span | undefined {
  const words = () =>
    [...text.slice(leaf.start, leaf.end).matchAll(/\S+/g)].map(({ 0: word, index }) => ({
      start: leaf.start + index,
      end: leaf.start + index + word.length,
    }));
  const units = /^Arrow(?:Left|Right)$/.test(key) ? words() : /^Arrow(?:Up|Down)$/.test(key) ? leaf.blocks : [];
  const onward = key === "ArrowRight" || key === "ArrowDown";
  if (!chosen || units.length === 0) return units[0] && { start: units[0].start, end: units[0].end };
  const next = shiftKey
    ? onward
      ? units.find(({ end }) => end > chosen.end)
      : units.findLast(({ end }) => end < chosen.end && end > chosen.start)
    : onward
      ? units.find(({ start, end }) => start > chosen.start || (start === chosen.start && end < chosen.end))
      : units.findLast(({ start }) => start < chosen.start);
  return next ? { start: shiftKey ? chosen.start : next.start, end: next.end } : chosen;
}
