import { capitalise } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { spanText } from "../../../../src/kit/time.ts";
import { Choice, LongText, optionsCapitalised, Picks, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { useShelf } from "../../../../src/kit/ui/library/use-shelf.tsx";
import { countSoFar, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import type { ConvertedSpell, Source } from "../../adnd/conversion.ts";
import { readDuration, readRange } from "../../adnd/spells/measures.ts";
import { wizardVersion } from "../../rules/adnd-magic.ts";
import { branches } from "../../rules/magic.ts";
import { areaText, effectText } from "../magic/words.ts";
import { Beside } from "./beside.tsx";
import { corrected, type Correcting } from "./corrections.ts";
import { Outcomes, shelved } from "./outcomes.tsx";

const branchOptions = optionsCapitalised(branches);
const componentOptions = [
  { value: "I", label: "Incantation" },
  { value: "G", label: "Gesture" },
  { value: "M", label: "Material" },
];
const resisting = [
  { value: "no", label: "Not allowed" },
  { value: "half", label: "Halves it" },
  { value: "yes", label: "Stops it" },
];

const sure = <Value,>({ value, guess }: Source & { value: Value }, wanted: string): Value =>
  guess === undefined ? value : refuse("invalid", wanted);

function fieldsOf({ entry }: ConvertedSpell) {
  const { name, level, range, duration, castingRounds = "", targets, text } = entry;
  const resistible: string = entry.resistible;
  const picked: readonly string[] = entry.branches;
  const components: readonly string[] = entry.components.match(/./g) ?? [];
  return {
    dice:
      entry.effects.flatMap((effect) =>
        effect.kind === "harm" ? effect.damage : effect.kind === "heal" ? effect.healing : [],
      )[0] ?? "",
    automatic: entry.effects.some(({ kind }) => kind !== "narrate"),
    name,
    targets,
    resistible,
    text,
    picked,
    components,
    level: String(level),
    castingRounds: String(castingRounds),
    range: typeof range === "number" ? `${range} feet` : range,
    duration: typeof duration === "number" ? spanText(duration) : duration,
    priestly: entry.priestly === true,
  };
}

const inOrder = (picked: readonly string[]) => branches.filter((branch) => picked.includes(branch));

/** The library's entry for a spell, with its corrections. */
export function correctedSpell(spell: ConvertedSpell, changed?: object) {
  const { picked, dice, automatic, ...typed } = { ...fieldsOf(spell), ...changed };
  const effects = spell.entry.effects.map((effect) =>
    effect.kind === "harm"
      ? { ...effect, damage: dice }
      : effect.kind === "heal"
        ? { ...effect, healing: dice }
        : effect,
  );
  return {
    ...spell.entry,
    ...typed,
    effects: automatic ? effects : [{ kind: "narrate" }],
    level: wholeFrom(typed.level, "Level"),
    branches: picked.length > 0 ? inOrder(picked) : refuse("invalid", "A spell needs a branch."),
    range: sure(readRange(typed.range.trim(), 1), "Range is caster, touch, or a length such as 60 feet."),
    duration: sure(
      readDuration(typed.duration.trim().replace(/(?:, and|,| and) /g, " + "), 1),
      "Duration is instant, permanent, or a time such as 10 minutes.",
    ),
    castingRounds: typed.castingRounds.trim() ? wholeFrom(typed.castingRounds, "Rounds to cast") : undefined,
    components: componentOptions.flatMap(({ value }) => (typed.components.includes(value) ? value : [])).join(""),
    priestly: typed.priestly || undefined,
  };
}

export function SpellForm({ spell, correcting }: { spell: ConvertedSpell; correcting: Correcting }) {
  const shelf = useShelf();
  const { sources, notes } = spell;
  const read = fieldsOf(spell);
  const [typed, field] = corrected(read, correcting);
  const { effects, area, mostHealth } = spell.entry;
  const does = [
    ...effects.map(effectText),
    area && areaText(area),
    mostHealth && `only on those of health ${mostHealth} or less`,
  ];
  const shelve = (fields?: object) =>
    shelf
      .save({ kind: "spells", entry: { ...correctedSpell(spell, correcting.changed), ...fields }, shared: true })
      .then(shelved);
  const save = { label: "Save to the library", run: shelve };
  const level = wizardVersion(countSoFar(typed.level), inOrder(typed.picked));
  const version = {
    label: `Save a wizard’s version, level ${level}`,
    run: () => shelve({ name: `${typed.name} (wizard)`, level, priestly: undefined }),
    aside: true as const,
  };
  return (
    <Outcomes main={save} other={typed.priestly ? version : undefined} onDone={correcting.onSaved}>
      <div className="stack tight">
        <Beside source={sources.name}>
          <Text label="Name" required maxLength={80} {...field("name")} />
        </Beside>
        <Beside source={sources.level}>
          <Text label="Level" inputMode="numeric" {...field("level")} />
        </Beside>
        <Beside source={sources.branches}>
          <Picks label="Branches" options={branchOptions} {...field("picked")} />
        </Beside>
        <Beside source={sources.range}>
          <Text label="Range" {...field("range")} />
        </Beside>
        <Beside source={sources.duration}>
          <Text label="Duration" {...field("duration")} />
        </Beside>
        <Beside source={sources.castingRounds}>
          <Text label="Rounds to cast" inputMode="numeric" placeholder={typed.level} {...field("castingRounds")} />
        </Beside>
        <Beside source={sources.components}>
          <Picks label="Components" options={componentOptions} {...field("components")} />
        </Beside>
        <Beside source={sources.targets}>
          <Text label="Targets" {...field("targets")} />
        </Beside>
        <Beside source={sources.resistible}>
          <Choice label="Resisting" options={resisting} {...field("resistible")} />
        </Beside>
        {read.automatic && (
          <Beside source={sources.effects}>
            <div className="stack tight">
              <Tick
                label="The table applies it"
                hint={capitalise(does.filter(Boolean).join(" · "))}
                {...field("automatic")}
              />
              {read.dice !== "" && <Text label="Dice" required {...field("dice")} />}
            </div>
          </Beside>
        )}
      </div>
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
      <Tick
        label="A priest’s spell"
        hint="Priests cast it without divine favour or disfavour."
        {...field("priestly")}
      />
      <LongText
        label="What it does"
        hint={typed.automatic ? undefined : "You narrate the effect."}
        {...field("text")}
      />
      {shelf.question}
    </Outcomes>
  );
}
