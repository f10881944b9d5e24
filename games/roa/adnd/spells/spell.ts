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

  const figures = {
    level,
    branches: readBranches(schools, {
      title: `${name} ${values.sphere ?? ""}`,
      area: areaOfEffect,
      text: written.text,
    }),
    range: readRange(range, casterLevel),
    duration: readDuration(duration, casterLevel),
    castingRounds: readCastingTime(castingTime, casterLevel),
    components: readComponents(values.components ?? "", components),
    targets: readTargets(areaOfEffect, casterLevel),
    resistible: readSave(savingThrow),
  };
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
      essences: [],
      range: figures.range.value,
      duration: figures.duration.value,
      castingRounds: figures.castingRounds.value,
      components: figures.components.value,
      targets: figures.targets.value,
      resistible: figures.resistible.value,
      dodgeable: "no",
      blockable: "no",
      effects: [{ kind: "narrate" }],
      working: [],
      ...(priestly && { priestly }),
    },
    ...(priestly && { wizardLevel: wizardVersion(level.value, branches) }),
    notes: scales ? [`What grows by level is worked out for a caster of level ${casterLevel}.`] : [],
    sources: sourcesOf({ name: source(written.name ?? "", doubts.filter(Boolean).join(" ")), ...figures }),
  };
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
  if (text === "") return read("no", text, "no saving throw is given, so it cannot be resisted.");
  const half = /1\/2|hal[fv]/i.test(text);
  return read(half ? "half" : "yes", text, `the saving throw "${text}" was taken to ${half ? "halve" : "negate"} it.`);
}
