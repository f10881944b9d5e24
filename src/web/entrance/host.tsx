import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import type { Keyed } from "../../kernel/keyed.ts";
import { OWN_MAGIC, type Setting } from "../../kernel/module.ts";
import Shelf from "../adventure/shelf.tsx";
import { api, uuid } from "../shared/api.ts";
import { remember, tableOf, useRemembered } from "../shared/remembered.ts";
import { store, useStored } from "../shared/stored.ts";
import { useLoaded } from "../shared/use-loaded.ts";
import { gameChoices } from "../games/index.ts";
import { magicChoices } from "../games/magics.ts";
import { Choice, optionsFrom, Text } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/loading.tsx";
import { complain } from "../ui/toasts.tsx";
import { Campaigns, type Listing } from "./campaigns.tsx";
import { useSecretInLink } from "./join.tsx";
import { Porch } from "./porch.tsx";

const ownMagic: Setting = {
  key: OWN_MAGIC,
  name: "The game’s own magic",
  help: "You can change this later, in Settings.",
  options: [
    { value: "on", label: "Stays beside it" },
    { value: "off", label: "Gives way to it" },
  ],
};

/** Takes the key out of the address bar, where anyone at the table could read it. */
function useHostKey(): string {
  const inLink = decodeURIComponent(useSecretInLink());
  const [kept] = useStored("host-key", "");
  useEffect(() => {
    if (inLink === "") return;
    store("host-key", inLink);
    history.replaceState(null, "", location.pathname);
  }, [inLink]);
  return inLink === "" ? kept : inLink;
}

export default function Host() {
  const hostKey = useHostKey();
  const [, navigate] = useLocation();
  const seats = useRemembered();
  const [name, setName] = useState("");
  const [game, setGame] = useState(gameChoices[0]?.id ?? "");
  const [chosen, setChosen] = useState<Keyed<string>>({});
  const [magic, setMagic] = useState("");
  const { firstSettings: gameSettings = [], hasMagic } = gameChoices.find(({ id }) => id === game) ?? {};
  const firstSettings = hasMagic && magic !== "" ? [ownMagic, ...gameSettings] : gameSettings;
  const { value, error } = useLoaded(hostKey, () => api<Listing>("/campaigns", hostKey));

  async function sitDown(campaign: string) {
    const { id, token } = await api<{ id: string; token: string }>(`/campaigns/${campaign}/storyteller`, hostKey, {});
    navigate(remember(id, token));
  }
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
  function open({ id }: { id: string }) {
    const held = seats.find((seat) => seat.campaign === id && seat.storyteller);
    if (held) navigate(tableOf(held));
    else sitDown(id).catch(complain);
  }

  return (
    <Porch>
      {value && <Shelf hostKey={hostKey} />}
      {value ? <h2>Or start a campaign of your own</h2> : <h1>Start a campaign</h1>}
      {value ? (
        <Form submit="Start the campaign" onSubmit={start}>
          <Text
            label="Campaign name"
            placeholder="The Drowned Mill"
            required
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
      ) : (
        <Loading error={error} />
      )}
      {value && <Campaigns hostKey={hostKey} listing={value} onOpen={open} />}
    </Porch>
  );
}
