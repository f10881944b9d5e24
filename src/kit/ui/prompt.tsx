import type { ComponentProps } from "react";
import { classes } from "./classes.ts";
import styles from "./prompt.module.css";

/** A card at the end of the story that waits for an answer. `data-mine={false}` shows that it waits for someone else. */
export const Prompt = ({ className, ...section }: ComponentProps<"section">) => (
  <section className={classes("stack tight", styles.prompt, className)} data-part="prompt" {...section} />
);
