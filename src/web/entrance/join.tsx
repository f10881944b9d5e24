import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { api } from "../../kit/ui/api.ts";
import { Text } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { Loading, Problem } from "../../kit/ui/loading.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { remember, useRemembered } from "../shared/remembered.ts";
import { SeatLinks } from "./seat-links.tsx";
import { Porch } from "./porch.tsx";

/** Secrets travel after the #, which a browser sends to no server and no log. */
export const useSecretInLink = (): string => useHashLocation()[0].slice(1);

export function Join() {
  const invite = useSecretInLink();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const { value: campaign, error } = useLoaded(["invitation", invite], () =>
    api<{ id: string; name: string }>("/invitation", undefined, { invite }),
  );
  const held = useRemembered().filter((seat) => seat.campaign === campaign?.id);

  async function join() {
    const { id, token } = await api<{ id: string; token: string }>("/join", undefined, { invite, name });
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
  return (
    <Porch>
      <div>
        <p className="muted">You are invited to</p>
        <h1>{campaign.name}</h1>
      </div>
      {held.length > 0 && (
        <section className="stack tight">
          <h2 className="label">You already have a seat</h2>
          <SeatLinks seats={held} />
        </section>
      )}
      <Form submit={held.length > 0 ? "Take another seat" : "Take a seat"} onSubmit={join}>
        <Text
          label="Your name"
          hint="No account is needed. You choose your character next."
          required
          maxLength={80}
          autoFocus
          value={name}
          onChange={setName}
        />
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
