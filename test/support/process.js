import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { clientOf } from "./server.js";

/** The built server in a process of its own, which is killed when the test ends. */
export async function spawnServer(data, databaseUrl = "", { hostKey = "host", flags = [] } = {}) {
  const args = ["dist/cli/main.js", "serve", "--port", "0", "--data", data, "--no-rate-limit", ...flags];
  const env = { ...process.env, REALMS_HOST_KEY: hostKey, DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, args, { env });
  const exited = once(child, "close");
  const kill = (signal = "SIGKILL") => (child.kill(signal), exited);
  onTestFinished(() => kill());
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const [greeting] = await Promise.race([once(child.stdout, "data"), exited.then(() => [])]);
  if (!greeting) throw new Error(log);
  const { origin } = new URL(/http:\S+/.exec(greeting)[0]);
  return Object.assign(
    clientOf((path) => origin + path),
    { kill, pid: child.pid, log: () => log, output: () => String(greeting) },
  );
}

/** Runs the built command on a data folder, and gives all that it printed. */
export const realms = (data, args, env = { DATABASE_URL: "" }) =>
  new Promise((resolve) => {
    const options = { env: { ...process.env, ...env } };
    execFile(process.execPath, ["dist/cli/main.js", ...args, "--data", data], options, (_, out, error) =>
      resolve(out + error),
    );
  });
