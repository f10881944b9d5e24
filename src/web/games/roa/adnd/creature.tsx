import { useState } from "react";
import type { Content } from "../../../../games/roa/content.ts";
import { creatureEntry } from "../../../../importers/adnd/bestiary.ts";
import type { ConvertedCreature } from "../../../../importers/index.ts";
import { named } from "../../../../kernel/phrase.ts";
import { refuse } from "../../../../kernel/refusal.ts";
import { wholeFrom } from "../../../shared/numbers.ts";
import { useTable } from "../../../table/context.ts";
import { LongText, Text } from "../../../ui/fields.tsx";
import { filled, Pairs, type Pair } from "../../../ui/pairs.tsx";
import type { BandProps } from "../bring-in.tsx";
import { Beside } from "./beside.tsx";
import { Outcomes } from "./outcomes.tsx";
import { useTyped } from "./use-typed.ts";

type Props = Partial<BandProps> & { readonly creature?: ConvertedCreature; readonly library: Content };

/** Without a creature it is a blank form. With a band it is for the scene, and otherwise for the library. */
export function CreatureForm({ creature, library, band, children }: Props) {
  const { send } = useTable();
  const { entry, sources } = creature ? creatureEntry(creature) : {};
  const { name = "", skill = 40, armor = 0, health = 10, magicDefense = "", text = "", abilities = {} } = entry ?? {};
  const [typed, field] = useTyped({ name, skill, armor, health, magicDefense, text });
  const [attacks, setAttacks] = useState<readonly Pair[]>(
    entry?.attacks.map(({ name, damage }) => ({ name, value: damage })) ?? [{ name: "Club", value: "1D6" }],
  );
  const weapons = library.gear.filter(({ weapon }) => weapon?.use.startsWith("melee"));
  const withKnownDice = (pairs: readonly Pair[]) =>
    pairs.map((pair, at) => {
      const renamed = pairs.length === attacks.length && pair.name !== attacks[at]?.name;
      return { ...pair, value: (renamed ? named(weapons, pair.name)?.weapon?.damage : undefined) ?? pair.value };
    });

  const figures = () => ({
    name: typed.name,
    skill: wholeFrom(typed.skill, "Skill"),
    armor: wholeFrom(typed.armor, "Armor"),
    health: wholeFrom(typed.health, "Health"),
    magicDefense: typed.magicDefense.trim() ? wholeFrom(typed.magicDefense, "Magic Defense") : undefined,
    abilities,
    attacks: filled(attacks).map((attack) => ({
      name: attack.name,
      damage: attack.value || refuse("invalid", `${attack.name} needs damage dice.`),
    })),
  });
  const bring = {
    label: "Bring them in",
    run: () => send({ type: "roa.bring-creatures", ...figures(), notes: typed.text, ...band?.() }),
  };
  const save = {
    label: "Save to the library",
    run: () =>
      send({ type: "save-entry", kind: "creatures", entry: { ...figures(), text: typed.text }, shared: false }),
    done: `${typed.name} is in the library.`,
  };
  return (
    <Outcomes main={band ? bring : save} other={band ? save : bring}>
      <div className={sources ? "stack tight" : "grid narrow"}>
        <Beside source={sources?.name}>
          <Text label="Name" required maxLength={80} {...field("name")} />
        </Beside>
        <Beside source={sources?.skill}>
          <Text label="Skill" {...field("skill")} />
        </Beside>
        <Beside source={sources?.armor}>
          <Text label="Armor" {...field("armor")} />
        </Beside>
        <Beside source={sources?.health}>
          <Text label="Health" inputMode="numeric" {...field("health")} />
        </Beside>
        {sources?.magicDefense.text && (
          <Beside source={sources.magicDefense}>
            <Text label="Magic Defense" {...field("magicDefense")} />
          </Beside>
        )}
      </div>
      <Beside source={sources?.attacks}>
        <Pairs
          legend="Attacks each round"
          labels={["Attack", "Damage"]}
          suggestions={weapons.map((weapon) => weapon.name)}
          pairs={attacks}
          onChange={(pairs) => setAttacks(withKnownDice(pairs))}
        />
      </Beside>
      <LongText label="Notes, for you alone" rows={text ? 4 : 2} {...field("text")} />
      {children}
    </Outcomes>
  );
}
