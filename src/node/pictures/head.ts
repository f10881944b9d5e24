import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

/** A file's first bytes. */
export const headOf = (file: string, bytes: number): Promise<Buffer> =>
  buffer(createReadStream(file, { end: bytes - 1 }));
