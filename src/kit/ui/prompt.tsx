import type { ComponentProps } from "react";

/** A card at the end of the story that waits for an answer. `data-mine={false}` shows that it waits for someone else. */
export const Prompt = ({ className = "", ...section }: ComponentProps<"section">) => (
  <section className={`prompt stack tight ${className}`} data-part="prompt" {...section} />
);
