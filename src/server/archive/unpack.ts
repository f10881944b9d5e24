import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { refuse } from "../../kernel/refusal.ts";
import { quoted } from "../../packs/faults.ts";
import { LIST_FILE, MANIFEST, MOST_IN_A_FILE, MOST_UNPACKED, TILE_FILE } from "./format.ts";

export function damaged(how: string): never {
  refuse("damaged", `That archive is damaged: ${how}.`);
}

/** An archive's files. They are only ever read into memory, so no name can lead to a place on the disk. */
export class Unpacked {
  private readonly zip: yauzl.ZipFile;
  private readonly entries = new Map<string, yauzl.Entry>();

  private constructor(zip: yauzl.ZipFile) {
    this.zip = zip;
  }

  static async open(file: string): Promise<Unpacked> {
    const zip = await yauzl.openPromise(file, { autoClose: false }).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).syscall) throw error;
      return refuse("damaged", "That is not a whole zip. It may have been cut short.");
    });
    const unpacked = new Unpacked(zip);
    try {
      await unpacked.list();
    } catch (error) {
      zip.close();
      throw error;
    }
    return unpacked;
  }

  get names(): string[] {
    return [...this.entries.keys()].sort();
  }

  async bytes(name: string): Promise<Buffer> {
    const entry =
      this.entries.get(name) ?? refuse("no-archive", `That zip is no campaign's archive: it has no ${name}.`);
    const bytes = await this.zip
      .openReadStreamPromise(entry)
      .then(buffer, () => undefined)
      .catch(() => undefined);
    return bytes && crc32(bytes) === entry.crc32 ? bytes : damaged(`${name} has been changed`);
  }

  async json(name: string): Promise<unknown> {
    const text = String(await this.bytes(name));
    try {
      return JSON.parse(text);
    } catch {
      return damaged(`${name} is not JSON`);
    }
  }

  close(): void {
    this.zip.close();
  }

  /** By the sizes that it declares, which reading then holds it to. */
  private async list(): Promise<void> {
    const entries: yauzl.Entry[] = [];
    if (this.zip.entryCount > 500_000) refuse("limit", "An archive holds at most 500,000 files.");
    try {
      for await (const entry of this.zip.eachEntry()) entries.push(entry);
    } catch (error) {
      damaged(/path/.test(String(error)) ? "a file's name leads out of it" : "its list of files cannot be read");
    }
    const sizes = entries.map(({ uncompressedSize }) => uncompressedSize);
    if (sizes.reduce((sum, size) => sum + size, 0) > MOST_UNPACKED || sizes.some((size) => size > MOST_IN_A_FILE))
      refuse("too-large", "An archive takes at most 2 GB unpacked, and a file in it 100 MB.");
    for (const entry of entries.filter(({ fileName }) => !fileName.endsWith("/"))) {
      const name = entry.fileName;
      if (name !== MANIFEST && !LIST_FILE.test(name) && !TILE_FILE.test(name))
        refuse("no-archive", `That zip is no campaign's archive, as it was exported: it holds ${quoted(name)}.`);
      if (this.entries.has(name)) damaged(`it holds ${name} twice`);
      this.entries.set(name, entry);
    }
  }
}
