import { Plus } from "lucide-react";
import { useState } from "react";
import { amountText, GROUND, STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { coinsOf, copperIn, Money } from "../../kit/ui/money.tsx";
import { wholeFrom } from "../../kit/ui/numbers.ts";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import type { BelongingView, HoardView } from "../../kit/view.ts";
import { isEmpty, useHoard } from "./use-hoard.ts";

interface Props {
  /** Who takes things, if this seat has anyone here. */
  readonly actor?: Opened;
}

export function Ground({ actor }: Props) {
  const { me, storyteller, send } = useTable();
  const ground = useHoard(GROUND);
  const [busy, setBusy] = useState(false);
  if (isEmpty(ground) && !storyteller) return null;

  async function stashAll() {
    setBusy(true);
    const way = { from: GROUND, to: STASH };
    try {
      if (ground.purse > 0) await send({ type: "move-money", ...way, sum: ground.purse });
      for (const { id } of ground.belongings) await send({ type: "move-belonging", ...way, belonging: id });
    } catch (error) {
      complain(error);
    }
    setBusy(false);
  }
  const tools = (
    <>
      {!isEmpty(ground) && me.role !== "spectator" && (
        <button className="quiet" disabled={busy} aria-busy={busy} onClick={() => void stashAll()}>
          Take all to the stash
        </button>
      )}
      {storyteller && <AddTo holder={GROUND} title="Leave something on the ground" />}
    </>
  );
  return (
    <Chapter title="On the ground" tools={tools}>
      <Contents from={GROUND} hoard={ground} actor={actor} />
      {isEmpty(ground) && <p className="muted">Nothing. What is dropped, or found on a fallen foe, lies here.</p>}
    </Chapter>
  );
}

export function Stash({ actor }: Props) {
  const { me } = useTable();
  const tap = useTap();
  const stash = useHoard(STASH);
  const tools = me.role !== "spectator" && (
    <>
      {stash.purse > 0 && (
        <button className="quiet" onClick={() => tap({ type: "split-purse" })}>
          Split the purse
        </button>
      )}
      <AddTo holder={STASH} title="Add to the stash" />
    </>
  );
  return (
    <Chapter title="The stash" tools={tools}>
      <Contents from={STASH} hoard={stash} actor={actor} />
      {isEmpty(stash) && <p className="muted">Empty. Tap gear or a purse on a sheet to stash it for everyone.</p>}
    </Chapter>
  );
}

function AddTo({ holder, title }: { holder: string; title: string }) {
  const { screens } = useTable();
  if (!screens.AddGear) return null;
  return (
    <Opener className="quiet" title={title} aria-label={title} dialog={<screens.AddGear holder={holder} />}>
      <Plus /> Add
    </Opener>
  );
}

function Contents({ from, hoard, actor }: Props & { from: string; hoard: HoardView }) {
  if (isEmpty(hoard)) return null;
  return (
    <ul className="lines">
      {hoard.purse > 0 && (
        <li className="line">
          <Emblem kind="item" name="Coins" /> <span className="grow sum">{moneyText(hoard.purse)}</span>
          {actor && (
            <Opener
              className="chip"
              title={`Money for ${actor.name}`}
              aria-label="Take money"
              dialog={<TakeMoney from={from} to={actor.id} most={hoard.purse} />}
            >
              Take
            </Opener>
          )}
        </li>
      )}
      {hoard.belongings.map((belonging) => (
        <Thing key={belonging.id} from={from} belonging={belonging} actor={actor} />
      ))}
    </ul>
  );
}

function Thing({ from, belonging, actor }: Props & { from: string; belonging: BelongingView }) {
  const { screens } = useTable();
  const tap = useTap();
  const { id, name, quantity } = belonging;
  const button = { className: "chip", "aria-label": `Take ${name}`, children: "Take" };
  return (
    <li className="line">
      <Emblem kind="item" name={name} />
      <span className="grow">
        <b>{amountText(name, quantity)}</b>
        <small className="block">{screens.describeGear?.(belonging)}</small>
      </span>
      {actor &&
        (quantity === 1 ? (
          <button {...button} onClick={() => tap({ type: "move-belonging", from, to: actor.id, belonging: id })} />
        ) : (
          <Opener
            {...button}
            title={`${name} for ${actor.name}`}
            dialog={<TakeSome from={from} to={actor.id} belonging={id} most={quantity} />}
          />
        ))}
    </li>
  );
}

interface Taking {
  readonly from: string;
  readonly to: string;
  readonly most: number;
}

function TakeMoney({ most, ...way }: Taking) {
  const { send } = useTable();
  const [coins, setCoins] = useState(coinsOf(most));
  return (
    <DialogForm submit="Take it" onSubmit={() => send({ type: "move-money", ...way, sum: copperIn(coins) })}>
      <Money label="How much" value={coins} onChange={setCoins} />
    </DialogForm>
  );
}

function TakeSome({ most, ...move }: Taking & { belonging: string }) {
  const { send } = useTable();
  const [count, setCount] = useState(String(most));
  const take = () => send({ type: "move-belonging", ...move, quantity: wholeFrom(count, "How many") });
  return (
    <DialogForm submit="Take them" onSubmit={take}>
      <Text label="How many" inputMode="numeric" value={count} onChange={setCount} />
    </DialogForm>
  );
}
