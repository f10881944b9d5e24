import { useState } from "react";
import { useLocation } from "wouter";
import type { Keyed } from "../../kit/keyed.ts";
import { OWN_MAGIC, type Setting } from "../../kit/settings.ts";
import { api, uuid } from "../../kit/ui/api.ts";
import { Choice, optionsFrom, Text } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { gameChoices, magicChoices } from "../games.ts";
import { remember } from "../shared/remembered.ts";

const ownMagic: Setting = {
  key: OWN_MAGIC,
  name: "The game’s own magic",
  help: "You can change this later, in Settings.",
  options: [
    { value: "on", label: "Stays beside it" },
    { value: "off", label: "Gives way to it" },
  ],
};

/** Starts a campaign with nothing in it. */
export default function EmptyTable({ hostKey }: { hostKey: string }) {
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [game, setGame] = useState(gameChoices[0]?.id ?? "");
  const [chosen, setChosen] = useState<Keyed<string>>({});
  const [magic, setMagic] = useState("");
  const { firstSettings: gameSettings = [], hasMagic } = gameChoices.find(({ id }) => id === game) ?? {};
  const firstSettings = hasMagic && magic !== "" ? [ownMagic, ...gameSettings] : gameSettings;

  async function start() {
    const { id, token } = await api<{ id: string; token: string }>("/campaigns", hostKey, {
      name,
      game,
      magic: magic || undefined,
    });
    for (const { key } of firstSettings.filter((setting) => setting.key in chosen)) {
      // The campaign is made by now, so a failure here must not lead to a second one.
      const command = { id: uuid(), type: "choose-setting", key, value: chosen[key] };
      await api(`/campaigns/${id}/commands`, token, command).catch(complain);
    }
    navigate(remember(id, token));
  }

  return (
    <Form submit="Start the campaign" onSubmit={start}>
      <Text
        label="Campaign name"
        placeholder="The Drowned Mill"
        required
        data-first
        maxLength={80}
        value={name}
        onChange={setName}
      />
      <fieldset className="stack tight">
        <legend>Game</legend>
        {gameChoices.map(({ id, name, blurb }) => (
          <label key={id} className="tick boxed">
            <input type="radio" name="game" checked={game === id} onChange={() => setGame(id)} />
            <span>
              <b>{name}</b>
              <small>{blurb}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <Choice
        label="Magic system"
        hint={magicChoices.find(({ id }) => id === magic)?.blurb}
        options={[{ value: "", label: hasMagic ? "Only the game’s own" : "None" }, ...optionsFrom(magicChoices)]}
        value={magic}
        onChange={setMagic}
      />
      {firstSettings.map(({ key, name, help, options }) => (
        <Choice
          key={key}
          label={name}
          hint={help}
          options={options}
          value={chosen[key] ?? options[0]?.value ?? ""}
          onChange={(value) => setChosen({ ...chosen, [key]: value })}
        />
      ))}
    </Form>
  );
}
