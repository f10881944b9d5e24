import { sentences } from "../../kit/phrase.ts";
import type { Act } from "../../kit/realm/acts.ts";
import { Chance } from "../../realm/chance.ts";
import { type Lines, type Slots, Voice } from "../../realm/voice.ts";
import { narrate, putSteps } from "../booklet/record.ts";
import type { Decision } from "../engine/decision.ts";
import type { RealmEvent } from "./events.ts";
import { Realm } from "./realm.ts";
import type { Pieces, SettlementLife, SiteLife } from "./state.ts";
import { acting } from "./trying.ts";

/** A realm during one command, which can change it and tell of it. Its dice are secret, and only what comes of them is recorded. */
export class RealmTurn extends Realm {
  readonly decision: Decision;
  readonly chance: Chance;
  private known: Voice | undefined;

  constructor(decision: Decision) {
    super(decision);
    this.decision = decision;
    this.chance = new Chance(decision.circumstances.dice.secret);
  }

  get voice(): Voice {
    return (this.known ??= new Voice(this.lore, this.chance, this.life.said));
  }

  /** Records the lines that have been used. It is the last thing to do. */
  finish(): void {
    const lines = this.known?.fresh.splice(0) ?? [];
    if (lines.length > 0) this.decision.record({ type: "lines-said", lines });
  }

  move(fields: Extract<RealmEvent, { type: "life-moved" }>["fields"]): void {
    this.decision.record({ type: "life-moved", fields });
  }

  /** `null` takes a piece away. */
  set<Part extends keyof Pieces>(part: Part, values: Readonly<Record<string, Pieces[Part] | null>>): void {
    if (Object.keys(values).length > 0) this.decision.record({ type: "life-changed", part, values });
  }

  changeSite(id: string, fields: Partial<SiteLife>): void {
    this.set("sites", { [id]: { ...this.siteLife(id), ...fields } });
  }

  changeSettlement(id: string, fields: Partial<SettlementLife>): void {
    this.set("settlements", { [id]: { ...this.settlementLife(id), ...fields } });
  }

  /** Tells one paragraph, if there is anything in it. */
  say(...parts: readonly (string | false | undefined)[]): void {
    const text = sentences(...parts);
    if (text !== "") narrate(this.decision, text);
  }

  speak(who: string, ...parts: readonly (string | false | undefined)[]): void {
    const text = sentences(...parts);
    if (text !== "") narrate(this.decision, text, who);
  }

  /** What happens out of the party's sight, and reaches it as news. */
  news(lines: Lines, slots: Slots): void {
    const title = this.voice.must(lines, slots);
    if (title !== "") this.decision.tellAll({ style: "notice", icon: "time", title, notable: true });
  }

  next(...acts: readonly Act[]): void {
    putSteps(this.decision, acting(...acts));
  }
}
