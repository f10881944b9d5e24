import { markdownOf } from "../campaign/story/transcript.ts";
import type { Entry } from "../kit/entries.ts";
import { markdown } from "../kit/markdown.ts";

export interface StoryPage {
  readonly entries: readonly Entry[];
  readonly months: readonly string[];
  readonly html: boolean;
}

/** Each entry by itself, or a link defined in one post would reach into another. */
export default function set({ entries, months, html }: StoryPage): string {
  const texts = entries.map((entry) => markdownOf(entry, months));
  return (html ? texts.map((text) => markdown.render(text)) : texts).join("");
}
