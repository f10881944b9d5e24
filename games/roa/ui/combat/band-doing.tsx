import { BandDeeds } from "../../../../src/kit/ui/table/band-doing.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { useFight } from "../types.ts";
import { describeOrder } from "./describe-order.ts";

const IRREGULAR: Readonly<Record<string, string>> = { goes: "go", does: "do", has: "have", readies: "ready" };

/** `go all out` for `goes all out`. */
const ofSeveral = (words: string) =>
  words.replace(/\b[a-z]+s\b/, (verb) => IRREGULAR[verb] ?? verb.slice(0, -1)).replace("itself", "themselves");

export function BandDoing({ band }: { band: readonly CharacterView[] }) {
  const { view } = useTable();
  const fight = useFight();
  const orders = band.flatMap(({ id, down }) => {
    const order = down ? undefined : fight?.orders[id];
    if (!order) return [];
    const [words, target] = [describeOrder(id, order, view, fight?.outlooks[id]), view.characters[order.target ?? ""]];
    return [{ words, target, verb: target ? words.replace(target.name, "") : words, written: order.kind === "other" }];
  });
  const deeds = orders.map(({ words, target, verb, written }) => {
    const spread = target && orders.some((other) => other.verb === verb && other.target !== target);
    const one = spread ? words.replace(target.name, target.side === "party" ? "the party" : "others") : words;
    return { one, many: written ? one : ofSeveral(one) };
  });
  return <BandDeeds deeds={deeds} />;
}
