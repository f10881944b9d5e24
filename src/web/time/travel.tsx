import { useState } from "react";
import { refuse } from "../../kit/refusal.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Choice, optionsCapitalised, Text } from "../../kit/ui/fields.tsx";
import { wholeFrom } from "../../kit/ui/numbers.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { tablesAt } from "../adventure/tables/listed.ts";
import { Foresight } from "./foresight.tsx";

const dangers = [
  { value: "0", label: "Safe" },
  { value: "10", label: "Quiet: 10% a day" },
  { value: "25", label: "Wild: 25% a day" },
  { value: "50", label: "Deadly: 50% a day" },
  { value: "100", label: "Something every day" },
];

export function Travel() {
  const table = useTable();
  const { view, send, showStory, screens } = table;
  const tables = tablesAt(table).flatMap(({ from, keys }) =>
    keys.flatMap((key) => (key.booklet === undefined ? [] : [{ key, label: `${key.table} (${from})` }])),
  );
  const [drawn, setDrawn] = useState("");
  const { terrains } = view.campaign.table;
  const [journey, setJourney] = useState({
    to: "",
    days: "3",
    terrain: terrains[0],
    danger: screens.diceless ? "0" : "10",
  });
  const set = (fields: Partial<typeof journey>) => setJourney({ ...journey, ...fields });
  const { to, days, terrain, danger } = journey;
  const command = () =>
    ({
      type: "travel",
      to: to.trim() || refuse("invalid", "Say where the party is going."),
      days: wholeFrom(days, "Days"),
      terrain,
      danger: Number(danger),
      table: tables.find(({ key }) => JSON.stringify(key) === drawn)?.key,
    }) as const;
  return (
    <DialogForm submit="Set out" onSubmit={() => send(command()).then(showStory)}>
      <div className="grid">
        <Text
          label="To"
          required
          maxLength={60}
          suggestions={Object.values(view.scenes).map(({ name }) => name)}
          value={to}
          onChange={(typed) => set({ to: typed })}
        />
        <Text label="Days" inputMode="numeric" value={days} onChange={(typed) => set({ days: typed })} />
        {terrain !== undefined && (
          <Choice
            label="Through"
            options={optionsCapitalised(terrains)}
            value={terrain}
            onChange={(chosen) => set({ terrain: chosen })}
          />
        )}
        {!screens.diceless && (
          <Choice label="Encounters" options={dangers} value={danger} onChange={(chosen) => set({ danger: chosen })} />
        )}
      </div>
      {tables.length > 0 && danger !== "0" && (
        <Choice
          label="What is met"
          options={[
            { value: "", label: terrain === undefined ? "You decide" : "Whatever lives there" },
            ...tables.map(({ key, label }) => ({ value: JSON.stringify(key), label })),
          ]}
          value={drawn}
          onChange={setDrawn}
        />
      )}
      <Foresight command={command} />
    </DialogForm>
  );
}
