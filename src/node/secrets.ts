import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** 192 random bits. */
export const newSecret = (): string => randomBytes(24).toString("base64url");

export const newId = (): string => randomBytes(12).toString("base64url");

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
