import type { RoaView } from "../../../games/roa/view/fight.ts";
import type { SheetView } from "../../../games/roa/view/sheet.ts";
import type { TraitsView } from "../../../games/roa/view/traits.ts";
import { useSetting, useTable } from "../../table/context.ts";
import type { Opened } from "../index.ts";

export type Hero = Opened<SheetView, TraitsView>;

export const useFight = () => (useTable().view.modules.roa as RoaView | undefined)?.fight;

/** Whether the party may have and roll social skills. */
export const useSocialSkills = (): boolean => useSetting("roa.social-skills");
