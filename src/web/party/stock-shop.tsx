import { Plus, X } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import type { Ware } from "../../kit/character.ts";
import { copperFrom, moneyText } from "../../kit/money.ts";
import { counted, looselyNamed, named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { optionsNamed, Picks, Text } from "../../kit/ui/fields.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { wholeFrom } from "../../kit/ui/numbers.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLibrary, useOwnEntries } from "../../kit/ui/table/fetched.ts";
import type { ShopView } from "../../kit/view.ts";
import { useModules } from "../games.ts";
import styles from "./stock-shop.module.css";

/** A ware as it is typed. No stock means no end of it. */
interface Row {
  readonly name: string;
  readonly price: string;
  readonly stock: string;
  readonly stockWas?: number;
}

const rowOf = ({ name, price, stock }: { name: string; price: number; stock?: number }): Row => ({
  name,
  price: moneyText(price),
  stock: String(stock ?? ""),
  stockWas: stock,
});

function wareOf({ name, price, stock, stockWas }: Row, markup: number) {
  const copper = copperFrom(price) ?? refuse("invalid", `${name} needs a price, such as “2 gold 5 silver”.`);
  return {
    name,
    price: Math.ceil((copper * (100 + markup)) / 100),
    stock: stock.trim() === "" ? undefined : wholeFrom(stock, `The stock of ${name}`),
    stockWas,
  };
}

/** Opens a shop, or restocks one. */
export default function StockShop({ shop }: { shop?: ShopView }) {
  const [game] = useModules();
  const { value: library, error } = useLibrary<unknown>();
  return library === undefined ? <Loading error={error} /> : <Stocking shop={shop} known={game.gear.wares(library)} />;
}

function Stocking({ shop, known }: { shop?: ShopView; known: readonly Ware[] }) {
  const { send } = useTable();
  const [name, setName] = useState(shop?.name ?? "");
  const [markup, setMarkup] = useState("0");
  const [rows, setRows] = useState(shop?.wares.map(rowOf) ?? []);
  const [fresh, setFresh] = useState({ name: "", price: "" });
  // An entry that is hidden from the players goes on sale only by its name.
  const hidden = useOwnEntries().filter(({ shared }) => !shared);
  const common = known.filter((ware) => !named(hidden, ware.name));
  const kinds = [...new Set(common.map(({ kind }) => kind))];
  const whole = kinds.filter((kind) => common.every((ware) => ware.kind !== kind || named(rows, ware.name)));
  const match = looselyNamed(known, fresh.name.trim());

  function pickKinds(picked: readonly string[]) {
    const dropped = common.filter(({ kind }) => whole.includes(kind) && !picked.includes(kind));
    const added = common.filter((ware) => picked.includes(ware.kind) && !named(rows, ware.name));
    setRows([...rows.filter((row) => !named(dropped, row.name)), ...added.map(rowOf)]);
  }
  /** A ware that was typed counts, whether or not Add was pressed. */
  function withFresh(): Row[] {
    const usual = match ? rowOf(match) : { name: fresh.name.trim(), price: "", stock: "" };
    const row = { ...usual, price: fresh.price || usual.price };
    return row.name === "" ? rows : [row, ...rows.filter((each) => !named([row], each.name))];
  }
  function add() {
    setRows(withFresh());
    setFresh({ name: "", price: "" });
  }
  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add();
  }
  function open() {
    const percent = wholeFrom(markup || "0", "The markup");
    if (percent < -100) refuse("invalid", "A discount cannot be more than 100%.");
    return send({ type: "open-shop", shop: shop?.id, name, wares: withFresh().map((row) => wareOf(row, percent)) });
  }
  return (
    <DialogForm submit={shop ? "Restock it" : "Open it"} onSubmit={open}>
      <div className="grid">
        <Text label="Name" placeholder="The smithy" required maxLength={80} autoFocus value={name} onChange={setName} />
        <Text label="Markup, in percent" hint="Added to every price below." value={markup} onChange={setMarkup} />
      </div>
      {kinds.length > 0 && (
        <Picks label="Whole kinds of wares" options={optionsNamed(kinds)} value={whole} onChange={pickKinds} />
      )}
      <div className={styles.newWare}>
        <Text
          label="One more ware"
          placeholder="Anything"
          maxLength={80}
          suggestions={known.map((ware) => ware.name)}
          value={fresh.name}
          onChange={(typed) => setFresh({ ...fresh, name: typed })}
          onKeyDown={addOnEnter}
        />
        <Text
          label="Its price"
          placeholder={match ? moneyText(match.price) : "2 gold"}
          value={fresh.price}
          onChange={(price) => setFresh({ ...fresh, price })}
          onKeyDown={addOnEnter}
        />
        <button type="button" aria-label="Add the ware" onClick={add}>
          <Plus /> <span className="on-desk">Add</span>
        </button>
      </div>
      {rows.length > 0 && <Shelves rows={rows} onChange={setRows} />}
    </DialogForm>
  );
}

function Shelves({ rows, onChange }: { rows: readonly Row[]; onChange: (rows: Row[]) => void }) {
  return (
    <fieldset>
      <legend>{counted(rows.length, "ware")}, with price and stock</legend>
      <ul className={styles.shelves}>
        {rows.map((row, index) => (
          <li key={row.name}>
            <span>{row.name}</span>
            <input
              aria-label={`Price of ${row.name}`}
              value={row.price}
              onChange={(event) => onChange(rows.with(index, { ...row, price: event.target.value }))}
            />
            <input
              aria-label={`Stock of ${row.name}`}
              inputMode="numeric"
              placeholder="plenty"
              value={row.stock}
              onChange={(event) => onChange(rows.with(index, { ...row, stock: event.target.value }))}
            />
            <button
              type="button"
              className="icon"
              aria-label={`Remove ${row.name}`}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            >
              <X />
            </button>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
