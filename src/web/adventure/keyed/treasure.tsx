import { Coins } from "lucide-react";
import type { Treasure } from "../../../documents/adventures/format.ts";
import { COINS, treasureText } from "../../../documents/adventures/places.ts";
import { Opener, useClose } from "../../../kit/ui/dialog.tsx";
import { Emblem } from "../../../kit/ui/pictures/emblem.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import styles from "./card.module.css";
import { type Key, visitAt } from "./keys.ts";
import { CardPart } from "./part.tsx";

/** Give puts all that is left in the party's stash. One piece can go to anyone. */
export function CardTreasure({ at, treasure }: { at: Key; treasure: readonly Treasure[] }) {
  const table = useActing();
  const { taken = [] } = visitAt(table, at);
  const isTaken = ({ name = COINS }: Treasure) => taken.includes(name);
  const give = (
    <button title="All of it, into the party’s stash" onClick={() => table.tap({ type: "give-treasure", ...at })}>
      Give
    </button>
  );
  return (
    <CardPart title="Treasure" beside={treasure.every(isTaken) ? <small>taken</small> : give}>
      <ul className={styles.treasure}>
        {treasure.map((each, index) => {
          const picture = each.name === undefined ? <Coins /> : <Emblem kind="item" name={each.name} />;
          const words = treasureText(each);
          return (
            <li key={index}>
              {isTaken(each) ? (
                <s>
                  {picture} {words} <span className="spoken">(taken)</span>
                </s>
              ) : (
                <Opener title={`Give ${words}`} dialog={<Takers at={at} name={each.name ?? COINS} />}>
                  {picture} {words}
                </Opener>
              )}
            </li>
          );
        })}
      </ul>
    </CardPart>
  );
}

function Takers({ at, name }: { at: Key; name: string }) {
  const { party, tap } = useActing();
  const close = useClose();
  const takers = [...party.filter(({ dead }) => !dead), { id: undefined, name: "The party’s stash" }];
  return (
    <ul className="list">
      {takers.map((taker) => (
        <li key={taker.id ?? ""}>
          <button
            className="list-row"
            onClick={() => tap({ type: "give-treasure", ...at, names: [name], to: taker.id }, close)}
          >
            {taker.name}
          </button>
        </li>
      ))}
    </ul>
  );
}
