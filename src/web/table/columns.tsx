import { X } from "lucide-react";
import { type CSSProperties, lazy, Suspense } from "react";
import { useLocation } from "wouter";
import { clamp } from "../../kit/arithmetic.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Guard } from "../../kit/ui/guard.tsx";
import { useStored } from "../../kit/ui/stored.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { SheetPane } from "../sheet/sheet-pane.tsx";
import { Prompts } from "../story/prompts.tsx";
import { StoryPane } from "../story/story-pane.tsx";
import styles from "./columns.module.css";
import { Divider } from "./divider.tsx";
import { PlayBar } from "./play-bar.tsx";
import { Roster } from "./roster.tsx";
import { useDesk } from "./use-desk.ts";

const MapPane = lazy(() => import("../map/map-pane.tsx"));

/** In pixels, as shares of the window within limits. */
const usual = (share: number, least: number, most: number) => Math.round(clamp(share * innerWidth, least, most));

/** The table itself: the roster, the story and the sheet, around the map where there is one. A phone shows one at a time. */
export function Columns() {
  const [location, navigate] = useLocation();
  const { view, scene, magic, aiming } = useTable();
  const desk = useDesk();
  const mapped = view.map.board !== undefined;
  const tab = (location === "/map" && !mapped ? "" : location.slice(1)) || "story";
  const onMap = mapped && (desk || tab === "map");
  const [widths, setWidths] = useStored<{ left?: number; right?: number }>(
    mapped ? "columns/map" : "columns/story",
    {},
  );
  const {
    left = mapped ? usual(0.155, 216, 260) : usual(0.2, 240, 304),
    right = mapped ? usual(0.24, 320, 420) : usual(0.25, 304, 384),
  } = widths;
  const sheetOpen = tab === "act" || tab === "sheet";
  return (
    <main
      className={styles.columns}
      style={{ "--left": `${left}px`, "--right": `${right}px` } as CSSProperties}
      data-tab={tab}
      data-mapped={mapped}
    >
      <Roster />
      {desk && (
        <Divider
          label="Width of the roster"
          side="left"
          width={left}
          onChange={(width) => setWidths({ ...widths, left: width })}
        />
      )}
      {mapped && (
        <Guard key={scene.id}>
          <Suspense>
            <MapPane />
          </Suspense>
        </Guard>
      )}
      {onMap && (desk || !aiming) && (
        <div className={styles.bar}>
          {!desk && (
            <>
              <Prompts />
              {magic && <magic.Prompts />}
            </>
          )}
          <PlayBar />
        </div>
      )}
      <StoryPane>{!onMap && <PlayBar />}</StoryPane>
      {desk && (
        <Divider
          label={`Width of the ${mapped ? "story" : "sheet"}`}
          side="right"
          width={right}
          onChange={(width) => setWidths({ ...widths, right: width })}
        />
      )}
      <div className={styles.sheet} data-open={sheetOpen} data-covers={mapped && desk ? "" : undefined}>
        {mapped && desk && (
          <button
            className={classes("icon", styles.close)}
            aria-label="Close the sheet"
            title="Close the sheet"
            onClick={() => navigate("/", { replace: true })}
          >
            <X />
          </button>
        )}
        <SheetPane />
      </div>
    </main>
  );
}
