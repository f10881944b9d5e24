import { readFileSync } from "node:fs";

/** The known answers in one file of test/examples. */
export const examples = (file) =>
  readFileSync(new URL(`../examples/${file}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
