import { useState } from "react";
import { amountText, offerFor, STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { piled } from "../../kit/piles.ts";
import { classes } from "../../kit/ui/classes.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { coinsOf, copperIfAny, Money } from "../../kit/ui/money.tsx";
import { countSoFar, wholeFrom } from "../../kit/ui/numbers.ts";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import type { BelongingView, ShopView } from "../../kit/view.ts";
import styles from "./party-screen.module.css";
import { useHoard } from "./use-hoard.ts";

interface Props {
  readonly shop: ShopView;
  readonly seller: Opened;
}

/** All that a character could sell, with what the shop would pay. */
export function Sell({ shop, seller }: Props) {
  const { storyteller, view } = useTable();
  const { resale } = view.campaign.table;
  const stash = useHoard(STASH).belongings;
  const shared = seller.side === "party" ? piled(stash) : [];
  const goods = [...shared, ...piled(seller.details.belongings)].filter(
    ({ fixed, quantity }) => !fixed && quantity > 0,
  );
  if (goods.length === 0) return <p className="empty">{seller.name} has nothing to sell.</p>;
  return (
    <div className={classes("stack tight", styles.party)}>
      <p className="muted">A shop pays {resale}% of what a thing costs new, unless the Storyteller names a sum.</p>
      <ul className="lines">
        {goods.map((belonging) => {
          const { id, name, quantity, price = 0 } = belonging;
          const offer = offerFor(price * quantity, resale);
          return (
            <li key={id} className="line">
              <Emblem kind="item" name={name} />
              <span className="grow">
                <b>{amountText(name, quantity)}</b>
                {shared.includes(belonging) && <small className="block">In the stash</small>}
              </span>
              {offer > 0 ? <span className="sum">{moneyText(offer)}</span> : <small>no offer</small>}
              <Opener
                className="chip"
                title={`Sell ${name}`}
                aria-label={`Sell ${name}`}
                disabled={offer === 0 && !storyteller}
                dialog={<Sale shop={shop} seller={seller} belonging={belonging} />}
              >
                Sell
              </Opener>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Sale({ shop, seller, belonging: { id, quantity, price = 0 } }: Props & { belonging: BelongingView }) {
  const { storyteller, send, view } = useTable();
  const [count, setCount] = useState(String(quantity));
  const [coins, setCoins] = useState(coinsOf());
  const sale = { type: "sell", character: seller.id, shop: shop.id, belonging: id } as const;
  const sell = () => send({ ...sale, quantity: wholeFrom(count, "How many"), sum: copperIfAny(coins) });
  return (
    <DialogForm submit="Sell it" onSubmit={sell}>
      {quantity > 1 && <Text label="How many" inputMode="numeric" value={count} onChange={setCount} />}
      <p className="callout" role="status">
        {shop.name} offers {moneyText(offerFor(price * countSoFar(count), view.campaign.table.resale))}.
      </p>
      {storyteller && <Money label="Or name a sum for the lot" value={coins} onChange={setCoins} />}
    </DialogForm>
  );
}
