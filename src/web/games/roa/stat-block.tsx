import { useDeferredValue, useMemo, useState } from "react";
import type { Content } from "../../../games/roa/content.ts";
import { convert, type Conversion, type ConvertedCreature } from "../../../importers/index.ts";
import { named } from "../../../kernel/phrase.ts";
import { refuse } from "../../../kernel/refusal.ts";
import { messageOf } from "../../shared/api.ts";
import { wholeFrom } from "../../shared/numbers.ts";
import { useLibrary, useTable } from "../../table/context.ts";
import { DialogForm } from "../../ui/dialog.tsx";
import { Choice, LongText, Text } from "../../ui/fields.tsx";
import { Problem } from "../../ui/loading.tsx";
import { filled, Pairs, type Pair } from "../../ui/pairs.tsx";
import type { BandProps } from "./bring-in.tsx";

const MOST_LISTED = 200;

function read(text: string): { conversion?: Conversion; problem?: string } {
  try {
    return text.trim() === "" ? {} : { conversion: convert(text) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function StatBlock({ band, children }: BandProps) {
  const [text, setText] = useState("");
  const [index, setIndex] = useState(0);
  const settled = useDeferredValue(text);
  const { conversion, problem } = useMemo(() => read(settled), [settled]);
  const creatures = conversion?.creatures.slice(0, MOST_LISTED) ?? [];
  const creature = creatures[index] ?? creatures[0];
  return (
    <div className="stack">
      <LongText
        label="AD&D stat block"
        hint="Paste one and it is converted. Or leave this empty, and fill in the numbers yourself."
        rows={5}
        data-first
        value={text}
        onChange={setText}
      />
      <Problem>{problem}</Problem>
      {conversion?.warnings.slice(0, 10).map((warning, at) => (
        <p key={at} className="callout" data-warn>
          {warning}
        </p>
      ))}
      {creatures.length > 1 && (
        <Choice
          label={`The text holds ${conversion?.creatures.length ?? 0} creatures`}
          options={creatures.map(({ name }, at) => ({ value: String(at), label: name }))}
          value={String(index)}
          onChange={(at) => setIndex(Number(at))}
        />
      )}
      <Foe key={JSON.stringify(creature)} creature={creature} band={band}>
        {children}
      </Foe>
    </div>
  );
}

/** A block that says only “by weapon” gets a spear, for the Storyteller to change. */
function attacksOf({ adnd: { damage, attacks } }: ConvertedCreature): Pair[] {
  const dice = damage.length > 0 ? damage : ["1D8"];
  const count = Math.min(20, dice.length === 1 ? Math.max(1, Math.floor(attacks ?? 1)) : dice.length);
  const name = (at: number) => (damage.length === 0 ? "Spear" : count === 1 ? "Attack" : `Attack ${at + 1}`);
  return Array.from({ length: count }, (_, at) => ({
    name: name(at),
    value: (dice[at] ?? dice[0] ?? "").toUpperCase(),
  }));
}

function Foe({ creature, band, children }: BandProps & { creature?: ConvertedCreature }) {
  const { send } = useTable();
  const weapons = useLibrary<Content>().value?.gear.filter(({ weapon }) => weapon?.use.startsWith("melee")) ?? [];
  const { name = "", skill = 40, armor = 0, health = 10, notes = [], adnd } = creature ?? {};
  const [foe, setFoe] = useState({
    name,
    skill: String(skill),
    armor: String(armor),
    health: String(health),
    notes: notes.join("\n\n"),
  });
  const [attacks, setAttacks] = useState<readonly Pair[]>(
    creature ? attacksOf(creature) : [{ name: "Club", value: "1D6" }],
  );
  const field = (key: keyof typeof foe) => ({
    value: foe[key],
    onChange: (typed: string) => setFoe({ ...foe, [key]: typed }),
  });
  const withKnownDice = (pairs: readonly Pair[]) =>
    pairs.map((pair, at) => {
      const renamed = pairs.length === attacks.length && pair.name !== attacks[at]?.name;
      return { ...pair, value: (renamed ? named(weapons, pair.name)?.weapon?.damage : undefined) ?? pair.value };
    });

  const bring = () =>
    send({
      type: "roa.bring-creatures",
      name: foe.name,
      notes: foe.notes,
      skill: wholeFrom(foe.skill, "Skill"),
      armor: wholeFrom(foe.armor, "Armor"),
      health: wholeFrom(foe.health, "Health"),
      ...band(),
      attacks: filled(attacks).map((attack) => ({
        name: attack.name,
        damage: attack.value || refuse("invalid", `${attack.name} needs damage dice.`),
      })),
    });
  const plus = adnd?.hitDicePlus ? `${adnd.hitDicePlus > 0 ? "+" : ""}${adnd.hitDicePlus}` : "";
  const from = (what: string, figure?: number | null, more = "") =>
    typeof figure === "number" ? `From ${what} ${figure}${more}` : undefined;
  return (
    <DialogForm submit="Bring them in" onSubmit={bring}>
      <Text label="Name" required maxLength={80} {...field("name")} />
      <div className="grid narrow">
        <Text label="Skill" hint={from("THAC0", adnd?.thac0)} {...field("skill")} />
        <Text label="Armor" hint={from("Armor Class", adnd?.armorClass)} {...field("armor")} />
        <Text label="Health" hint={from("Hit Dice", adnd?.hitDice, plus)} inputMode="numeric" {...field("health")} />
      </div>
      {adnd?.damage.length === 0 && (
        <p className="callout">The text gives no damage dice, so it has a spear. Change that below if you like.</p>
      )}
      <Pairs
        legend="Attacks each round"
        labels={["Attack", "Damage"]}
        suggestions={weapons.map((weapon) => weapon.name)}
        pairs={attacks}
        onChange={(pairs) => setAttacks(withKnownDice(pairs))}
      />
      <LongText label="Notes, for you alone" rows={2} {...field("notes")} />
      {children}
    </DialogForm>
  );
}
