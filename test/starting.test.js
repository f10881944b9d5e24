import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "./support/server.js";

const standIn = new URL("./support/at-terminal.js", import.meta.url).href;

function start(data, flags = [], env = {}) {
  const args = ["--import", standIn, "dist/cli/main.js", "serve", "--port", "0", "--data", data, ...flags];
  const child = spawn(process.execPath, args, { env: { DISPLAY: ":0", ...env } });
  const closed = once(child, "close");
  onTestFinished(() => (child.kill("SIGKILL"), closed));
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  const ended = async () => ({
    status: (await closed)[0],
    printed,
    link: /^ {2}(http:\S+)/m.exec(printed)?.[1],
    opened: /browser opens (\S+)/.exec(printed)?.[1],
  });
  const ready = () => vi.waitFor(() => expect(printed).toContain("Ctrl+C stops"), 30_000);
  // Node stays until the browser has been started, if one is going to be.
  return { ended, ready, stop: () => ready().then(() => (child.kill(), ended())) };
}

test("a start at a terminal opens the host's page, and a second start opens the same one", async () => {
  const data = temporaryFolder();
  const first = start(data);
  await first.ready();
  const [second, service] = await Promise.all([start(data).ended(), start(data, [], { PIPED: "1" }).ended()]);
  const note = join(data, "running.json");
  writeFileSync(note, JSON.stringify({ ...JSON.parse(readFileSync(note, "utf8")), version: "0.0.1" }));
  const newer = await start(data).ended();
  const { link, opened } = await first.stop();
  expect([link, opened]).toStrictEqual([expect.stringMatching(/\/host#.{32}$/), link]);
  expect(second).toMatchObject({ status: 0, link, opened, printed: expect.stringContaining("running already") });
  expect(service).toMatchObject({ status: 1, opened: undefined, printed: expect.stringContaining("already using") });
  expect(newer).toMatchObject({ status: 1, opened: undefined, printed: expect.stringContaining("0.0.1 is still") });
});

test.for([
  ["with --no-open", ["--no-open"], {}],
  ["where the output is no terminal", [], { PIPED: "1" }],
  ["over SSH", [], { SSH_TTY: "/dev/pts/1" }],
  ["in CI", [], { CI: "true" }],
])("no browser is opened %s", async ([, flags, env]) => {
  const { link, opened } = await start(temporaryFolder(), flags, env).stop();
  expect([link, opened]).toStrictEqual([expect.any(String), undefined]);
});
