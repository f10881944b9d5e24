import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, realpath, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { SecondFolderFacts } from "../../campaign/protocol.ts";
import { refuse } from "../../kit/refusal.ts";
import { Backups, fromFile, writeBackup } from "./backups.ts";

/** The copies have a folder of their own in the chosen one, so that nothing else there is ever thinned out. */
const COPIES = "Realms backups";

const reasons: Record<string, string> = {
  ENOENT: "It cannot be found. Is its disk plugged in?",
  EACCES: "Realms is not allowed to write there.",
  EPERM: "Realms is not allowed to write there.",
  EROFS: "Its disk cannot be written to.",
  ENOSPC: "Its disk is full.",
  EDQUOT: "Its disk is full.",
};

function failure(folder: string, error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return `The backup could not be copied to ${folder}. ${reasons[code] ?? message}`;
}

/** Plugged-in disks and synced folders, for a host who does not know their paths. */
export async function likelyFolders(): Promise<string[]> {
  const user = basename(homedir());
  const within = async (folder: string) => (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
  const disks = await Promise.all(["/Volumes", `/media/${user}`, `/run/media/${user}`].map(within));
  const synced = ["Dropbox", "OneDrive", "Nextcloud", "Library/Mobile Documents/com~apple~CloudDocs", "Documents"];
  return [...disks.flat(), ...synced.map((name) => join(homedir(), name))].filter(existsSync);
}

/** Where backups are copied to. The choice is kept beside the database, so that a restore does not take it back. */
export class SecondFolder {
  private readonly data: string;
  private readonly note: string;
  private readonly now: (() => Date) | undefined;
  private state: SecondFolderFacts | null;
  private copies: Backups | undefined;

  constructor(data: string, now?: () => Date) {
    this.data = data;
    this.note = join(data, "second-folder");
    this.now = now;
    const folder = existsSync(this.note) ? readFileSync(this.note, "utf8").trim() : "";
    this.state = folder === "" ? null : { folder, copied: null, problem: null };
  }

  facts(): SecondFolderFacts | null {
    return this.state;
  }

  /** Takes a path as people paste it: in quotes, or from `~`. */
  async checked(typed: string): Promise<string> {
    const path = typed
      .trim()
      .replace(/^(["'])(.*)\1$/, "$2")
      .replace(/^~(?=$|[\\/])/, () => homedir());
    if (!isAbsolute(path)) refuse("invalid", `Give the folder’s whole path, such as ${join(homedir(), "Dropbox")}.`);
    const found = await stat(path).catch(() => undefined);
    if (!found) refuse("invalid", `There is no folder at ${path}. Make it first, or plug in its disk.`);
    if (!found.isDirectory()) refuse("invalid", `${path} is a file, and a folder is needed.`);
    if (((await realpath(path)) + sep).startsWith((await realpath(this.data)) + sep))
      refuse("invalid", "That is where Realms keeps its campaigns. Choose a folder elsewhere, best on another disk.");
    return basename(path) === COPIES ? dirname(resolve(path)) : resolve(path);
  }

  async choose(folder: string, backups: Backups): Promise<void> {
    try {
      await mkdir(join(folder, COPIES), { recursive: true, mode: 0o700 });
      const copied = await this.copy(folder, backups);
      await writeFile(this.note, `${folder}\n`, { flush: true });
      this.state = { folder, copied, problem: null };
    } catch (error) {
      refuse("invalid", failure(folder, error));
    }
  }

  /** The copies stay. */
  async forget(): Promise<void> {
    await rm(this.note, { force: true });
    this.state = null;
  }

  /** A failure is kept for the host's page, and does not fail the backup. */
  async keepUp(backups: Backups): Promise<void> {
    if (!this.state) return;
    const { folder } = this.state;
    try {
      this.state = { folder, copied: await this.copy(folder, backups), problem: null };
    } catch (error) {
      this.state = { ...this.state, problem: failure(folder, error) };
    }
  }

  /** It is no mirror: after a lost disk, the copies are all that there is. */
  private async copy(folder: string, backups: Backups): Promise<string | null> {
    if (this.copies?.folder !== join(folder, COPIES)) this.copies = new Backups(folder, this.now, COPIES);
    // Made anew where a disk has been unplugged, it would be on the wrong one.
    await stat(this.copies.folder);
    const backup = await backups.lastSound();
    if (!backup) return null;
    const file = join(this.copies.folder, basename(backup.file));
    if (!(await this.copies.isSound(file))) await writeBackup(fromFile(backup.file), file);
    await this.copies.thin();
    return backup.made.toISOString();
  }
}
