import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell comes first, because it has no toolbars to build for each page.
const onPath = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
].flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));

const installed = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((variable) =>
    join(process.env[variable] ?? "", "Google/Chrome/Application/chrome.exe"),
  ),
];

/** The browser that tests drive: CHROMIUM if it is set, or else the first that is installed. */
export const chromium = (process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, ...installed]).find(existsSync);
