import { useRef, useState } from "react";
import { GROUND, STASH } from "../../../../src/kit/hoards.ts";
import { moneyText } from "../../../../src/kit/money.ts";
import { Choice, optionsFrom, Text } from "../../../../src/kit/ui/fields.tsx";
import { coinsOf, copperIn, Money } from "../../../../src/kit/ui/money.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import type { AnyCommand } from "../../../../src/kit/ui/table/commands.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { ConvertedTreasure } from "../../adnd/conversion.ts";
import { Beside } from "./beside.tsx";
import { corrected, type Correcting } from "./corrections.ts";
import { Outcomes } from "./outcomes.tsx";

export function TreasureForm({ treasure, correcting }: { treasure: ConvertedTreasure; correcting: Correcting }) {
  const { send, party } = useTable();
  const [holder, setHolder] = useState(STASH);
  const valuables = treasure.valuables.map((each) => ({
    ...each,
    quantity: String(each.quantity),
    price: moneyText(each.price),
  }));
  const [{ coins, things }] = corrected({ coins: coinsOf(treasure.purse), things: valuables }, correcting);
  // After a refusal halfway, a second try must not hand over the first things again.
  const handed = useRef(new Set<number>());

  async function hand() {
    const sum = copperIn(coins);
    const commands: (AnyCommand | false)[] = [
      sum > 0 && { type: "gain-money", holder, sum, reason: "treasure" },
      ...things.map(
        ({ name, quantity, price }): AnyCommand | false =>
          name.trim() !== "" && { type: "add-belonging", holder, name, price, quantity: wholeFrom(quantity, "Count") },
      ),
    ];
    for (const [at, command] of commands.entries()) {
      if (!command || handed.current.has(at)) continue;
      await send(command);
      handed.current.add(at);
    }
  }
  const holders = [
    { value: STASH, label: "The party’s stash" },
    { value: GROUND, label: "The ground here" },
    ...optionsFrom(party),
  ];
  return (
    <Outcomes main={{ label: "Hand it over", run: hand }} onDone={correcting.onSaved}>
      <Beside source={treasure.sources.purse}>
        <Money label="Coins" value={coins} onChange={(typed) => correcting.change({ coins: typed })} />
      </Beside>
      {things.map((thing, at) => {
        const field = (key: "name" | "quantity" | "price") => ({
          value: thing[key],
          onChange: (typed: string) => correcting.change({ things: things.with(at, { ...thing, [key]: typed }) }),
        });
        return (
          <Beside key={at} source={thing.source}>
            <fieldset className="stack tight">
              <Text label={`Valuable ${at + 1}`} placeholder="Left out" {...field("name")} />
              <div className="row nowrap fill">
                <Text label="Count" inputMode="numeric" {...field("quantity")} />
                <Text label="Worth each" {...field("price")} />
              </div>
            </fieldset>
          </Beside>
        );
      })}
      <p className="muted small">{treasure.text}</p>
      <Choice label="Goes to" options={holders} value={holder} onChange={setHolder} />
    </Outcomes>
  );
}
