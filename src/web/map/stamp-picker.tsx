import { type StampKind, stampKinds } from "../../kit/maps/stamps.ts";
import { capitalise } from "../../kit/phrase.ts";
import inkStyles from "./ink/ink.module.css";
import { Stamped } from "./ink/stamped.tsx";
import { usualSizes } from "./ink/symbols.ts";
import styles from "./toolbar.module.css";
import type { Kit } from "./tools.ts";

export const StampPicker = ({ kit: { stamp, turn }, onPick }: { kit: Kit; onPick: (kind: StampKind) => void }) => (
  <div className={styles.stamps} role="group" aria-label="Stamps">
    {stampKinds.map((kind) => {
      const [name, [across, down] = [1, 1]] = [capitalise(kind.replace("-", " ")), usualSizes[kind]];
      const [width, height] = turn % 2 === 0 ? [across, down] : [down, across];
      return (
        <button
          key={kind}
          className="icon"
          title={name}
          aria-label={name}
          aria-pressed={kind === stamp}
          onClick={() => onPick(kind)}
        >
          <svg className={inkStyles.ink} viewBox={`0 0 ${width} ${height}`} aria-hidden>
            <Stamped stamp={{ kind, x: 0, y: 0, width, height, turn }} />
          </svg>
        </button>
      );
    })}
  </div>
);
