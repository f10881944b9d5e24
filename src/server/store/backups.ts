import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Engine } from "./database.ts";
import { damageIn } from "./files.ts";

const DAY = 24 * 3_600_000;
const [DAYS_KEPT, WEEKS_KEPT] = [7, 8];

export type Occasion = "daily" | "by-hand" | "before-upgrade" | "before-restore" | "uploaded";

export interface Backup {
  readonly file: string;
  readonly made: Date;
  readonly occasion: string;
  readonly bytes: number;
}

/** It has its name only once it is whole, sound and on disk. */
export async function writeBackup(engine: Pick<Engine, "copyTo">, file: string): Promise<string> {
  const partial = `${file}.partial`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    await rm(partial, { force: true });
    await (await open(partial, "wx", 0o600)).close();
    await engine.copyTo(partial);
    const damage = await damageIn(partial);
    if (damage !== undefined) throw Object.assign(new Error(damage), { code: "SQLITE_CORRUPT" });
    const written = await open(partial, "r+");
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  return file;
}

/** For `writeBackup`. It is streamed, because `copyFile` also sets a mode, which a memory stick may refuse. */
export const fromFile = (file: string): Pick<Engine, "copyTo"> => ({
  copyTo: (copy) => pipeline(createReadStream(file), createWriteStream(copy)),
});

/** The backups in a data folder. Each is a SQLite file, whichever database it is of. */
export class Backups {
  readonly folder: string;
  private readonly now: () => Date;
  private readonly checks = new Map<string, Promise<boolean>>();

  constructor(parent: string, now = () => new Date(), name = "backups") {
    this.folder = join(parent, name);
    this.now = now;
  }

  fileFor(occasion: Occasion): string {
    return join(this.folder, `${this.now().toISOString().replaceAll(":", "-")}_${occasion}.db`);
  }

  make(engine: Pick<Engine, "copyTo">, occasion: Occasion): Promise<string> {
    return writeBackup(engine, this.fileFor(occasion));
  }

  /** The newest first. */
  async list(): Promise<Backup[]> {
    if (!existsSync(this.folder)) return [];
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

  /** Without what a restore brought in or put aside. Those that a wrong clock has dated in the future come last. */
  async ofPlay(): Promise<Backup[]> {
    const isAhead = ({ made }: Backup) => Number(made > this.now());
    return (await this.list())
      .filter(({ occasion }) => occasion !== "before-restore" && occasion !== "uploaded")
      .sort((a, b) => isAhead(a) - isAhead(b));
  }

  /** A file is read through once, and again if it changes. */
  async isSound(file: string): Promise<boolean> {
    const found = await stat(file).catch(() => undefined);
    if (!found) return false;
    const key = [file, found.size, found.mtimeMs].join();
    const check = this.checks.get(key) ?? damageIn(file).then((damage) => damage === undefined);
    this.checks.set(key, check);
    return check.catch(() => {
      this.checks.delete(key);
      return false;
    });
  }

  async lastSound(): Promise<Backup | undefined> {
    for (const backup of await this.ofPlay()) if (await this.isSound(backup.file)) return backup;
    return undefined;
  }

  /** Those that a wrong clock has dated in the future count for nothing, and are never removed. */
  private async daily(): Promise<Backup[]> {
    return (await this.list()).filter(({ occasion, made }) => occasion === "daily" && made <= this.now());
  }

  async isDue(): Promise<boolean> {
    const [newest] = await this.daily();
    return !newest || this.now().getTime() - newest.made.getTime() >= DAY;
  }

  /** Makes the day's backup if it is due. */
  async rotate(engine: Engine): Promise<void> {
    if (!(await this.isDue())) return;
    await this.make(engine, "daily");
    await this.thin();
  }

  /** Of the daily ones it keeps the last seven, and the last of each of eight weeks. */
  async thin(): Promise<void> {
    const all = await this.daily();
    const lastOfWeek = new Map(all.toReversed().map((each) => [Math.floor(each.made.getTime() / (7 * DAY)), each]));
    const kept = [...all.slice(0, DAYS_KEPT), ...[...lastOfWeek.values()].slice(-WEEKS_KEPT)];
    for (const backup of all) if (!kept.includes(backup)) await rm(backup.file, { force: true });
  }
}
