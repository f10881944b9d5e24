import { DAY, HOUR, MINUTE, spanText, YEAR } from "../../../../../src/kit/time.ts";
import { Slider } from "../../../../../src/kit/ui/slider.tsx";
import { scaledDice } from "../../../magic/casting/scaling.ts";
import type { Spell } from "../../../magic/spell.ts";
import { feetOf } from "../../../magic/study/forge.ts";
import { rangeText } from "../words.ts";
import { basesOf, type Editing, usualOf } from "./draft.ts";
import styles from "./measures.module.css";

const ranges: Spell["range"][] = ["caster", "touch", 10, 20, 30, 40, 60, 80, 120, 160, 240, 320, 640, 1320, 5280];

const durations = [
  ...[10, 20, 30],
  ...[1, 2, 5, 10, 15, 20, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 4, 8, 12].map((hours) => hours * HOUR),
  ...[1, 7, 30].map((days) => days * DAY),
  YEAR,
];

const areas = [0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 20];

const resistances = { yes: "stops it", half: "halves it", no: "is no help" };

/** A library's effect may have a measure that falls between the usual stops. */
const including = <Stop,>(stops: readonly Stop[], others: readonly Stop[], size: (stop: Stop) => number) =>
  [...new Set([...stops, ...others])].sort((a, b) => size(a) - size(b));

export function Measures({ design, library, set }: Editing) {
  const bases = basesOf(library, design.parts);
  const usual = usualOf(bases);
  if (!usual) return null;
  const seconds = typeof usual.duration === "number" ? usual.duration : undefined;
  const { range = usual.range, resistible = usual.resistible, duration, area } = design;
  const canHalve =
    usual.resistible === "half" || resistible === "half" || bases.some(({ does }) => does.kind === "harm");
  return (
    <div className={styles.measures}>
      <Slider
        label="Range"
        stops={including(ranges, [usual.range, range], feetOf)}
        value={range}
        textOf={rangeText}
        onChange={(moved) => set({ range: moved })}
      />
      {seconds !== undefined && (
        <Slider
          label="Duration"
          stops={including(durations, [seconds, duration ?? seconds], Number)}
          value={duration ?? seconds}
          textOf={spanText}
          onChange={(moved) => set({ duration: moved })}
        />
      )}
      {range !== "caster" && (
        <Slider
          label="Area"
          stops={usual.targets === "1" ? areas.filter((each) => each >= Math.min(1, area)) : areas}
          value={area}
          textOf={(each) => (usual.targets === "0" ? `× ${each}` : `takes ${scaledDice(usual.targets, each)}`)}
          onChange={(moved) => set({ area: moved })}
        />
      )}
      {bases.some((base) => base.resistible !== "no") && (
        <Slider<Spell["resistible"]>
          label="Resistance"
          stops={canHalve ? ["yes", "half", "no"] : ["yes", "no"]}
          value={resistible}
          textOf={(each) => resistances[each]}
          onChange={(moved) => set({ resistible: moved })}
        />
      )}
    </div>
  );
}
