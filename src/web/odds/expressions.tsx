import { Plus, X } from "lucide-react";
import { MOST_CHARACTERS } from "../../dice/limits.ts";
import { percent } from "../../kit/phrase.ts";
import { Chart, Swatch } from "../../kit/ui/chart.tsx";
import { Figures } from "../../kit/ui/figures.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { Switcher } from "../../kit/ui/switcher.tsx";
import { useSettled } from "../../kit/ui/use-settled.ts";
import { type Asking, MOST_EXPRESSIONS, readings } from "./address.ts";
import type { Column, Comparison, Reading } from "./compare.ts";
import styles from "./expressions.module.css";
import { useComparison } from "./use-comparison.ts";

/** More bars than this are too thin to tell apart. */
const MOST_BARS = 100;

const figure = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 2 });

function summaryOf({ min, max, mean, depth, leftover = 0 }: Column): string {
  const range = `From ${figure(min)} to ${figure(max)}, with a mean of ${figure(mean)}.`;
  if (depth === undefined) return range;
  return `${range} Explosions are followed ${depth} deep, which leaves out a chance of ${leftover.toPrecision(2)}.`;
}

export function Expressions({
  notations,
  reading,
  onChange,
}: Asking & { onChange: (fields: Partial<Asking>) => void }) {
  const { asked, comparison, error } = useComparison(useSettled(notations));
  const set = (next: readonly string[]) => onChange({ notations: next });
  return (
    <>
      <ul className="stack tight" aria-label="Dice to compare">
        {notations.map((notation, index) => {
          const answer = comparison?.answers.find((each) => each.notation === notation);
          const words = answer?.column ? summaryOf(answer.column) : answer?.problem;
          return (
            <li key={index} className={styles.expression}>
              <Swatch hue={index} />
              <input
                aria-label={`Dice ${index + 1}`}
                aria-invalid={answer?.problem !== undefined}
                autoComplete="off"
                autoCapitalize="off"
                spellCheck={false}
                autoFocus={notation === ""}
                maxLength={MOST_CHARACTERS}
                value={notation}
                onChange={(event) => set(notations.with(index, event.target.value))}
              />
              {notations.length > 1 && (
                <button
                  className="icon"
                  aria-label={`Remove dice ${index + 1}`}
                  onClick={() => set(notations.toSpliced(index, 1))}
                >
                  <X />
                </button>
              )}
              <small role="status">
                {notation.trim() === ""
                  ? "Type some dice, such as 2d8+1, 3d6! or 6d6cs>=5."
                  : (words ?? (asked !== notations && "Working it out…"))}
              </small>
            </li>
          );
        })}
      </ul>
      {notations.length < MOST_EXPRESSIONS && (
        <div>
          <button onClick={() => set([...notations, ""])}>
            <Plus /> Compare with another
          </button>
        </div>
      )}
      <Switcher label="Chance of" options={readings} value={reading} onChange={(next) => onChange({ reading: next })} />
      <Problem>{error}</Problem>
      {comparison && comparison.bands.length > 0 && <Chances comparison={comparison} reading={reading} />}
    </>
  );
}

function Chances({ comparison: { bands, answers }, reading }: { comparison: Comparison; reading: Reading }) {
  const columns = answers.flatMap(({ notation, column }, hue) =>
    column ? [{ notation, hue, values: column[reading] }] : [],
  );
  const shape = reading === "exactly" && bands.length * columns.length <= MOST_BARS ? "bars" : "line";
  const places = bands.map(([from, to]) => figure(reading === "at-most" ? to : from));
  const headings = bands.map(([from, to], index) =>
    reading === "exactly" && to > from ? `${figure(from)} to ${figure(to)}` : places[index],
  );
  const name = readings.find(({ value }) => value === reading)?.label ?? "";
  return (
    <>
      <Chart
        label="A chart of the chances in the table below"
        places={places}
        series={columns.map((column) => ({ ...column, shape }))}
        format={(value) => `${figure(100 * value)}%`}
      />
      <Figures
        label="Chances"
        columns={[name, ...columns.map(({ notation }) => notation)]}
        rows={headings.map((heading, index) => [
          heading,
          ...columns.map(({ values }) => percent(values[index] ?? 0, 2)),
        ])}
      />
    </>
  );
}
