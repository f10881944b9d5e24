import type { DicePage } from "../../campaign/protocol.ts";
import { audit } from "../../dice/audit.ts";

/** Fetches every proof, and checks each chain from its beginning. */
export async function wholeRecord(fetchPage: (before?: string) => Promise<DicePage>) {
  const newest = await fetchPage();
  const pages = [newest];
  for (let { before } = newest; before !== null;) {
    const page = await fetchPage(before);
    pages.unshift(page);
    ({ before } = page);
  }
  const [proofs, { chains }] = [pages.flatMap((page) => page.proofs), newest];
  return { proofs, chains, findings: audit({ proofs, whole: true, now: chains }) };
}
