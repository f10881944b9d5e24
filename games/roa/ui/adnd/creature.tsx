import { named } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { Choice, LongText, optionsCapitalised, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { useShelf } from "../../../../src/kit/ui/library/use-shelf.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { filled, type Pair, Pairs } from "../../../../src/kit/ui/pairs.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { creatureEntry } from "../../adnd/bestiary.ts";
import type { ConvertedCreature } from "../../adnd/conversion.ts";
import type { Content } from "../../content-schema.ts";
import { sizes } from "../../powers/schema.ts";
import type { BandProps } from "../combat/bring-in.tsx";
import { powerFigures } from "../powers/words.ts";
import { Beside } from "./beside.tsx";
import { corrected, type Correcting } from "./corrections.ts";
import { Outcomes, shelved } from "./outcomes.tsx";

type Props = Partial<BandProps> & {
  readonly creature?: ConvertedCreature;
  readonly library: Content;
  readonly correcting: Correcting;
};

const sizeOptions = optionsCapitalised(Object.keys(sizes));

function fieldsOf(creature?: ConvertedCreature) {
  const entry = creature && creatureEntry(creature);
  const { name = "", skill = 40, armor = 0, health = 10, magicDefense = "", text = "", abilities = {} } = entry ?? {};
  const attacks: readonly Pair[] = entry?.attacks.map(({ name, damage }) => ({ name, value: damage })) ?? [
    { name: "Club", value: "1D6" },
  ];
  return {
    name,
    text,
    abilities,
    attacks,
    size: entry?.size ?? "medium",
    speed: String(entry?.speed ?? ""),
    morale: String(entry?.morale ?? ""),
    kept: (creature?.powers ?? []).map((power): string => power.name) as readonly string[],
    skill: String(skill),
    armor: String(armor),
    health: String(health),
    magicDefense: String(magicDefense),
  };
}

/** The library's entry for a creature, with its corrections. */
export function correctedCreature(creature: ConvertedCreature | undefined, changed?: object) {
  const typed = { ...fieldsOf(creature), ...changed };
  return {
    name: typed.name,
    skill: wholeFrom(typed.skill, "Skill"),
    armor: wholeFrom(typed.armor, "Armor"),
    health: wholeFrom(typed.health, "Health"),
    magicDefense: typed.magicDefense.trim() ? wholeFrom(typed.magicDefense, "Magic Defense") : undefined,
    abilities: typed.abilities,
    attacks: filled(typed.attacks).map((attack) => ({
      name: attack.name,
      damage: attack.value || refuse("invalid", `${attack.name} needs damage dice.`),
    })),
    text: typed.text,
    ...(creature && {
      size: typed.size,
      speed: typed.speed.trim() ? wholeFrom(typed.speed, "Speed") : undefined,
      morale: typed.morale.trim() ? wholeFrom(typed.morale, "Morale") : undefined,
      senses: creature.senses,
      swims: creature.swims,
      ownPowers: creature.powers
        .filter((power) => typed.kept.includes(power.name))
        // One whose attack has been renamed comes with any.
        .map(({ entry }) => (named(typed.attacks, entry.attack ?? "") ? entry : { ...entry, attack: undefined })),
    }),
  };
}

/** Without a creature it is a blank form. With a band it is for the scene, and otherwise for the library. */
export function CreatureForm({ creature, library, correcting, band, children }: Props) {
  const { send } = useTable();
  const shelf = useShelf();
  const sources = creature?.sources;
  const read = fieldsOf(creature);
  const [{ attacks, kept, size }, field] = corrected(read, correcting);
  const weapons = library.gear.filter(({ weapon }) => weapon?.use.startsWith("melee"));
  const withKnownDice = (pairs: readonly Pair[]) =>
    pairs.map((pair, at) => {
      const renamed = pairs.length === attacks.length && pair.name !== attacks[at]?.name;
      return { ...pair, value: (renamed ? named(weapons, pair.name)?.weapon?.damage : undefined) ?? pair.value };
    });

  const entry = () => correctedCreature(creature, correcting.changed);
  const bring = {
    label: "Bring them in",
    run() {
      const { text, ...figures } = entry();
      return send({ type: "roa.bring-creatures", ...figures, notes: text, ...band?.() });
    },
  };
  const save = {
    label: "Save to the library",
    run: () => shelf.save({ kind: "creatures", entry: entry(), shared: false }).then(shelved),
  };
  return (
    <Outcomes main={band ? bring : save} other={band ? save : bring} onDone={correcting.onSaved}>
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
          onChange={(pairs) => correcting.change({ attacks: withKnownDice(pairs) })}
        />
      </Beside>
      {creature && (
        <Beside source={creature.sources.build}>
          <div className="grid narrow">
            <Choice
              label="Size"
              options={sizeOptions}
              value={size}
              onChange={(chosen) => correcting.change({ size: chosen })}
            />
            <Text label="Speed, in yards" inputMode="numeric" {...field("speed")} />
            <Text label="Morale, in %" inputMode="numeric" {...field("morale")} />
          </div>
        </Beside>
      )}
      {creature?.powers.map(({ name, automatic, entry: power }, at) => (
        <Beside key={name} source={{ text: power.text, guess: at === 0 ? creature.sources.powers.guess : undefined }}>
          <Tick
            label={name}
            hint={automatic ? powerFigures(power) : "A note, for you to play"}
            value={kept.includes(name)}
            onChange={(on) => correcting.change({ kept: on ? [...kept, name] : kept.filter((each) => each !== name) })}
          />
        </Beside>
      ))}
      <LongText label="Notes, for you alone" rows={read.text ? 4 : 2} {...field("text")} />
      {children}
      {shelf.question}
    </Outcomes>
  );
}
