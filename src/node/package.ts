import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

/** A file of the installed package. This module is two folders down both in `src` and in `dist`. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The list of games that the package comes with, as it is built. */
export const shippedList = pathToFileURL(packaged("dist/games/index.js")).href;

export const { version } = JSON.parse(readFileSync(packaged("package.json"), "utf8")) as { version: string };
