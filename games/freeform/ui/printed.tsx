import type { Opened } from "../../../src/kit/ui/screens.ts";
import { Figures, Ledger, meterFigure } from "../../../src/kit/ui/sheet/ledger.tsx";
import type { SheetView } from "../game.ts";

export function Printed({ character }: { character?: Opened<SheetView> }) {
  const abilities = character?.details.sheet.abilities.map(({ name, value }) => [name, value]);
  return (
    <>
      <Figures figures={character?.details.meters.map(meterFigure) ?? [{ name: "Hit points" }]} />
      <Ledger columns={["Abilities", "Score"]} rows={abilities} blankLines={25} />
    </>
  );
}
