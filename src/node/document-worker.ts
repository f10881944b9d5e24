import { readFile } from "node:fs/promises";
import type { MessagePort } from "node:worker_threads";
import { refusal, type Refusal, Refused } from "../kit/refusal.ts";
import { readDocument } from "./documents/read.ts";

export interface Errand {
  readonly file: string;
  /** Is told what share has been read. */
  readonly port: MessagePort;
}

/** The answer goes as JSON, which the main thread passes on unread. */
export default async function read({ file, port }: Errand): Promise<string | Refusal> {
  try {
    return JSON.stringify(await readDocument(await readFile(file), (share) => port.postMessage(share)));
  } catch (error) {
    if (error instanceof Refused) return refusal(error.code, error.message);
    throw error;
  }
}
