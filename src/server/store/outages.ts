import { refusal, type Refusal } from "../../kit/refusal.ts";

const FULL = /^(SQLITE_FULL|ENOSPC|EDQUOT|53100)$/;
/** PostgreSQL's 08 and 57 are lost connections and shutdowns, 40 a transaction to run again, and the P03s its timeouts. */
const LOST =
  /^(SQLITE_(IOERR|BUSY|READONLY|CANTOPEN)|DB_MOVED|E(CONN|PIPE|TIMEDOUT|HOSTUN|NETUN|NOTFOUND|AI_)|08|57|53|40|25006|[25]5P03)/;
/** pg gives these no code. */
const LOST_IN_WORDS =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error|Query read timeout)/;

export const isLockTimeout = (error: unknown): boolean => (error as { code?: string } | null)?.code === "55P03";

export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test((error as { code?: string } | null)?.code ?? "");

export const DAMAGED = refusal(
  "unavailable",
  "The server’s database is damaged, so nothing more is saved until its host restores a backup.",
);

/** For a fault of the disk or the database, which passes when they are back. */
export function outageOf(error: unknown): Refusal | undefined {
  const { code = "", message = "" } = (error ?? {}) as { code?: string; message?: string };
  if (FULL.test(code))
    return refusal("unavailable", "The server’s disk is full, so nothing can be saved until its host makes room.");
  return LOST.test(code) || LOST_IN_WORDS.test(message)
    ? refusal("unavailable", "The server cannot use its database just now, so try again in a moment.")
    : undefined;
}
