import { PassThrough, type Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ZipFile } from "yazl";

export type File = readonly [name: string, bytes: Uint8Array];

/** A zip of any size and any number of files. It asks for a file only when its reader has caught up. */
export function zipped(files: AsyncIterable<File>): Readable {
  const [zip, reading] = [new ZipFile(), new AbortController()];
  const output = zip.outputStream.pipe(new PassThrough()).once("close", () => reading.abort());
  async function pack() {
    for await (const [name, bytes] of files) {
      const content = new PassThrough().end(bytes);
      zip.addReadStream(content, name, { compressionLevel: name.endsWith(".json") ? 3 : 0 });
      await finished(content, { signal: reading.signal, cleanup: true });
    }
    zip.end();
  }
  pack().catch((error: unknown) => output.destroy(error as Error));
  return output;
}
