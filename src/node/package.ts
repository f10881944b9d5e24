import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file of the installed package. This module is two folders down both in `src` and in `dist`. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const { version } = JSON.parse(readFileSync(packaged("package.json"), "utf8")) as { version: string };
