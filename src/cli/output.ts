import { DiceError } from "../dice/index.ts";
import { refusal, type Refusal, Refused } from "../kit/refusal.ts";
import { outageOf } from "../server/store/outages.ts";

export function print(json: boolean | undefined, value: unknown, lines: () => readonly string[]): void {
  console.log(json ? JSON.stringify(value) : lines().join("\n"));
}

const systemFaults: Record<string, (what: string) => string> = {
  ENOENT: (what) => `There is no file or folder at ${what}.`,
  EISDIR: () => "That is a folder, and a file is needed.",
  ENOTDIR: (what) => `Part of ${what} is a file, where a folder is needed.`,
  EEXIST: (what) => `${what} is a file, where a folder is needed.`,
  EACCES: (what) => `This user is not allowed to use ${what}.`,
  EROFS: (what) => `${what} is on a disk that cannot be written to.`,
  EADDRINUSE: (what) =>
    `Something is already using ${what}, perhaps Realms itself; stop it, or choose another with --port.`,
  SQLITE_NOTADB: () =>
    "The file realms.db in the data folder is not a database; run `realms restore`, or choose another --data.",
  SQLITE_CORRUPT: () => "The database is damaged; `realms restore` lists its backups.",
  ENOSPC: () => "The disk is full.",
  "28P01": () => "PostgreSQL refused the name or password in DATABASE_URL.",
  "28000": () => "PostgreSQL refused the user in DATABASE_URL.",
  "3D000": () => "PostgreSQL has no database of the name in DATABASE_URL; make it with createdb.",
  "42501": () => "The user in DATABASE_URL may not make or use tables there; make it the database's owner.",
};

/** A fault that the user can mend, in one sentence. A fault of ours goes on its way, with its stack. */
export function plainly(error: unknown): Refusal {
  if (error instanceof Refused) return refusal(error.code, error.message);
  if (error instanceof DiceError) return refusal("bad-roll", error.message);
  const { code = "", path, port } = error as NodeJS.ErrnoException & { port?: number };
  const sentence = systemFaults[code];
  if (!sentence && outageOf(error))
    return refusal("unavailable", `The database cannot be used: ${(error as Error).message || code}.`);
  if (!sentence) throw error;
  return refusal(code, sentence(path ?? `port ${port ?? ""}`));
}

const BAR = 30;

/** Waits for some work, with a bar on standard error if someone is watching. */
export async function withProgress<Result>(work: readonly Promise<Result>[]): Promise<Result[]> {
  const draw = (text: string) => process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(BAR + 5)}\r`);
  let done = 0;
  const step = (result: Result) => {
    const share = ++done / work.length;
    draw(`${"█".repeat(Math.round(BAR * share)).padEnd(BAR, "░")} ${Math.round(100 * share)}%`);
    return result;
  };
  return Promise.all(work.map((each) => each.then(step))).finally(() => draw(""));
}
