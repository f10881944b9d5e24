import { useState } from "react";
import { moneyText } from "../../../../src/kit/money.ts";
import { looselyNamed } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { coinsOf, copperIfAny, Money } from "../../../../src/kit/ui/money.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content, Weapon } from "../../content-schema.ts";
import { describeTraits } from "./describe.ts";

type Kind = "plain" | "armor" | Weapon["use"];

const kinds: { value: Kind; label: string }[] = [
  { value: "plain", label: "Just a thing" },
  { value: "melee", label: "A melee weapon" },
  { value: "thrown", label: "A thrown weapon" },
  { value: "bow", label: "A bow" },
  { value: "armor", label: "Armor" },
];

export function AddGear({ holder }: { holder: string }) {
  const { send } = useTable();
  const { value: library } = useLibrary<Content>();
  const [item, setItem] = useState({
    name: "",
    quantity: "1",
    kind: "plain" as Kind,
    skill: "",
    damage: "",
    range: "",
    builtFor: "",
    rating: "",
    metal: true,
    price: coinsOf(),
  });
  const set = (fields: Partial<typeof item>) => setItem({ ...item, ...fields });
  const known = looselyNamed(library?.gear ?? [], item.name.trim());
  const { kind, skill, damage, rating, range, builtFor, metal } = item;
  const ranged = kind === "bow" || kind === "thrown";

  function invented() {
    if (kind === "plain") return {};
    if (kind === "armor") return { armor: { rating: wholeFrom(rating, "The armor rating"), metal } };
    const ifAny = (typed: string, what: string) => (typed.trim() === "" ? undefined : wholeFrom(typed, what));
    const build =
      kind === "bow" ? { hands: 2, ammunition: "Arrows", builtFor: ifAny(builtFor, "Its Strength") } : { metal };
    return { weapon: { skill, damage, use: kind, range: ranged ? ifAny(range, "The range") : undefined, ...build } };
  }
  function add() {
    return send({
      type: "add-belonging",
      holder,
      name: item.name,
      quantity: wholeFrom(item.quantity, "How many"),
      price: copperIfAny(item.price),
      traits: known ? undefined : invented(),
    });
  }
  return (
    <DialogForm submit="Add it" onSubmit={add}>
      <div className="grid">
        <Text
          label="What"
          hint={
            known
              ? [...describeTraits(known), moneyText(known.price)].join(" · ")
              : "Choose from the list, or type anything."
          }
          suggestions={library?.gear.map(({ name }) => name) ?? []}
          required
          maxLength={80}
          autoFocus
          data-first
          value={item.name}
          onChange={(name) => set({ name })}
        />
        <Text label="How many" inputMode="numeric" value={item.quantity} onChange={(quantity) => set({ quantity })} />
      </div>
      {!known && <Choice label="It is" options={kinds} value={kind} onChange={(chosen) => set({ kind: chosen })} />}
      {!known && kind === "armor" && (
        <Text
          label="Armor rating"
          inputMode="numeric"
          required
          value={rating}
          onChange={(typed) => set({ rating: typed })}
        />
      )}
      {!known && kind !== "armor" && kind !== "plain" && (
        <div className="grid">
          <Text
            label="Skill"
            required
            suggestions={library?.skills.filter(({ combat }) => combat).map(({ name }) => name)}
            value={skill}
            onChange={(typed) => set({ skill: typed })}
          />
          <Text
            label="Damage"
            placeholder="1D8+1"
            required
            value={damage}
            onChange={(typed) => set({ damage: typed })}
          />
          {ranged && (
            <Text
              label="Range in yards"
              hint="At Strength 10."
              inputMode="numeric"
              value={range}
              onChange={(typed) => set({ range: typed })}
            />
          )}
          {kind === "bow" && (
            <Text
              label="Built for Strength"
              hint="A strong bow carries further."
              placeholder="10"
              inputMode="numeric"
              value={builtFor}
              onChange={(typed) => set({ builtFor: typed })}
            />
          )}
        </div>
      )}
      {!known && kind !== "plain" && kind !== "bow" && (
        <Tick label="Made of metal" value={metal} onChange={(ticked) => set({ metal: ticked })} />
      )}
      <Money label="Price of one, if you like" value={item.price} onChange={(price) => set({ price })} />
    </DialogForm>
  );
}
