import type { IncomingHttpHeaders } from "node:http";

/**
 * True if a page of another site sent this. Programs send no Origin. A proxy may have rewritten Host, and then one of
 * the other headers shows what the browser asked for. No foreign page can set them, because no preflight is granted.
 */
export function isForeign(headers: IncomingHttpHeaders, publicUrl?: string): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === publicUrl || headers["sec-fetch-site"] === "same-origin") return false;
  const [, scheme, from] = /^(https?):\/\/(.+)$/.exec(origin.toLowerCase()) ?? [];
  if (from === undefined) return true;
  const spellings = [from, `${from}:${scheme === "https" ? 443 : 80}`];
  const asked = [host, String(headers["x-forwarded-host"] ?? "").split(",")[0]];
  return !asked.some((each = "") => spellings.includes(each.trim().toLowerCase()));
}
