import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** 192 random bits. */
export const newSecret = (): string => randomBytes(24).toString("base64url");

const ID_BYTES = 12;
let unused = Buffer.alloc(0);

/** Each call to the system is slow, whatever its size, so ids are cut from a block. */
export function newId(): string {
  if (unused.length === 0) unused = randomBytes(500 * ID_BYTES);
  const id = unused.toString("base64url", 0, ID_BYTES);
  unused = unused.subarray(ID_BYTES);
  return id;
}

/** A secret is too long to guess, so a plain hash is enough to keep it out of the database. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("base64url");

/** The host key is made once and kept, so that the host's link stays the same. */
export function keptHostKey(folder: string): string {
  const file = join(folder, "host-key");
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (kept !== "") return kept;
  const made = newSecret();
  writeFileSync(file, `${made}\n`, { mode: 0o600 });
  return made;
}
