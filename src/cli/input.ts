import { createReadStream } from "node:fs";
import { refuse } from "../kit/refusal.ts";

/** A file, or standard input for `-`. It stops reading as soon as it is past its limit. */
export async function bytesOf(file: string, megabytes: number, what: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === "-" ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > megabytes * 2 ** 20) refuse("too-large", `${what} takes at most ${megabytes} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
