// Makes the zip, unpacks it outside the checkout, starts it with no Node on the path, and plays an adventure to its ending.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";

const folder = mkdtempSync(join(tmpdir(), "realms-bundle-"));
const home = join(folder, "home");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", 2] });

/** Runs a starter, and gives `use` the host key and a way to call the server. */
async function withStarted(unpacked, use) {
  const env = { HOME: home, PATH: home };
  const server = spawn(join(unpacked, "start-realms.sh"), ["--port", "0", "--no-rate-limit"], { cwd: home, env });
  const exited = once(server, "close");
  server.stderr.pipe(process.stderr);
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), exited]);
    const { origin, hash } = new URL(/http:\S+/.exec(greeting)[0]);
    assert.match(await (await fetch(`${origin}/host`)).text(), /<script/);
    await use(hash.slice(1), async (path, token, body) => {
      const isFile = body instanceof Uint8Array;
      const type = isFile ? "application/octet-stream" : "application/json";
      const headers = { authorization: `Bearer ${token}`, "content-type": type };
      const sent = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
      return (await fetch(`${origin}/api/v1${path}`, { headers, ...sent })).json();
    });
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

/** Takes what has been taken least, and does things before it moves on. */
async function playToEnding(inCampaign) {
  const taken = new Map();
  async function send(command) {
    const { error } = await inCampaign("/commands", { id: crypto.randomUUID(), ...command });
    // The story may have moved on since it was looked at.
    assert.ok(!error || ["not-found", "not-possible"].includes(error.code), error?.message);
  }
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(25)) {
    const { adventure, pending } = await inCampaign("/view");
    const { ending, place, options } = adventure.play;
    if (ending) return ending.name;
    const prompts = Object.values(pending).flatMap((each) => each.prompts);
    const prompt = prompts.find(({ open }) => open);
    if (prompt) await send({ type: "answer", prompt: prompt.id });
    if (prompt || options.some(({ votes }) => votes.length > 0)) continue;
    const times = ({ id }) => taken.get(`${place} ${id}`) ?? 0;
    const staleness = (option) => times(option) + (option.kind === "go" ? 0.5 : 0);
    const [option] = options
      .filter(({ id, whyNot }) => !whyNot && !id.startsWith("hero/"))
      .sort((a, b) => staleness(a) - staleness(b));
    if (!option) continue;
    taken.set(`${place} ${option.id}`, times(option) + 1);
    await send({ type: "choose-option", option: option.id });
  }
  return assert.fail(`There was no ending after ${[...taken.keys()].join(", ")}.`);
}

try {
  mkdirSync(home);
  const zip = run(process.execPath, "scripts/bundle/index.js", folder).trim();
  run("unzip", "-q", zip, "-d", folder);
  const [unpacked, moved] = [zip.replace(/\.zip$/, ""), join(folder, "My games (newer)")];
  assert.ok(existsSync(join(unpacked, "app/LICENSE-NODE")) && !existsSync(join(unpacked, "app/node_modules/vite")));

  let seat, ending;
  await withStarted(unpacked, async (hostKey, call) => {
    // This game has no dice, so the run does not hang on luck.
    seat = await call("/adventures/points/campaigns", hostKey, { player: "Ada" });
    const inCampaign = (path, body) => call(`/campaigns/${seat.id}${path}`, seat.playerToken, body);
    // Pictures need the one native library beside the database's.
    const picture = sharp({ create: { width: 9, height: 9, channels: 3, background: "#a53" } });
    assert.equal(
      (await call(`/campaigns/${seat.id}/pictures`, seat.token, await picture.png().toBuffer())).error,
      undefined,
    );
    ending = await playToEnding(inCampaign);
  });
  assert.ok(existsSync(join(home, ".local/share/realms/realms.db")));

  renameSync(unpacked, moved);
  await withStarted(moved, async (_, call) =>
    assert.equal((await call(`/campaigns/${seat.id}/view`, seat.playerToken)).adventure.play.ending.name, ending),
  );
  console.log(`${basename(zip)} (${Math.round(statSync(zip).size / 1e6)} MB) needs no Node, and plays to "${ending}".`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
