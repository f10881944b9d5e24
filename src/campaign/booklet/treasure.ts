import type { Step } from "../../documents/adventures/progress.ts";
import { partyIn } from "../../kit/cast.ts";
import { STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { listed, named } from "../../kit/phrase.ts";
import type { Decision } from "../engine/decision.ts";
import { makeBelonging } from "../inventory/commands.ts";
import { addToPurse, takeAway } from "../inventory/receive.ts";
import { situationIn } from "./situation.ts";

const notice = { style: "notice", icon: "coins" } as const;

const things = (names: readonly string[], count: number) =>
  names.map((name) => ({ kind: "things", name, count }) as const);

/** From the party's purse, and then from each one's own. Those in another scene pay last. */
export function pay(decision: Decision, copper: number, what = ""): void {
  let owed = copper;
  const payers: string[] = [];
  const { hoards, scene } = situationIn(decision);
  const elsewhere = partyIn(decision.state.play.characters).filter((each) => each.scene !== scene);
  for (const { id, purse } of [...hoards, ...elsewhere]) {
    const share = Math.min(owed, purse);
    const name = decision.state.play.characters[id]?.name;
    if (share > 0 && name !== undefined) payers.push(`${moneyText(share)} from ${name}`);
    addToPurse(decision, id, -share);
    owed -= share;
  }
  const notes = payers.length > 0 ? [{ text: `It takes ${listed(payers)}.` }] : [];
  decision.tell({ ...notice, title: `The party pays ${moneyText(copper)} ${what}`.trim(), notes });
}

export function shareOut(decision: Decision, { give, take, money }: Step & { do: "treasure" }): void {
  const lost = take.filter((name) =>
    situationIn(decision).hoards.some(({ id, belongings }) => {
      const held = belongings.filter(({ quantity, fixed }) => quantity > 0 && !fixed);
      const thing = named(held, name);
      return thing && takeAway(decision, id, thing.id, 1);
    }),
  );
  if (lost.length > 0)
    decision.tell({ ...notice, title: `The party parts with ${listed(lost)}`, facts: things(lost, -1) });
  for (const name of give) makeBelonging(decision, STASH, { name, quantity: 1 });
  addToPurse(decision, STASH, money);
  const gained = [...give, ...(money > 0 ? [moneyText(money)] : [])];
  const facts = [...things(give, 1), { kind: "money", copper: money } as const];
  if (gained.length > 0) decision.tell({ ...notice, title: `Into the party’s stash: ${listed(gained)}`, facts });
}
