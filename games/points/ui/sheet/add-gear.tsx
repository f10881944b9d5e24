import { useState } from "react";
import { moneyText } from "../../../../src/kit/money.ts";
import { capitalise, looselyNamed } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, Picks, Text } from "../../../../src/kit/ui/fields.tsx";
import { coinsOf, copperIfAny, Money } from "../../../../src/kit/ui/money.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { uses } from "../../rules/actions.ts";
import { waysToWear } from "../../rules/regions.ts";
import { describeTraits, line, nameOfUse, wornName } from "../describe.ts";
import { fieldsOf } from "../fields.tsx";

const sorts = [
  { value: "", label: "Carried anywhere" },
  ...waysToWear.map((value) => ({
    value,
    label: `${value.includes("hand") ? "Held in" : "Worn on the"} ${wornName(value)}`,
  })),
  { value: "container", label: "A container" },
  { value: "mount", label: "A mount" },
];

const blank = {
  name: "",
  quantity: "1",
  sort: "",
  rank: "0",
  slots: "1",
  helps: "",
  uses: [] as readonly string[],
  price: coinsOf(),
};

function traitsFrom({ sort, rank, slots, helps, uses }: typeof blank) {
  if (sort === "container") return { container: true };
  return {
    rank: wholeFrom(rank, "The rank"),
    uses,
    helps: helps
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean),
    ...(sort === "mount" ? { mount: true } : { worn: sort || undefined, slots: wholeFrom(slots, "Slots") }),
  };
}

export default function AddGear({ holder }: { holder: string }) {
  const { send } = useTable();
  const { value: library } = useLibrary<Content>();
  const [item, setItem] = useState(blank);
  const set = (fields: Partial<typeof item>) => setItem({ ...item, ...fields });
  const field = fieldsOf(item, set);
  const known = looselyNamed(library?.items ?? [], item.name.trim());
  const add = () =>
    send({
      type: "add-belonging",
      holder,
      name: item.name,
      quantity: wholeFrom(item.quantity, "How many"),
      price: copperIfAny(item.price),
      // Until the library is here, any name may be one of its own.
      traits: known || !library ? undefined : traitsFrom(item),
    });
  const invented = library && !known && item.name.trim() !== "";
  return (
    <DialogForm submit="Add it" onSubmit={add}>
      <div className="grid">
        <Text
          label="What"
          hint={known ? line([describeTraits(known), moneyText(known.price)]) : "Choose from the list, or make one up."}
          suggestions={library?.items.map(({ name }) => name) ?? []}
          required
          maxLength={80}
          autoFocus
          data-first
          {...field("name")}
        />
        <Text label="How many" inputMode="numeric" {...field("quantity")} />
      </div>
      {invented && <Choice label="It is" options={sorts} {...field("sort")} />}
      {invented && item.sort !== "container" && (
        <>
          <div className="grid">
            <Text label="Rank" {...field("rank")} />
            {item.sort !== "mount" && <Text label="Slots" inputMode="numeric" {...field("slots")} />}
          </div>
          <Picks
            label="Its rank counts towards"
            options={uses.map((value) => ({ value, label: capitalise(nameOfUse(value)) }))}
            value={item.uses}
            onChange={(picked) => set({ uses: picked })}
          />
          <Text
            label="And towards tasks with"
            hint="Attributes or skills, with commas between."
            placeholder="Strength, Climbing"
            {...field("helps")}
          />
        </>
      )}
      <Money label="Price of one, if you like" value={item.price} onChange={(price) => set({ price })} />
    </DialogForm>
  );
}
