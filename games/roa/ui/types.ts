import type { Side } from "../../../src/kit/character.ts";
import { named } from "../../../src/kit/phrase.ts";
import type { Opened } from "../../../src/kit/ui/screens.ts";
import { type AtTable, useSetting, useTable } from "../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../src/kit/view.ts";
import type { RoaView } from "../view/index.ts";
import type { SheetView } from "../view/sheet.ts";
import type { TraitsView } from "../view/traits.ts";

export type Hero = Opened<SheetView, TraitsView>;

export const roaOf = ({ view }: AtTable) => view.modules.roa as RoaView;

export const useRoa = () => roaOf(useTable());

export const useFight = () => useRoa().fight;

/** Whether the party may have and roll social skills. */
export const useSocialSkills = (): boolean => useSetting("roa.social-skills");

/** Whom someone of a side can attack: their enemies first. */
export const targetsOf = (attacker: Side, characters: readonly CharacterView[]): CharacterView[] =>
  characters
    .filter(({ side, hidden, dead, conditions }) => side !== attacker && !hidden && !dead && !named(conditions, "Fled"))
    .sort((a, b) => Number(a.side === "bystander") - Number(b.side === "bystander"));
