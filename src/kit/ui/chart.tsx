import styles from "./chart.module.css";

export interface Series {
  readonly values: readonly number[];
  readonly shape: "bars" | "line";
  /** Chooses its colour and its dashes. */
  readonly hue: number;
}

interface Props {
  readonly label: string;
  /** One for each place along the bottom. */
  readonly places: readonly string[];
  readonly series: readonly Series[];
  readonly format: (value: number) => string;
}

const MOST_LABELS = 12;
/** How many letters fit along the bottom on a phone. */
const LETTERS = 36;

/** The top of the scale, which cuts into four or five round steps. */
function stepsTo(peak: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(peak / 5));
  const step = unit * ([1, 2, 5].find((times) => 5 * times * unit >= peak - 1e-9) ?? 10);
  return Array.from({ length: Math.ceil(peak / step - 1e-9) + 1 }, (_, index) => index * step);
}

/** A picture of figures that are also written out beside it. The words are HTML, so that they never stretch. */
export function Chart({ label, places, series, format }: Props) {
  const steps = stepsTo(Math.max(...series.flatMap(({ values }) => values)) || 1);
  const y = (value: number) => 100 - (100 * value) / (steps.at(-1) ?? 1);
  const bars = series.filter(({ shape }) => shape === "bars");
  const width = 0.8 / bars.length;
  const fitting = Math.min(MOST_LABELS, LETTERS / (1 + Math.max(...places.map(({ length }) => length))));
  const every = Math.ceil(places.length / fitting);

  function outline(each: Series): string {
    const inset = 0.1 + bars.indexOf(each) * width;
    const strokes = each.values.map((value, index) =>
      each.shape === "bars"
        ? `M${index + inset} 100V${y(value)}h${width}V100z`
        : `${index === 0 ? "M" : "L"}${index + 0.5} ${y(value)}h0`,
    );
    return strokes.join("");
  }
  return (
    <div className={styles.chart} role="img" aria-label={label}>
      {steps.map((step) => (
        <span key={step} className={styles.level} style={{ top: `${y(step)}%` }}>
          <small>{format(step)}</small>
        </span>
      ))}
      <svg viewBox={`0 0 ${places.length} 100`} preserveAspectRatio="none">
        {series.map((each) => (
          <path key={each.hue} data-shape={each.shape} data-series={each.hue} d={outline(each)} />
        ))}
      </svg>
      {places.map(
        (place, index) =>
          index % every === 0 && (
            <small
              key={index}
              className={styles.tickMark}
              style={{ left: `${(100 * (index + 0.5)) / places.length}%` }}
            >
              {place}
            </small>
          ),
      )}
    </div>
  );
}

/** How a series is drawn, for a legend. */
export const Swatch = ({ hue }: { hue: number }) => (
  <svg className={styles.swatch} aria-hidden>
    <path data-shape="line" data-series={hue} d="M2 6H26" />
  </svg>
);
