import { execFileSync } from "node:child_process";

const helpFor = (...words) =>
  execFileSync(process.execPath, ["dist/cli/main.js", ...words, "--help"], { encoding: "utf8" });

/** Each command's arguments and flags, as its help gives them. */
export function* commandLineFacts() {
  const names = helpFor()
    .split("Commands:")[1]
    .match(/(?<=^ {2})[a-z-]+/gm);
  for (const words of [[], ...names.filter((name) => name !== "help").map((name) => [name])]) {
    const [help, command] = [helpFor(...words), ["realms", ...words].join(" ")];
    yield /^Usage: (.+)/.exec(help)[1].replace(" [options]", "");
    for (const [flag] of help.matchAll(/(?<=^ {2}(-\w, )?)--[\w-]+( [<[]\S+)?/gm)) yield `${command} ${flag}`;
  }
}
