import { useState } from "react";
import { useLocation } from "wouter";
import type { Invitation } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { Text } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { store, useStored } from "../../kit/ui/stored.ts";
import { usePolled } from "../../kit/ui/use-loaded.ts";
import { remember } from "../shared/remembered.ts";

export interface Asked {
  readonly name: string;
  readonly ticket: string;
  readonly code: number;
}

type Outcome = { id: string; token?: string } & Partial<Asked>;

interface Props {
  readonly invite: string;
  readonly campaign: Invitation;
}

/** It outlives the page, since by post an answer may take days. */
export const useAsked = (campaign: string | undefined) => useStored<Asked | null>(`asked/${campaign ?? ""}`, null);

const keeperOf = ({ computer }: Invitation) => (computer ? "the host" : "the Storyteller");

export function Waiting({ invite, campaign, asked }: Props & { asked: Asked }) {
  const [, navigate] = useLocation();
  const [, setAsked] = useAsked(campaign.id);
  const { error } = usePolled(["answer", asked.ticket], async () => {
    const { id, token } = await api<Outcome>("/return/answer", undefined, { invite, ticket: asked.ticket });
    if (token === undefined) return;
    navigate(remember(id, token), { replace: true });
    setAsked(undefined);
  });
  return (
    <section className="stack" aria-label="Waiting">
      {error === undefined ? (
        <p role="status">
          Waiting for {keeperOf(campaign)} to let you back in as {asked.name}. If you are asked for a number, it is{" "}
          <b>{asked.code}</b>.
        </p>
      ) : (
        <Problem>{error}</Problem>
      )}
      <button onClick={() => setAsked(undefined)}>Go back</button>
    </section>
  );
}

export function ComeBack({
  invite,
  campaign,
  player,
  onBack,
}: Props & { player: Invitation["players"][number]; onBack: () => void }) {
  const [, navigate] = useLocation();
  const [, setAsked] = useAsked(campaign.id);
  const [passphrase, setPassphrase] = useState("");
  const [forgotten, setForgotten] = useState(false);
  const isAsking = forgotten || !player.hasPassphrase;

  async function send() {
    const {
      id,
      token,
      ticket = "",
      code = 0,
    } = await api<Outcome>("/return", undefined, { invite, seat: player.id, ...(!isAsking && { passphrase }) });
    // They have met the game, though this browser has not.
    store(`came-back/${campaign.id}`, true);
    if (token === undefined) setAsked({ name: player.name, ticket, code });
    else navigate(remember(id, token), { replace: true });
  }
  const others = (
    <>
      <button type="button" className="quiet" onClick={onBack}>
        I am not {player.name}
      </button>
      {!isAsking && (
        <button type="button" className="quiet" onClick={() => setForgotten(true)}>
          I have forgotten it
        </button>
      )}
    </>
  );
  return (
    <Form submit={isAsking ? "Ask to be let in" : "Sit down"} onSubmit={send} extra={others}>
      <h2>Welcome back, {player.name}</h2>
      {isAsking ? (
        <p>It takes one tap from {keeperOf(campaign)}.</p>
      ) : (
        <Text
          label="Your passphrase"
          type="password"
          autoComplete="current-password"
          required
          autoFocus
          maxLength={200}
          value={passphrase}
          onChange={setPassphrase}
        />
      )}
    </Form>
  );
}
