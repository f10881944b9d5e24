import { use, useMemo } from "react";
import manifests from "virtual:games";
import type { Calculator } from "../kit/calculator.ts";
import type { Game } from "../kit/game.ts";
import type { Magic } from "../kit/magic.ts";
import type { GameScreens } from "../kit/ui/screens.ts";
import { useTable } from "../kit/ui/table/context.ts";

export { manifests };
export const gameChoices = manifests.filter((each) => each.kind === "game");
export const magicChoices = manifests.filter((each) => each.kind === "magic");

function among<Ui extends { readonly id: string }>(choices: readonly Ui[], id: string): Ui {
  const choice = choices.find((each) => each.id === id);
  if (!choice) throw new Error(`This page does not know ${id}.`);
  return choice;
}

/** The same promise each time, as React's `use` needs. */
function loader<Value>(load: (id: string) => Promise<Value>): (id: string) => Promise<Value> {
  const loading = new Map<string, Promise<Value>>();
  return (id) => {
    const promise = loading.get(id) ?? load(id);
    loading.set(id, promise);
    return promise;
  };
}

export const screensOf = loader((id) => among(gameChoices, id).screens() as Promise<GameScreens>);
export const magicScreensOf = loader((id) => among(magicChoices, id).screens());
const gameCalled = loader((id) => among(gameChoices, id).module());
const magicCalled = loader((id) => among(magicChoices, id).module());

export const calculatorAt = loader(async (name): Promise<Calculator> => {
  const { calculators } = among(manifests, name.split(".")[0] ?? "");
  // It brings the schema library, which a table has no need of.
  const { calculatorCalled } = await import("../kit/calculator.ts");
  return calculatorCalled((await calculators?.()) ?? [], name);
});

/** Every module's rules, to tell which game a pack is for. */
export const allModules = () => Promise.all(manifests.map((each) => each.module()));

/** The campaign's game itself, and any magic system that it hosts. They are heavy, so only lazy screens may ask. */
export function useModules(): readonly [Game, ...Magic[]] {
  const { table } = useTable().view.campaign;
  const loading = [gameCalled(table.game), table.magic && magicCalled(table.magic.id)] as const;
  const game = use(loading[0]);
  const magic = loading[1] && use(loading[1]);
  return useMemo(() => (magic ? [game, magic] : [game]), [game, magic]);
}
