import { capitalise } from "../../../../src/kit/phrase.ts";
import { Annotated, Figures, Ledger, meterFigure } from "../../../../src/kit/ui/sheet/ledger.tsx";
import { attackName, bestAttacks } from "../../character/ratings.ts";
import { itemsAt, slotsUsed } from "../../character/stowage.ts";
import { attackKinds, ratingText } from "../../rules/actions.ts";
import { attributes } from "../../rules/attributes.ts";
import { actionCap } from "../../rules/levels.ts";
import { containerPositions, regionNames, regions, SLOTS } from "../../rules/regions.ts";
import { figure } from "../describe.ts";
import { passiveRatings } from "../ratings.ts";
import { doerFrom, type Hero } from "../types.ts";

function placeRows(character?: Hero) {
  const load = { items: character?.details.belongings ?? [], stowage: character?.details.sheet.stowage ?? {} };
  const places = [
    ...regions.map((place) => ({ name: regionNames[place], place })),
    ...containerPositions.map(({ hook, inside }, index) => ({
      name: itemsAt(load, hook)[0]?.name ?? `Container ${index + 1}`,
      place: inside,
    })),
  ];
  return places.map(({ name, place }) => {
    const items = itemsAt(load, place);
    const note = items.map((item) => item.name).join(", ");
    return [<Annotated key={place} name={name} note={note} />, `${character ? slotsUsed(items) : ""} / ${SLOTS}`];
  });
}

function ratingRows(character: Hero) {
  const doer = doerFrom(character);
  const attacks = bestAttacks(doer).map(({ kind, rating }) => ({
    name: attackName(kind),
    working: ratingText(rating),
    value: rating.total,
  }));
  return [...attacks, ...passiveRatings(doer)].map(({ name, working, value }) => [
    <Annotated key={name} name={name} note={working} />,
    value,
  ]);
}

const blankRatings = [
  ...attackKinds.map(attackName),
  "Movement",
  ...attackKinds.map((kind) => `${capitalise(kind)} armor`),
].map((name) => [name]);

export default function Printed({ character }: { character?: Hero }) {
  const sheet = character?.details.sheet;
  const skills = sheet?.skills.filter(({ rank }) => rank > 0).map(({ name, title, rank }) => [name, title, `+${rank}`]);
  return (
    <>
      <Figures
        figures={[
          { name: "Level", value: sheet?.level },
          { name: "Experience", value: sheet && figure(sheet.experience) },
          { name: "To spend", value: sheet && figure(sheet.experiencePool) },
          ...(character?.details.meters.map(meterFigure) ?? [{ name: "Hit points" }, { name: "Action points" }]),
          { name: "Daily cap", value: sheet && figure(actionCap(sheet.level)) },
        ]}
      />
      <Ledger
        columns={["Attributes", "Points", "Pool"]}
        rows={attributes.map((each) => [capitalise(each), sheet?.points[each], sheet?.pools[each]])}
        blankLines={0}
      />
      <Ledger columns={["Skills and spells", "Title", "Rank"]} rows={skills} blankLines={14} />
      <Ledger
        columns={["Attacks and armor", "Rating"]}
        rows={character ? ratingRows(character) : blankRatings}
        blankLines={0}
      />
      <Ledger columns={["Regions and containers", "Slots"]} rows={placeRows(character)} blankLines={0} />
    </>
  );
}
