import type { DicePage } from "../../campaign/protocol.ts";
import type { Links } from "../../dice/audit.ts";
import type { Proof } from "../../dice/proof.ts";
import type { Ledger } from "./ledger.ts";

/** Feeds a connection's news to its ledger, in order. The ledger's code is fetched only once the table is open. */
export class DiceWatch {
  ledger: Ledger | undefined;
  private readonly campaign: string;
  private readonly changed: () => void;
  private chains: Links | undefined;
  private queue = Promise.resolve();

  constructor(campaign: string, changed: () => void) {
    this.campaign = campaign;
    this.changed = changed;
  }

  connected(fetchPage: (before?: string) => Promise<DicePage>): void {
    this.inTurn(async (ledger) => {
      this.chains = undefined;
      this.chains = await ledger.catchUp(fetchPage);
    });
  }

  /** A proof that came while catching up has been checked already. */
  rolled(proof: Proof, now: Links): void {
    this.inTurn((ledger) => {
      const { seat, number } = proof;
      if (!this.chains || number < (this.chains[seat]?.number ?? 0)) return;
      const seen = this.chains;
      this.chains = { ...now, ...seen, [seat]: now[seat] };
      ledger.check({ proofs: [proof], whole: false, seen, now: this.chains });
    });
  }

  /** A new seat's first promise has to be known before its first roll. */
  promised(now: Links): void {
    this.inTurn(() => {
      this.chains &&= { ...now, ...this.chains };
    });
  }

  answered(id: string, proof: Proof | undefined): void {
    if (proof) this.inTurn((ledger) => ledger.checkOwn(id, proof));
  }

  dismiss(): void {
    this.inTurn((ledger) => ledger.dismiss());
  }

  private inTurn(work: (ledger: Ledger) => void | Promise<void>): void {
    this.queue = this.queue
      .then(async () => {
        this.ledger ??= new (await import("./ledger.ts")).Ledger(this.campaign);
        await work(this.ledger);
        this.changed();
      })
      // The line is down. Cards stay unmarked until it is back, and all is checked then.
      .catch(() => undefined);
  }
}
