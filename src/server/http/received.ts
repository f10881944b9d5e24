import type { FastifyRequest } from "fastify";
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { refuse } from "../../kit/refusal.ts";

interface Expected {
  /** The data folder. */
  readonly data: string;
  /** The content type that it has to come as. */
  readonly type: string;
  /** Refuses a length that is too much. */
  readonly checkLength: (bytes: number) => void;
}

/** Writes a large body to a file, so that it is never in memory. The file's folder is `use`'s, and is removed after. */
export async function withReceived<Result>(
  { body, headers, socket }: FastifyRequest,
  { data, type, checkLength }: Expected,
  use: (file: string) => Promise<Result>,
): Promise<Result> {
  if (!(body instanceof Readable) || !headers["content-type"]?.toLowerCase().startsWith(type))
    refuse("invalid", `Send the file itself, as ${type}.`);
  checkLength(Number(headers["content-length"] ?? 0));
  const folder = await mkdtemp(join(data, "importing-"));
  // The request is left open, or its sender would not hear a refusal.
  const pieces = body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
  async function* measured() {
    let length = 0;
    for await (const piece of pieces) {
      checkLength((length += piece.length));
      yield piece;
    }
  }
  try {
    const file = join(folder, "received");
    await pipeline(measured, createWriteStream(file));
    // The line is silent for as long as the work takes.
    socket.setTimeout(0);
    return await use(file);
  } finally {
    body.resume();
    await rm(folder, { recursive: true, force: true });
  }
}
