import { Plus, X } from "lucide-react";
import { useState } from "react";
import { named, namesOf } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsNamed, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { decimalFrom, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content, Land } from "../../content-schema.ts";
import { Rates } from "../land.tsx";
import { useAnaams } from "../table.ts";
import styles from "./set-land.module.css";

export default function SetLand() {
  const { send } = useTable();
  const { land: current } = useAnaams();
  const { value: content, error } = useLibrary<Content>();
  const [chosen, choose] = useState(current.name);
  const [own, setOwn] = useState(false);
  if (!content) return <Loading error={error} />;
  const lands = named(content.lands, current.name) ? content.lands : [current, ...content.lands];
  const land = named(lands, chosen) ?? current;
  // The scene's land may have been changed from the library's of the same name.
  if (own) return <OwnLand start={chosen === current.name ? current : land} schools={content.schools} />;
  return (
    <DialogForm
      submit="Set the land"
      extra={
        <button type="button" onClick={() => setOwn(true)}>
          Make it your own
        </button>
      }
      onSubmit={() => send({ type: "anaams.set-land", land })}
    >
      <Choice
        label="Land"
        hint={land.text}
        options={optionsNamed(namesOf(lands))}
        value={land.name}
        onChange={choose}
      />
      <Rates land={land} />
    </DialogForm>
  );
}

function OwnLand({ start, schools }: { start: Land; schools: Content["schools"] }) {
  const { send } = useTable();
  const [land, setLand] = useState({ ...start, usual: String(start.usual) });
  const [flows, setFlows] = useState(
    start.flows.map(({ school, rates, hours }) => ({ school, rates: rates.join(" "), hours: String(hours) })),
  );
  const unnamed = schools.filter(({ name }) => !flows.some(({ school }) => school === name));
  const [next] = unnamed;
  const written = (): Land => ({
    ...land,
    usual: decimalFrom(land.usual, "The usual rate"),
    flows: flows.map(({ school, rates, hours }) => ({
      school,
      rates: rates
        .trim()
        .split(/,?\s+/)
        .map((rate) => decimalFrom(rate, `Each rate of ${school}`)),
      hours: wholeFrom(hours, `The hours of ${school}`),
    })),
  });
  return (
    <DialogForm submit="Set the land" onSubmit={() => send({ type: "anaams.set-land", land: written() })}>
      <Text label="Name" required maxLength={80} value={land.name} onChange={(name) => setLand({ ...land, name })} />
      <Text label="How it feels" maxLength={2000} value={land.text} onChange={(text) => setLand({ ...land, text })} />
      <Text
        label="Usual nells a day"
        hint="0 is a dead zone, and less than 0 saps."
        required
        value={land.usual}
        onChange={(usual) => setLand({ ...land, usual })}
      />
      <fieldset className="stack tight">
        <legend>Schools that differ</legend>
        <small>Several rates, with spaces between, take turns: “3 1” for 6 hours each is a tide.</small>
        {flows.map((flow, index) => {
          const field = (key: keyof typeof flow) => ({
            value: flow[key],
            onChange: (typed: string) => setFlows(flows.with(index, { ...flow, [key]: typed })),
          });
          return (
            <div key={index} className={styles.flow} role="group" aria-label={flow.school}>
              <Choice
                label="School"
                options={optionsNamed(namesOf([{ name: flow.school }, ...unnamed]))}
                {...field("school")}
              />
              <Text label="Rates" required {...field("rates")} />
              <Text label="Hours" inputMode="numeric" required {...field("hours")} />
              <button
                type="button"
                className="icon"
                aria-label={`Remove ${flow.school}`}
                onClick={() => setFlows(flows.toSpliced(index, 1))}
              >
                <X />
              </button>
            </div>
          );
        })}
        {next && (
          <button
            type="button"
            className="quiet"
            onClick={() => setFlows([...flows, { school: next.name, rates: "", hours: "6" }])}
          >
            <Plus /> Add a school
          </button>
        )}
      </fieldset>
      <Tick
        label="Nothing can be cast here"
        value={land.noCasting}
        onChange={(noCasting) => setLand({ ...land, noCasting })}
      />
    </DialogForm>
  );
}
