import type { RoaView, SheetView, TraitsView } from "../../../games/roa/view.ts";
import { useTable } from "../../table/context.ts";
import type { Opened } from "../index.ts";

export type Hero = Opened<SheetView, TraitsView>;

export const useFight = () => (useTable().view.modules.roa as RoaView | undefined)?.fight;

/** Whether the party may have and roll social skills. */
export const useSocialSkills = (): boolean =>
  useTable().view.campaign.table.settings.some(({ key, value }) => key === "roa.social-skills" && value === "on");
