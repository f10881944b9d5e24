import { capitalise } from "../../../src/kit/phrase.ts";
import { MINUTE, spanText } from "../../../src/kit/time.ts";
import { Annotated, Figures, Ledger, meterFigure } from "../../../src/kit/ui/sheet/ledger.tsx";
import { abilities } from "../rules/abilities.ts";
import { percent } from "./gear/describe.ts";
import { chanceOf } from "./magic/spells.tsx";
import { spellFigures } from "./magic/words.ts";
import type { Hero } from "./types.ts";

const whole = (experience: number) => Math.floor(experience).toLocaleString("en");

function vitals({ details: { meters, sheet } }: Hero) {
  return [
    ...meters.map(meterFigure),
    ...(sheet.luck ? [{ name: "Luck", value: `${sheet.luck.left} / ${sheet.luck.full}` }] : []),
    { name: "Armor", value: sheet.armor.total },
    { name: "Intelligence", value: sheet.intelligence },
  ];
}

const blankVitals = ["Health", "Mana", "Luck", "Armor", "Intelligence"].map((name) => ({ name }));

export default function Printed({ character }: { character?: Hero }) {
  const sheet = character?.details.sheet;
  const skills = sheet?.skills.map(({ name, rating, experience }) => [name, whole(experience), percent(rating)]);
  const spells = sheet?.spells.map((spell) => [
    <Annotated key={spell.name} name={spell.name} note={spellFigures(spell)} />,
    spell.level,
    percent(chanceOf(spell, { influences: [], mana: "usual" }).total),
  ]);
  const routine = sheet?.routine.activities.map(({ title, minutes, days }) => [
    title,
    spanText(minutes * MINUTE),
    days,
  ]);
  return (
    <>
      <Figures figures={abilities.map((each) => ({ name: capitalise(each), value: sheet?.abilities[each] }))} />
      <Figures figures={character ? vitals(character) : blankVitals} />
      <Ledger columns={["Skills", "Experience", "Rating"]} rows={skills} blankLines={19} />
      <Ledger columns={["Techniques"]} rows={sheet?.techniques.map((name) => [name])} blankLines={2} />
      <Ledger columns={["Spells", "Level", "Chance"]} rows={spells} blankLines={6} />
      <Ledger columns={["Routine", "Each day", "Days a week"]} rows={routine} blankLines={3} />
    </>
  );
}
