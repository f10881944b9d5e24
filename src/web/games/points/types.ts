import type { CharacterView } from "../../../kit/view.ts";
import type { Doer } from "../../../games/points/character/ratings.ts";
import type { Traits } from "../../../games/points/content.ts";
import { optionsOf, type Options } from "../../../games/points/settings.ts";
import type { PointsView, SheetView } from "../../../games/points/view.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import type { Opened } from "../index.ts";

export type Hero = Opened<SheetView, Traits>;

export const usePoints = () => useTable().view.modules.points as PointsView;

export const useOptions = (): Options =>
  optionsOf(Object.fromEntries(useTable().view.campaign.table.settings.map(({ key, value }) => [key, value])));

export const isOpened = (character: CharacterView): character is Hero => character.details !== undefined;

export const doerFrom = ({ details: { sheet, belongings } }: Hero): Doer => ({ ...sheet, items: belongings });

/** Whom a player acts as from outside a sheet: the open sheet's character if theirs, or else their own. */
export function useActor(): Hero | undefined {
  const { characters, selected, storyteller } = useTable();
  const played = storyteller ? [] : characters.filter(isOpened).filter(({ played, dead }) => played && !dead);
  return played.find(({ id }) => id === selected?.id) ?? played.find(({ follower }) => !follower) ?? played[0];
}
