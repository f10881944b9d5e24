import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import type { Invitation } from "../../campaign/protocol.ts";
import { named } from "../../kit/phrase.ts";
import { api } from "../../kit/ui/api.ts";
import { Text } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { Loading, Problem } from "../../kit/ui/loading.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { remember, useRemembered } from "../shared/remembered.ts";
import { ComeBack, useAsked, Waiting } from "./come-back.tsx";
import { PassphraseField } from "./passphrase-field.tsx";
import { Porch } from "./porch.tsx";
import { SeatLinks } from "./seat-links.tsx";

/** Secrets travel after the #, which a browser sends to no server and no log. */
export const useSecretInLink = (): string => useHashLocation()[0].slice(1);

export function Join() {
  const invite = useSecretInLink();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [passphrase, setPassphrase] = useState("");
  const [player, setPlayer] = useState<Invitation["players"][number]>();
  /** A name that is taken, which its typist has said is not theirs. */
  const [namesake, setNamesake] = useState<string>();
  const { value: campaign, error } = useLoaded(["invitation", invite], () =>
    api<Invitation>("/invitation", undefined, { invite }),
  );
  const held = useRemembered().filter((seat) => seat.campaign === campaign?.id);

  const [asked] = useAsked(campaign?.id);

  async function join() {
    const known = named(campaign?.players ?? [], name.trim());
    if (known && known.id !== namesake) {
      setPlayer(known);
      return;
    }
    const { id, token } = await api<{ id: string; token: string }>("/join", undefined, {
      invite,
      name,
      ...(passphrase.trim() !== "" && { passphrase }),
    });
    navigate(remember(id, token), { replace: true });
  }

  if (!campaign) {
    return (
      <Porch>
        <h1>An invitation</h1>
        <Loading error={error} />
      </Porch>
    );
  }
  const heading = (
    <div>
      <p className="muted">You are invited to</p>
      <h1>{campaign.name}</h1>
    </div>
  );
  if (asked ?? player) {
    const goBack = () => {
      setNamesake(player?.id);
      setPlayer(undefined);
    };
    return (
      <Porch>
        {heading}
        {asked ? (
          <Waiting {...{ invite, campaign, asked }} />
        ) : (
          player && <ComeBack {...{ invite, campaign, player }} onBack={goBack} />
        )}
      </Porch>
    );
  }
  return (
    <Porch>
      {heading}
      {held.length > 0 && (
        <section className="stack tight">
          <h2 className="label">You already have a seat</h2>
          <SeatLinks seats={held} />
        </section>
      )}
      {campaign.players.length > 0 && (
        <section className="stack tight" aria-label="Coming back">
          <h2 className="label">Played here before? Pick your name</h2>
          <div className="row">
            {campaign.players.map((each) => (
              <button key={each.id} onClick={() => setPlayer(each)}>
                {each.name}
              </button>
            ))}
          </div>
          {!campaign.computer && <small>The Storyteller’s seat opens from the host’s page.</small>}
        </section>
      )}
      <Form submit={held.length > 0 ? "Take another seat" : "Take a seat"} onSubmit={join}>
        <Text
          label="Your name"
          hint="No account is needed. You choose your character next."
          required
          maxLength={80}
          autoFocus={campaign.players.length === 0}
          value={name}
          onChange={setName}
        />
        <PassphraseField optional value={passphrase} onChange={setPassphrase} />
      </Form>
    </Porch>
  );
}

/** Carries a seat to this browser. */
export function PersonalLink() {
  const [campaign, token] = useSecretInLink().split(".");
  const [, navigate] = useLocation();
  useEffect(() => {
    if (campaign && token) navigate(remember(campaign, token), { replace: true });
  }, [campaign, token, navigate]);
  return (
    <Porch>
      {token ? <Loading /> : <Problem>This link is cut short. Copy the whole of it, and try again.</Problem>}
    </Porch>
  );
}
