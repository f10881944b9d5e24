import type { View } from "../../../../src/kit/view.ts";
import { isAttack, type Order } from "../../combat/order.ts";
import { tactics } from "../../rules/tactics.ts";
import type { Outlook } from "../../view/fight.ts";

export function describeOrder(
  who: string,
  order: Order,
  view: View,
  { outOfReach, leaves, readied }: Outlook = {},
): string {
  const { kind, target, spell, power, text, tactic, hold, ready, to } = order;
  const whom = view.characters[target ?? ""]?.name;
  const at = (verb: string) => `${verb} ${whom ?? "someone"}${tactic ? `: ${tactics[tactic].name.toLowerCase()}` : ""}`;
  if (leaves) return whom === undefined ? "breaks away" : `breaks away towards ${whom}`;
  if (outOfReach && whom !== undefined) return `${isAttack(order) ? "closes on" : "makes for"} ${whom}`;
  if (outOfReach && isAttack(order)) return ready ? "has a shot ready" : to ? "takes up a place" : "holds this place";
  switch (kind) {
    case "melee":
      return at(hold ? "holds against" : "fights");
    case "all-out":
      return at("goes all out at");
    case "throw":
      return at("throws at");
    case "shoot":
      return at("shoots at");
    case "cast":
      if (ready) return readied === undefined ? `readies ${spell ?? "a spell"}` : `has ${readied} ready`;
      return `casts ${spell ?? "a spell"}${whom === undefined ? "" : ` on ${whom}`}`;
    case "power":
      return power === undefined ? "gathers itself" : `uses ${power}`;
    case "tend":
      return at("tends");
    case "help":
      return target === who ? "gets up" : at("helps");
    case "other":
      return text ?? "does something else";
    default:
      return { flee: "flees", defend: "only defends", move: "moves", yield: "yields", wait: "waits" }[kind];
  }
}
