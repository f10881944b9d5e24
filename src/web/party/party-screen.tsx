import { Store } from "lucide-react";
import { lazy, useState } from "react";
import { moneyText } from "../../kit/money.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Options, optionsFrom } from "../../kit/ui/fields.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import { Followers } from "./followers.tsx";
import { Ground, Stash } from "./hoards.tsx";
import styles from "./party-screen.module.css";
import { Shop } from "./shop.tsx";

const StockShop = lazy(() => import("./stock-shop.tsx"));

/** What the party has in common, and what lies or is sold where it stands. */
export default function PartyScreen() {
  const { view, me, storyteller, characters, selected } = useTable();
  const [chosen, choose] = useState(selected?.id);
  const own = characters.filter(
    (each): each is Opened => each.played && each.side === "party" && !each.dead && each.details !== undefined,
  );
  const actor = own.find(({ id }) => id === chosen) ?? own[0];
  return (
    <div className={classes("stack loose", styles.party)}>
      <div className="spread">
        <h2 className="page-title">Party</h2>
        {storyteller && (
          <Opener className="primary" title="Open a shop" wide dialog={<StockShop />}>
            <Store /> Open a shop
          </Opener>
        )}
      </div>
      {actor && (
        <div className="callout row">
          <Face of={actor.id} name={actor.name} />
          <div className={styles.trader}>
            {own.length > 1 ? (
              <select
                aria-label="Who takes and trades"
                value={actor.id}
                onChange={(event) => choose(event.target.value)}
              >
                <Options options={optionsFrom(own)} />
              </select>
            ) : (
              <b>{actor.name}</b>
            )}
          </div>
          <span className="sum">{moneyText(actor.details.purse)}</span>
        </div>
      )}
      {!actor && me.role !== "spectator" && (
        <p className="callout">To take, buy or sell, you need one of the party in this scene.</p>
      )}
      <Ground actor={actor} />
      {Object.values(view.shops).map((shop) => (
        <Shop key={shop.id} shop={shop} actor={actor} />
      ))}
      <Stash actor={actor} />
      <Followers />
    </div>
  );
}
