import type { Opened } from "../../../src/kit/ui/screens.ts";
import { type AtTable, useTable } from "../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../src/kit/view.ts";
import type { Doer } from "../character/ratings.ts";
import type { Traits } from "../content-schema.ts";
import { type Options, optionsOf } from "../settings.ts";
import type { PointsView, SheetView } from "../view.ts";

export type Hero = Opened<SheetView, Traits>;

export const pointsOf = ({ view }: AtTable) => view.modules.points as PointsView;

export const usePoints = () => pointsOf(useTable());

export const useOptions = (): Options =>
  optionsOf(Object.fromEntries(useTable().view.campaign.table.settings.map(({ key, value }) => [key, value])));

export const isOpened = (character: CharacterView): character is Hero => character.details !== undefined;

export const doerFrom = ({ details: { sheet, belongings } }: Hero): Doer => ({ ...sheet, items: belongings });

/** Whom a player acts as from outside a sheet: the open sheet's character if theirs, or else their own. */
export function actorAt({ characters, selected, storyteller }: AtTable): Hero | undefined {
  const played = storyteller ? [] : characters.filter(isOpened).filter(({ played, dead }) => played && !dead);
  return played.find(({ id }) => id === selected?.id) ?? played.find(({ follower }) => !follower) ?? played[0];
}
