import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { refuse } from "../../kit/refusal.ts";
import { Backups } from "./backups.ts";
import { lock } from "./files.ts";
import { databaseFile, IN_POSTGRES, type Whereabouts } from "./whereabouts.ts";

/** Takes a data folder for this process, and gives the function that lets it go. The system does that for one that dies. */
export function holdFolder(data: string): () => void {
  mkdirSync(data, { recursive: true, mode: 0o700 });
  return (
    lock(join(data, "realms.lock")) ??
    refuse("in-use", `A Realms server is already using ${data}, so stop it first, or choose another --data.`)
  );
}

/** Leaves word of where the campaigns are, for a command that is run without the server's DATABASE_URL. */
export function noteDatabase({ data, databaseUrl }: Whereabouts): void {
  const note = join(data, IN_POSTGRES);
  if (databaseUrl === undefined) rmSync(note, { force: true });
  else writeFileSync(note, "This server keeps its campaigns in PostgreSQL, and not in realms.db.\n");
}

/** SQLite would take an empty or missing file for a new one, and throw its log away. */
export async function checkNotLost(where: Whereabouts): Promise<void> {
  const file = databaseFile(where);
  const bytes = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (bytes(file) > 0 || (bytes(`${file}-wal`) === 0 && (await new Backups(where.data).list()).length === 0)) return;
  refuse(
    "damaged",
    `${file} is ${existsSync(file) ? "empty" : "missing"}, though campaigns have been kept there. Run \`realms restore\`, or start afresh with another --data.`,
  );
}

/** Exact, because the data folder may hold the host's own files too. */
const LEFTOVER = /^(importing-[a-zA-Z\d]{6}|restoring\.db(-wal|-shm|-journal)?|.+\.db\.partial(-journal)?)$/;

/** Removes what a killed process was in the middle of, if nothing has touched it since `before`. */
export async function clearLeftovers(data: string, before: number): Promise<void> {
  for (const folder of [data, join(data, "backups")].filter(existsSync)) {
    for (const name of (await readdir(folder)).filter((each) => LEFTOVER.test(each))) {
      const path = join(folder, name);
      const touched = (await stat(path).catch(() => undefined))?.mtimeMs ?? Infinity;
      if (touched < before) await rm(path, { recursive: true, force: true });
    }
  }
}
