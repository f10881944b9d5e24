import { useState } from "react";
import { Choice, Text, Tick } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { useTheme } from "../shared/theme.ts";
import { useLive } from "../table/use-live.ts";
import { AddMagic } from "./add-magic.tsx";
import { DownloadArchive } from "./download-archive.tsx";
import { Push } from "./push.tsx";
import { Webhook } from "./webhook.tsx";

const themes = [
  { value: "system", label: "As this device is set" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export default function SettingsScreen() {
  const { view, me, storyteller, send } = useTable();
  const { connection } = useLive();
  const tap = useTap();
  const [theme, setTheme] = useTheme();
  const { table } = view.campaign;
  const [name, setName] = useState(table.name);
  const physical = table.settings.some(({ key, value }) => key === "physical-dice" && value === "on");
  return (
    <div className="stack loose">
      <h2 className="page-title">Settings</h2>
      <section className="box stack">
        <h3>Yours</h3>
        <Choice label="Theme" options={themes} value={theme} onChange={setTheme} />
        {me.role !== "spectator" && <Push />}
        {me.role === "player" && physical && (
          <Tick
            label="I roll my own dice"
            hint="Every roll of yours stops and asks for the faces."
            value={me.ownDice}
            onChange={(ownDice) => tap({ type: "change-seat", ownDice })}
          />
        )}
      </section>
      <section className="box stack">
        <h3>The campaign’s · {table.gameName}</h3>
        {table.settings.map(({ key, name, help, options, value }) =>
          storyteller ? (
            <Choice
              key={key}
              label={name}
              hint={help}
              options={options}
              value={value}
              onChange={(chosen) => tap({ type: "choose-setting", key, value: chosen })}
            />
          ) : (
            <p key={key}>
              <b>{name}:</b> {options.find((option) => option.value === value)?.label}
              <small className="block">{help}</small>
            </p>
          ),
        )}
        {storyteller && (
          <Form submit="Rename" onSubmit={() => send({ type: "rename-campaign", name })}>
            <Text label="Campaign name" required maxLength={80} value={name} onChange={setName} />
          </Form>
        )}
      </section>
      {storyteller && !table.magic && <AddMagic />}
      {storyteller && <Webhook />}
      {storyteller && (
        <section className="box stack">
          <h3>Keep a copy</h3>
          <DownloadArchive campaign={connection.seat.campaign} name={table.name} token={connection.seat.token} />
        </section>
      )}
    </div>
  );
}
