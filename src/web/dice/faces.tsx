import { useMemo, useState } from "react";
import { facesRolled } from "../../dice/audit.ts";
import type { Proof } from "../../dice/proof.ts";
import { sumOf } from "../../kit/arithmetic.ts";
import { counted } from "../../kit/phrase.ts";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { Chart, Swatch } from "../../kit/ui/chart.tsx";
import { Choice } from "../../kit/ui/fields.tsx";
import { Figures } from "../../kit/ui/figures.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { seatName } from "./findings.tsx";

type Counts = ReadonlyMap<number, number>;

const figure = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 1 });

/** Each seat's faces on one kind of die, against what a fair die gives. */
export function Faces({ proofs }: { proofs: readonly Proof[] }) {
  const { view } = useTable();
  const [chosen, choose] = useState<string>();
  const seats = useMemo(
    () =>
      [...new Set(proofs.map(({ seat }) => seat))].map((seat) => ({
        seat,
        dice: facesRolled(proofs.filter((proof) => proof.seat === seat)),
      })),
    [proofs],
  );
  const kinds = [...new Set(seats.flatMap(({ dice }) => [...dice.keys()]))]
    .map((sides) => ({ sides, times: sumOf(seats.flatMap(({ dice }) => [...(dice.get(sides)?.values() ?? [])])) }))
    .sort((a, b) => b.times - a.times);
  const sides = Number(chosen ?? kinds[0]?.sides);
  const options = kinds.map((kind) => ({
    value: String(kind.sides),
    label: `d${kind.sides}, rolled ${counted(kind.times, "time")}`,
  }));
  return (
    <Chapter title="How the dice have fallen">
      <div className="stack">
        <Choice label="Die" options={options} value={String(sides)} onChange={choose} />
        <p className="row small">
          <Swatch hue={0} /> Rolled <Swatch hue={1} /> Expected of a fair die
        </p>
        <div className="gallery">
          {seats.map(({ seat, dice }) => {
            const counts = dice.get(sides);
            return counts && <SeatFaces key={seat} name={seatName(view, seat)} sides={sides} counts={counts} />;
          })}
        </div>
      </div>
    </Chapter>
  );
}

function SeatFaces({ name, sides, counts }: { name: string; sides: number; counts: Counts }) {
  const times = sumOf([...counts.values()]);
  const size = sides > 20 ? Math.ceil(sides / 10) : 1;
  const bands = Array.from({ length: Math.ceil(sides / size) }, (_, index) => {
    const [from, to] = [index * size + 1, Math.min(sides, (index + 1) * size)];
    return {
      label: from === to ? String(from) : `${from}–${to}`,
      rolled: sumOf([...counts].map(([face, count]) => (face >= from && face <= to ? count : 0))),
      expected: (times * (to - from + 1)) / sides,
    };
  });
  const mean = sumOf([...counts].map(([face, count]) => face * count)) / times;
  const margin = 1.96 * Math.sqrt((sides ** 2 - 1) / 12 / times);
  return (
    <section className="box stack tight" aria-label={name}>
      <b>{name}</b>
      <small>
        {counted(times, "die", "dice")}, with a mean of {figure(mean)}. Fair dice give {figure((sides + 1) / 2)} ±{" "}
        {figure(margin)}, about 19 times in 20.
      </small>
      <Chart
        label={`A chart of ${name}’s faces`}
        places={bands.map(({ label }) => label)}
        series={[
          { hue: 0, shape: "bars", values: bands.map(({ rolled }) => rolled) },
          { hue: 1, shape: "line", values: bands.map(({ expected }) => expected) },
        ]}
        format={figure}
      />
      <details className="small">
        <summary>The figures</summary>
        <Figures
          label={`${name}’s faces`}
          columns={["Face", "Rolled", "Expected"]}
          rows={bands.map(({ label, rolled, expected }) => [label, rolled, figure(expected)])}
        />
      </details>
    </section>
  );
}
