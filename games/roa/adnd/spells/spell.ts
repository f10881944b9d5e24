import { spanText, YEAR } from "../../../../src/kit/time.ts";
import { within } from "../words.ts";
import { type Does, readEffects, saveIn } from "./effects.ts";
import type { Spell } from "../../magic/spell.ts";
import { wizardVersion } from "../../rules/adnd-magic.ts";
import type { ConvertedSpell } from "../conversion.ts";
import { quoted, read, type Read, source, sourcesOf } from "../sources.ts";
import { clipped, isNil } from "../text.ts";
import type { WrittenSpell } from "./book.ts";
import { casterIn, levelIn } from "./heading.ts";
import { readCastingTime, readDuration, readRange, readTargets } from "./measures.ts";
import { readBranches, schoolsIn } from "./schools.ts";

const LONGEST_TEXT = 5000;

export function convertSpell(written: WrittenSpell): ConvertedSpell {
  const { values, heading, section } = written;
  const { range = "", duration = "", castingTime = "", areaOfEffect = "", savingThrow = "" } = values;
  const name = clipped(written.name ?? "", 80) || "Unnamed spell";
  const classes = [values.caster, values.level, heading, values.school].join(" ");
  const priestly = (casterIn(classes) ?? (values.sphere ? "priest" : section.caster)) === "priest";
  const level = readLevel(written);
  const casterLevel = 2 * level.value - 1;
  const schools = schoolsIn([heading, values.school, values.level, values.sphere?.match(/\(.*/)?.[0]].join(" "));
  const components = componentsIn(values.components ?? "");

  // The Basic games give a spell no school, components, casting time or saving throw, so none is missed.
  const isBasic = [values.components, values.castingTime, values.savingThrow].every((value) => value === undefined);
  const does = readEffects({ name, text: written.text, area: areaOfEffect, duration, range }, casterLevel);
  const usual = <Value>(found: Read<Value>): Read<Value> => (isBasic ? read(found.value, found.text) : found);
  const branch =
    schools.length === 0 ||
    (does.usual && does.branch === "possession" && schools.every((school) => /^(?:ench|charm)/i.test(school)))
      ? does.branch
      : undefined;
  const figures = {
    level,
    branches: branch
      ? read([branch], name)
      : readBranches(schools, { title: `${name} ${values.sphere ?? ""}`, area: areaOfEffect, text: written.text }),
    range: reaching(readRange(range, casterLevel), does),
    duration: lasting(readDuration(duration, casterLevel), does),
    castingRounds: isBasic ? read(1, "") : readCastingTime(castingTime, casterLevel),
    components: usual(readComponents(values.components ?? "", components)),
    targets:
      does.targets === undefined || (/creature|person|target/i.test(areaOfEffect) && !/special/i.test(areaOfEffect))
        ? readTargets(areaOfEffect, casterLevel)
        : read(does.targets, areaOfEffect),
    resistible: savingThrow === "" ? saveIn(written.text, does) : readSave(savingThrow),
    effects: read(does.effects, does.words, does.guess),
  };
  const growth = growthOf(values, casterLevel, does);
  const asPrinted = quoted({
    "Range:": range,
    "Duration:": duration,
    "Area of effect:": areaOfEffect,
    "Saving throw:": savingThrow,
  });
  const text = `${asPrinted}\n\n${written.text}`.trim();
  const doubts = [
    written.name === null ? "no name was found before the statistics." : "",
    written.doubtful ? "the name was taken from the likeliest line above the statistics." : "",
    text.length > LONGEST_TEXT ? `Its text was cut to ${LONGEST_TEXT.toLocaleString("en")} characters.` : "",
  ];
  const branches = figures.branches.value;
  const scales = /l(?:eve|v)l/i.test(range + duration + areaOfEffect);
  return {
    name,
    level: level.value,
    branches,
    adnd: {
      schools,
      components,
      castingTime: castingTime || null,
      range: range || null,
      duration: duration || null,
      areaOfEffect: areaOfEffect || null,
      savingThrow: savingThrow || null,
    },
    entry: {
      name,
      text: clipped(text, LONGEST_TEXT),
      level: level.value,
      branches,
      essences: does.essences,
      range: figures.range.value,
      duration: figures.duration.value,
      castingRounds: figures.castingRounds.value,
      components: figures.components.value,
      targets: figures.targets.value,
      resistible: figures.resistible.value,
      dodgeable: "no",
      blockable: "no",
      effects: does.effects,
      ...(does.area && { area: does.area }),
      ...(does.mostHealth && { mostHealth: does.mostHealth }),
      ...(growth && { growth }),
      working: [],
      ...(priestly && { priestly }),
    },
    ...(priestly && { wizardLevel: wizardVersion(level.value, branches) }),
    notes:
      scales || growth
        ? [
            `Its figures are for a caster of level ${casterLevel}.${growth ? " It grows with a better caster’s skill." : ""}`,
          ]
        : [],
    sources: sourcesOf({ name: source(written.name ?? "", doubts.filter(Boolean).join(" ")), ...figures }),
  };
}

/** What is aimed from the caster, as a cone is, does not fall on them. */
function reaching(range: Read<Spell["range"]>, { area, hostile }: Does): Read<Spell["range"]> {
  if (typeof range.value === "number" || !hostile) return range;
  return { ...range, value: area ? Math.max(10, area.feet) : "touch" };
}

/** An instant spell could leave nobody asleep or unseen. */
function lasting(duration: Read<Spell["duration"]>, { lasts }: Does): Read<Spell["duration"]> {
  if (duration.value !== "instant" || lasts === undefined) return duration;
  if (lasts === "permanent") return read(lasts, duration.text);
  return read(
    lasts,
    duration.text,
    `the duration "${duration.text}" has no measure, so it was taken as ${spanText(lasts)}.`,
  );
}

function growthOf(
  { range = "", duration = "" }: WrittenSpell["values"],
  from: number,
  { growth }: Does,
): Spell["growth"] {
  const step = (measure: (level: number) => Read<number | string>, most: number) => {
    const [now, later] = [measure(from).value, measure(from + 60).value];
    return typeof now === "number" && typeof later === "number" ? within(0, most, (later - now) / 60) : 0;
  };
  const feet = step((level) => readRange(range, level), 1_000_000);
  const seconds = step((level) => readDuration(duration, level), YEAR);
  return growth || feet || seconds
    ? { from, every: 1, ...growth, ...(feet && { feet }), ...(seconds && { seconds }) }
    : undefined;
}

function readLevel({ values, heading, section }: WrittenSpell): Read<number> {
  const own = values.level === undefined ? `${values.caster ?? ""} ${heading}`.trim() : `Level ${values.level}`;
  const level = levelIn(own) ?? (/\bcantrip/i.test(own) ? 0 : undefined);
  if (level === 0) return read(1, own, "a cantrip was taken as level 1.");
  if (level !== undefined) {
    const several = new Set(own.match(/\d+/g)).size > 1;
    return read(level, own, several ? `"${own}" gives several levels, and the first was taken.` : "");
  }
  if (section.level) return read(section.level, `Under the heading for level ${section.level}`);
  // Most wizards' spells take a segment for each level.
  const guessed = Number(/^[1-9](?= seg|$)/.exec(values.castingTime ?? "")?.[0] ?? 1);
  return read(guessed, "", `no level is given, so it was taken as ${guessed}.`);
}

function componentsIn(text: string): string[] {
  const words = text.replace(/\(.*/, "").match(/\b(?:[vsm]{1,3}|verbal|somatic|material)\b/gi) ?? [];
  const letters = words.map((word) => (word.length > 3 ? word.charAt(0) : word).toUpperCase()).join("");
  return ["V", "S", "M"].filter((letter) => letters.includes(letter));
}

function readComponents(text: string, letters: readonly string[]): Read<Spell["components"]> {
  if (letters.length === 0 && !isNil(text))
    return read("IG", text, "no components were found, so it takes words and gestures.");
  return read(letters.join("").replace("V", "I").replace("S", "G") as Spell["components"], text);
}

function readSave(text: string): Read<Spell["resistible"]> {
  if (isNil(text)) return read("no", text);
  if (/^(?:1\/2|half|halves)(?: damage)?\.?$/i.test(text)) return read("half", text);
  if (/^neg[a-z]*\.?$/i.test(text)) return read("yes", text);
  const half = /1\/2|hal[fv]/i.test(text);
  return read(half ? "half" : "yes", text, `the saving throw "${text}" was taken to ${half ? "halve" : "negate"} it.`);
}
