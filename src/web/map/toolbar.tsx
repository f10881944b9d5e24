import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./toolbar.module.css";
import { drawingTools, type Kit, playingTools, type Tool, tools } from "./tools.ts";

interface Props {
  readonly offered: readonly Tool[];
  readonly kit: Kit;
  readonly onChange: (fields: Partial<Kit>) => void;
  /** More buttons, for the end of its row. */
  readonly children: ReactNode;
}

/** It floats over the map. The pens and the settings of the tool in hand open under it. */
export function Toolbar({ offered, kit, onChange, children }: Props) {
  const drawing = kit.tool in drawingTools;
  const buttons = (among: object) =>
    offered
      .filter((tool) => tool in among)
      .map((tool) => {
        const { name, Icon } = tools[tool];
        return (
          <button
            key={tool}
            className="icon"
            title={name}
            aria-label={name}
            aria-pressed={kit.tool === tool}
            onClick={() => onChange({ tool })}
          >
            <Icon />
          </button>
        );
      });
  return (
    <div className={styles.toolbar}>
      <div className={styles.float} role="group" aria-label="Map tools">
        {buttons(playingTools)}
        {offered.includes("room") && (
          <button
            className="icon"
            title="Draw"
            aria-label="Draw"
            aria-pressed={drawing}
            onClick={() => drawing || onChange({ tool: "room" })}
          >
            <Pencil />
          </button>
        )}
        {children}
      </div>
      {drawing && (
        <div className={styles.float} role="group" aria-label="Drawing tools">
          {buttons(drawingTools)}
        </div>
      )}
    </div>
  );
}
