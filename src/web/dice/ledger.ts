import type { DicePage } from "../../campaign/protocol.ts";
import { audit, type Finding, type Links } from "../../dice/audit.ts";
import { type Proof, proofId } from "../../dice/proof.ts";
import type { Entry } from "../../kit/entries.ts";
import { store, stored } from "../../kit/ui/stored.ts";

const MOST_HELD = 2000;
const MOST_FINDINGS = 100;

/** A roll as an entry shows it. One with no `source` claims to come from no proof. */
interface Claim {
  readonly source?: string;
  readonly total: number;
  readonly faces?: readonly number[];
}

/** Dice that were typed in, or rolled in secret, claim nothing. */
function claimsOf(entry: Entry): Claim[] {
  if (entry.only && !entry.apart) return [];
  if (entry.kind === "post") return entry.rolls.filter(({ working }) => working.includes("["));
  const parts = entry.outcomes.flatMap(({ working }) => working.parts);
  return [
    ...entry.rolls.filter(({ typed, secret, faces }) => !typed && !secret && faces.length > 0),
    ...parts.flatMap(({ source, value }) => (source === undefined ? [] : [{ source, total: value }])),
  ];
}

export type Mark = "checked" | "wrong" | "unchecked";

/** What this browser has seen of a campaign's open rolls. It remembers where each chain stood, and all that it has found. */
export class Ledger {
  private readonly key: string;
  private readonly proofs = new Map<string, Proof>();
  /** By source, the entry that showed it. */
  private readonly shown = new Map<string, string>();
  /** The ids of proofs that have failed a check. */
  private readonly doubted = new Set<string>();

  constructor(campaign: string) {
    this.key = `dice/${campaign}`;
    this.doubt(this.findings);
  }

  get findings(): readonly Finding[] {
    return stored(`${this.key}/findings`, []);
  }

  /** Puts the warning away. The rolls that it was about stay in doubt. */
  dismiss(): void {
    const keys = this.findings.flatMap((finding) => this.keyOf(finding) ?? []);
    store(`${this.key}/dismissed`, [...this.dismissed, ...keys].slice(-MOST_FINDINGS));
    store(`${this.key}/findings`, undefined);
  }

  /** Checks all that was rolled since this browser last looked, and gives where the chains now stand. */
  async catchUp(fetchPage: (before?: string) => Promise<DicePage>): Promise<Links> {
    const own = stored<Links | null>(this.key, null);
    const { chains, ...newest } = await fetchPage();
    // An import has the seats of its original, and has to carry on from what was seen there.
    const lineage = `dice-of-seat/${Object.keys(chains)[0] ?? ""}`;
    const seen = own ?? stored<Links>(stored(lineage, this.key), {});
    let { proofs, before } = newest;
    const reached = ([seat, link]: [string, Links[string]]) =>
      !link ||
      link.number >= (chains[seat]?.number ?? 0) ||
      proofs.some((proof) => proof.seat === seat && proof.number <= link.number);
    while (before !== null && !Object.entries(seen).every(reached)) {
      const page = await fetchPage(before);
      [proofs, before] = [[...page.proofs, ...proofs], page.before];
    }
    this.check({ proofs, whole: before === null, seen, seenElsewhere: !own, now: chains });
    store(lineage, this.key);
    return chains;
  }

  check(evidence: Parameters<typeof audit>[0]): void {
    for (const proof of evidence.proofs) this.proofs.set(proofId(proof), proof);
    this.note(audit(evidence));
    for (const id of [...this.proofs.keys()].slice(0, -MOST_HELD)) this.proofs.delete(id);
    store(this.key, evidence.now);
  }

  /** What a command of this page's rolled must follow from this page's own value. */
  checkOwn(id: string, proof: Proof | undefined): void {
    if (!proof || proof.nonce === id) return;
    this.note([
      { kind: "changed", seat: proof.seat, number: proof.number, text: "did not use this browser’s random value" },
    ]);
  }

  /** Nothing for an entry with no open rolls, or one older than the proofs that are held. */
  markOf(entry: Entry): Mark | undefined {
    const marks = claimsOf(entry).map(({ source, total, faces }): Mark | undefined => {
      if (source === undefined) return "unchecked";
      const dot = source.lastIndexOf(".");
      const proof = this.proofs.get(source.slice(0, dot));
      if (!proof) return undefined;
      const rolled = proof.rolls[Number(source.slice(dot + 1))];
      const doubted = this.doubted.has(proofId(proof));
      const matches = rolled?.total === total && (faces === undefined || faces.join() === rolled.faces.join());
      return matches && !doubted && !this.isRepeat(source, entry) ? "checked" : "wrong";
    });
    if (marks.includes("wrong")) return "wrong";
    return marks.includes("unchecked") ? "unchecked" : marks.includes(undefined) ? undefined : marks[0];
  }

  /** After a rewind, a roll that was waiting may land again, but only once on a card that stands. */
  private isRepeat(source: string, { id, struck, lasting, kind }: Entry): boolean {
    if (struck && this.shown.get(source) === id) this.shown.delete(source);
    if (struck || (lasting && kind === "card")) return false;
    if (!this.shown.has(source)) this.shown.set(source, id);
    return this.shown.get(source) !== id;
  }

  private get dismissed(): readonly string[] {
    return stored(`${this.key}/dismissed`, []);
  }

  /** With the proof's own value, so that the same fault in a new roll of that number is news. */
  private keyOf(finding: Finding): string | undefined {
    const proof = this.proofs.get(proofId(finding));
    return proof && JSON.stringify([finding, proof.seed, proof.nonce]);
  }

  private doubt(found: readonly Finding[]): void {
    for (const finding of found) if (finding.kind !== "gap") this.doubted.add(proofId(finding));
  }

  private note(found: readonly Finding[]): void {
    this.doubt(found);
    const { dismissed } = this;
    const known = this.findings.map((each) => JSON.stringify(each));
    const fresh = found.filter(
      (each) => !known.includes(JSON.stringify(each)) && !dismissed.includes(this.keyOf(each) ?? ""),
    );
    if (fresh.length > 0) store(`${this.key}/findings`, [...this.findings, ...fresh].slice(0, MOST_FINDINGS));
  }
}
