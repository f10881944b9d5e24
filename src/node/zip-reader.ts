import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { isLitter } from "./litter.ts";

/** Its message reads on from "damaged:". */
export class BrokenZip extends Error {}

/** Finder writes names in UTF-8, with accents apart from their letters, and marks them as DOS's. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  const UTF_8 = 0x800;
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF_8 : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

/** A zip's files, without a desktop's litter. They are only read into memory, so no name can lead to the disk. */
export class ZipReader {
  private readonly zip: yauzl.ZipFile;
  private readonly entries = new Map<string, yauzl.Entry>();

  private constructor(zip: yauzl.ZipFile) {
    this.zip = zip;
  }

  /** `source` is a file's path, or its bytes. */
  static async open(source: string | Buffer, mostFiles: number): Promise<ZipReader> {
    const opening =
      typeof source === "string" ? yauzl.openPromise(source, { autoClose: false }) : yauzl.fromBufferPromise(source);
    const reader = new ZipReader(
      await opening.catch((error: unknown) => {
        if ((error as NodeJS.ErrnoException).syscall) throw error;
        throw new BrokenZip("it is not a whole zip, and may have been cut short");
      }),
    );
    try {
      await reader.list(mostFiles);
    } catch (error) {
      reader.close();
      if (error instanceof BrokenZip) throw error;
      const leadsOut = /path/.test(String(error));
      throw new BrokenZip(leadsOut ? "a file's name leads out of it" : "its list of files cannot be read");
    }
    return reader;
  }

  /** With the sizes that it declares, which reading then holds it to. */
  get files(): { name: string; size: number }[] {
    return [...this.entries].map(([name, { uncompressedSize }]) => ({ name, size: uncompressedSize }));
  }

  async *pieces(name: string): AsyncGenerator<Buffer> {
    const entry = this.entries.get(name);
    if (!entry) throw new BrokenZip(`${name} is missing`);
    let sum = 0;
    try {
      for await (const piece of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        sum = crc32(piece, sum);
        yield piece;
      }
    } catch {
      throw new BrokenZip(`${name} cannot be unpacked`);
    }
    if (sum !== entry.crc32) throw new BrokenZip(`${name} has been changed`);
  }

  close(): void {
    this.zip.close();
  }

  private async list(mostFiles: number): Promise<void> {
    if (this.zip.entryCount > mostFiles) throw new BrokenZip(`it lists over ${mostFiles.toLocaleString("en")} files`);
    for await (const entry of this.zip.eachEntry()) {
      const name = nameOf(entry);
      if (name.endsWith("/") || isLitter(name)) continue;
      if (this.entries.has(name)) throw new BrokenZip(`it holds ${name} twice`);
      this.entries.set(name, entry);
    }
  }
}
