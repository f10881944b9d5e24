import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Engine } from "./database.ts";

const DAY = 24 * 3_600_000;
const [DAYS_KEPT, WEEKS_KEPT] = [7, 8];

export type Occasion = "daily" | "by-hand" | "before-upgrade" | "before-restore";

export interface Backup {
  readonly file: string;
  readonly made: Date;
  readonly occasion: string;
  readonly bytes: number;
}

/** It has its name only once it is whole and on disk. */
export async function writeBackup(engine: Engine, file: string): Promise<string> {
  const partial = `${file}.partial`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    await rm(partial, { force: true });
    await (await open(partial, "wx", 0o600)).close();
    await engine.copyTo(partial);
    const written = await open(partial, "r+");
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  return file;
}

/** The backups in a data folder. Each is a SQLite file, whichever database it is of. */
export class Backups {
  private readonly folder: string;
  private readonly now: () => Date;

  constructor(data: string, now = () => new Date()) {
    this.folder = join(data, "backups");
    this.now = now;
  }

  fileFor(occasion: Occasion): string {
    return join(this.folder, `${this.now().toISOString().replaceAll(":", "-")}_${occasion}.db`);
  }

  make(engine: Engine, occasion: Occasion): Promise<string> {
    return writeBackup(engine, this.fileFor(occasion));
  }

  /** The newest first. */
  async list(): Promise<Backup[]> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const backups: Backup[] = [];
    for (const name of (await readdir(this.folder)).sort().reverse()) {
      const [, day, time = "", occasion = ""] = /^([\d-]{10})T([\d.-]+Z)_([a-z-]+)\.db$/.exec(name) ?? [];
      if (day === undefined) continue;
      const file = join(this.folder, name);
      backups.push({
        file,
        occasion,
        made: new Date(`${day}T${time.replaceAll("-", ":")}`),
        bytes: (await stat(file)).size,
      });
    }
    return backups;
  }

  /** Makes the day's backup if it is due. Of those it keeps the last seven, and the last of each of eight weeks. */
  async rotate(engine: Engine): Promise<void> {
    const daily = async () => (await this.list()).filter(({ occasion }) => occasion === "daily");
    const [newest] = await daily();
    if (newest && Math.abs(this.now().getTime() - newest.made.getTime()) < DAY) return;
    await this.make(engine, "daily");
    const all = await daily();
    const lastOfWeek = new Map(all.toReversed().map((each) => [Math.floor(each.made.getTime() / (7 * DAY)), each]));
    const kept = [...all.slice(0, DAYS_KEPT), ...[...lastOfWeek.values()].slice(-WEEKS_KEPT)];
    for (const backup of all) if (!kept.includes(backup)) await rm(backup.file, { force: true });
  }
}
