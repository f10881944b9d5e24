import { Fragment, useState } from "react";
import { readNumber } from "../../../../src/kit/numbers.ts";
import { capitalise } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { decimalFrom, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { NumberRow } from "../../../../src/kit/ui/sheet/number-row.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { attributes } from "../../rules/attributes.ts";
import { skillNames } from "../fields.tsx";
import type { Hero } from "../types.ts";

function pointsFrom(typed: string, what: string): number {
  // Points have at most two decimals, so "1,500" can only be thousands.
  const points = readNumber(typed, "whole").value ?? decimalFrom(typed, what);
  return points >= 0 && Number(points.toFixed(2)) === points
    ? points
    : refuse("invalid", `${what} must be a number such as 7 or 10.5.`);
}

export default function Override({ character: { id: character, dead, details } }: { character: Hero }) {
  const { send } = useTable();
  const tap = useTap();
  const { value: library } = useLibrary<Content>();
  const [fresh, setFresh] = useState({ name: "", rank: "1" });
  const { sheet, meters } = details;
  const numbers = [
    ["hitPoints", "Hit points", meters[0]?.value ?? 0],
    ["actionPoints", "Action points", sheet.pool],
    ["experience", "Total experience", sheet.experience],
    ["experiencePool", "Experience to spend", sheet.experiencePool],
  ] as const;
  const setRank = (skill: string, rank: number) => ({ type: "points.set-rank", character, skill, rank }) as const;
  async function add() {
    await send(setRank(fresh.name, wholeFrom(fresh.rank, "The rank")));
    setFresh({ name: "", rank: "1" });
  }
  return (
    <div className="stack">
      <div>
        {numbers.map(([key, label, value]) => (
          <NumberRow
            key={key}
            label={label}
            value={value}
            onSet={(to) => send({ type: "points.set-numbers", character, [key]: to })}
          />
        ))}
      </div>
      <div className="spread">
        <Tick label="Dead" value={dead} onChange={(to) => tap({ type: "points.set-dead", character, dead: to })} />
        <button onClick={() => tap({ type: "points.refresh", characters: [character] })}>Restore action points</button>
      </div>
      <div>
        <h3 className="label">Attributes</h3>
        {attributes.map((attribute) => {
          const set = (fields: { points?: number; pool?: number }) =>
            send({ type: "points.set-attribute", character, attribute, ...fields });
          return (
            <Fragment key={attribute}>
              <NumberRow
                label={capitalise(attribute)}
                value={sheet.points[attribute]}
                read={pointsFrom}
                onSet={(points) => set({ points })}
              />
              <NumberRow
                label={`${capitalise(attribute)} pool`}
                value={sheet.pools[attribute]}
                read={pointsFrom}
                onSet={(pool) => set({ pool })}
              />
            </Fragment>
          );
        })}
      </div>
      <div>
        <h3 className="label">Ranks</h3>
        {sheet.skills.map(({ name, rank }) => (
          <NumberRow
            key={name}
            label={name}
            value={rank}
            onSet={(to) => send(setRank(name, to))}
            onRemove={() => tap(setRank(name, 0))}
          />
        ))}
      </div>
      <Form submit="Add the skill" onSubmit={add}>
        <div className="grid">
          <Text
            label="New skill or spell"
            placeholder="Reading (Latin)"
            required
            suggestions={library ? skillNames(library) : []}
            value={fresh.name}
            onChange={(name) => setFresh({ ...fresh, name })}
          />
          <Text
            label="Its rank"
            inputMode="numeric"
            required
            value={fresh.rank}
            onChange={(rank) => setFresh({ ...fresh, rank })}
          />
        </div>
      </Form>
    </div>
  );
}
