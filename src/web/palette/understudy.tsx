import { SheetPane } from "../sheet/sheet-pane.tsx";
import { Composer } from "../story/composer.tsx";
import { Prompts } from "../story/prompts.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { Roster } from "../table/roster.tsx";

/** The table's buttons, out of sight, for the palette to read while another screen has the table's place. */
export function Understudy() {
  const { screens, me } = useTable();
  return (
    <div className="understudy" hidden>
      <div className="story">
        <Prompts />
        {screens.Banner && <screens.Banner />}
        {me.role !== "spectator" && <Composer />}
      </div>
      <SheetPane />
      <Roster />
    </div>
  );
}
