import { useState } from "react";
import { moneyText } from "../../kit/money.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { countSoFar, wholeFrom } from "../../kit/ui/numbers.ts";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import type { ShopView } from "../../kit/view.ts";

export type Ware = ShopView["wares"][number];

/** Why so many cannot be bought, if they cannot. */
export function obstacleTo({ details }: Opened, { price, stock = Infinity }: Ware, quantity: number) {
  if (quantity > stock) return stock === 0 ? "sold out" : `only ${stock} in stock`;
  const lacking = price * quantity - details.purse;
  return lacking > 0 ? `${moneyText(lacking)} short` : undefined;
}

export function Buy({ shop, ware, buyer }: { shop: ShopView; ware: Ware; buyer: Opened }) {
  const { send } = useTable();
  const [count, setCount] = useState("1");
  const cost = ware.price * countSoFar(count);
  const obstacle = obstacleTo(buyer, ware, countSoFar(count));
  const buy = () =>
    send({ type: "buy", character: buyer.id, shop: shop.id, ware: ware.name, quantity: wholeFrom(count, "How many") });
  return (
    <DialogForm submit={`Buy for ${moneyText(cost)}`} onSubmit={buy}>
      {ware.text !== "" && <p className="result">{ware.text}</p>}
      <Text label="How many" inputMode="numeric" value={count} onChange={setCount} />
      <p className="callout" role="status" data-warn={obstacle !== undefined}>
        {obstacle === undefined
          ? `${buyer.name} will have ${moneyText(buyer.details.purse - cost)} left.`
          : `That is too many: ${obstacle}.`}
      </p>
    </DialogForm>
  );
}
