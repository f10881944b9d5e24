// Stands in for cloudflared, and opens no tunnel. It logs as the real one does, and then each line that is added to its file.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, ...given] = process.argv.slice(2);
const [starts, script] = ["starts", "script"].map((name) => join(folder, name));
appendFileSync(starts, `${JSON.stringify({ pid: process.pid, url: given[given.indexOf("--url") + 1] })}\n`);
writeFileSync(script, "");

const log = (line) => console.error(`2026-01-01T20:00:00Z ${line}`);
log("INF Requesting new quick Tunnel on trycloudflare.com...");
log(`INF |  https://evening-${readFileSync(starts, "utf8").trim().split("\n").length}.trycloudflare.com    |`);
log("INF Registered tunnel connection connIndex=0 protocol=quic");

let said = 0;
setInterval(() => {
  if (!existsSync(script)) process.exit();
  const lines = readFileSync(script, "utf8").split("\n").slice(0, -1);
  for (const line of lines.slice(said)) log(line);
  said = lines.length;
}, 20);
