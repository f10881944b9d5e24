import { ChevronRight } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { api } from "../shared/api.ts";
import { remember, tableOf, useRemembered } from "../shared/remembered.ts";
import { store, useStored } from "../shared/stored.ts";
import { useLoaded } from "../shared/use-loaded.ts";
import { gameChoices } from "../games/index.ts";
import { Text } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/loading.tsx";
import { complain } from "../ui/toasts.tsx";
import { useSecretInLink } from "./join.tsx";
import { Porch } from "./porch.tsx";

interface Listed {
  readonly id: string;
  readonly name: string;
  readonly game: string;
}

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
  const [game, setGame] = useState("roa");
  const { value, error } = useLoaded(hostKey, () => api<{ campaigns: Listed[] }>("/campaigns", hostKey));

  async function sitDown(path: string, body: object) {
    const { id, token } = await api<{ id: string; token: string }>(path, hostKey, body);
    navigate(remember(id, token));
  }
  function open({ id }: Listed) {
    const held = seats.find((seat) => seat.campaign === id && seat.storyteller);
    if (held) navigate(tableOf(held));
    else sitDown(`/campaigns/${id}/storyteller`, {}).catch(complain);
  }

  return (
    <Porch>
      <h1>Start a campaign</h1>
      {value ? (
        <Form submit="Start the campaign" onSubmit={() => sitDown("/campaigns", { name, game })}>
          <Text
            label="Campaign name"
            placeholder="The Drowned Mill"
            required
            maxLength={80}
            autoFocus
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
        </Form>
      ) : (
        <Loading error={error} />
      )}
      {value && value.campaigns.length > 0 && (
        <section className="stack tight">
          <h2 className="label">Campaigns on this server</h2>
          <ul className="list">
            {value.campaigns.map((campaign) => (
              <li key={campaign.id}>
                <button className="list-row" onClick={() => open(campaign)}>
                  <span className="grow">
                    <b>{campaign.name}</b>
                    <small>{gameChoices.find(({ id }) => id === campaign.game)?.name}</small>
                  </span>
                  <ChevronRight />
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Porch>
  );
}
