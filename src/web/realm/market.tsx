import { Store } from "lucide-react";
import { useState } from "react";
import { sumBy } from "../../kit/arithmetic.ts";
import { STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Choice } from "../../kit/ui/fields.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { Shop } from "../party/shop.tsx";

function Market() {
  const { view, characters, selected, send } = useTable();
  const [chosen, choose] = useState(selected?.id);
  const own = characters.filter(
    (each): each is Opened => each.played && each.side === "party" && !each.dead && each.details !== undefined,
  );
  const actor = own.find(({ id }) => id === chosen) ?? own[0];
  const buyers = own.map(({ id, name, details }) => ({
    value: id,
    label: `${name}, with ${moneyText(details.purse)}`,
  }));
  const purses = [
    { from: STASH, sum: view.hoards[STASH]?.purse ?? 0 },
    ...own.map(({ id, details }) => ({ from: id, sum: details.purse })),
  ].filter(({ from, sum }) => from !== actor?.id && sum > 0);
  async function pool(to: string) {
    for (const purse of purses) await send({ type: "move-money", ...purse, to });
  }
  return (
    <div className="stack">
      {actor && <Choice label="Who trades" options={buyers} value={actor.id} onChange={choose} />}
      {actor && purses.length > 0 && (
        <button onClick={() => void pool(actor.id).catch(complain)}>
          Hand {actor.name} the other {moneyText(sumBy(purses, ({ sum }) => sum))}
        </button>
      )}
      {Object.values(view.shops).map((shop) => (
        <Shop key={shop.id} shop={shop} actor={actor} />
      ))}
    </div>
  );
}

export const MarketButton = () =>
  Object.keys(useTable().view.shops).length > 0 && (
    <Opener title="Buy and sell" dialog={<Market />}>
      <Store /> Buy and sell
    </Opener>
  );
