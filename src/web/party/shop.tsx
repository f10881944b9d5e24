import { lazy, useState } from "react";
import { moneyText } from "../../kit/money.ts";
import { hasWords } from "../../kit/search.ts";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { ConfirmCommand } from "../../kit/ui/table/confirm-command.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import type { ShopView } from "../../kit/view.ts";
import { Buy, obstacleTo, type Ware } from "./buy.tsx";
import styles from "./party-screen.module.css";
import { Sell } from "./sell.tsx";

const StockShop = lazy(() => import("./stock-shop.tsx"));

/** So that a whole armoury does not bury the stash. */
const SHOWN_AT_FIRST = 8;

interface Props {
  readonly shop: ShopView;
  readonly actor?: Opened;
}

export function Shop({ shop, actor }: Props) {
  const { storyteller } = useTable();
  const [words, setWords] = useState("");
  const [unfolded, setUnfolded] = useState(false);
  const found = shop.wares.filter(({ name, kind }) => hasWords(words, name, kind));
  const shown = unfolded ? found : found.slice(0, SHOWN_AT_FIRST);
  const tools = (
    <>
      {actor && (
        <Opener className="quiet" title={`Sell to ${shop.name}`} dialog={<Sell shop={shop} seller={actor} />}>
          Sell
        </Opener>
      )}
      {storyteller && (
        <>
          <Opener className="quiet" title={`Restock ${shop.name}`} wide dialog={<StockShop shop={shop} />}>
            Restock
          </Opener>
          <ConfirmCommand
            className="quiet"
            title={`Close ${shop.name}?`}
            warning="Its list of wares and prices is not kept."
            submit="Close it"
            sends={{ type: "close-shop", shop: shop.id }}
          >
            Close shop
          </ConfirmCommand>
        </>
      )}
    </>
  );
  return (
    <Chapter title={shop.name} tools={tools}>
      {(shop.wares.length > SHOWN_AT_FIRST || words !== "") && (
        <Text label="Search the wares" type="search" value={words} onChange={setWords} />
      )}
      {found.length === 0 && <p className="muted">{words === "" ? "The shelves are bare." : "No such thing here."}</p>}
      <ul className="lines">
        {shown.map((ware) => (
          <Shelved key={ware.name} shop={shop} ware={ware} actor={actor} />
        ))}
      </ul>
      {shown.length < found.length && (
        <button className="quiet" onClick={() => setUnfolded(true)}>
          Show all {found.length}
        </button>
      )}
    </Chapter>
  );
}

function Shelved({ shop, ware, actor }: Props & { ware: Ware }) {
  const { screens } = useTable();
  const { name, price, stock = 0 } = ware;
  const obstacle = actor && obstacleTo(actor, ware, 1);
  const figures = screens.describeGear?.({ ...ware, id: name, quantity: 1, ready: false });
  return (
    <li className="line">
      <Emblem kind="item" name={name} />
      <span className="grow">
        <b>{name}</b>
        <small className="block">{[figures, stock > 0 && `${stock} left`].filter(Boolean).join(" · ")}</small>
      </span>
      <span className={styles.price}>
        <span className="sum">{price > 0 ? moneyText(price) : "free"}</span>
        <small className="block">{obstacle}</small>
      </span>
      {actor && (
        <Opener
          className="chip"
          title={name}
          aria-label={`Buy ${name}`}
          disabled={obstacle !== undefined}
          dialog={<Buy shop={shop} ware={ware} buyer={actor} />}
        >
          Buy
        </Opener>
      )}
    </li>
  );
}
