import { useState } from "react";
import type { ReachFacts } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { Tick } from "../../kit/ui/fields.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { Share } from "../../kit/ui/share.tsx";
import { Switcher } from "../../kit/ui/switcher.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { usePolled } from "../../kit/ui/use-loaded.ts";

const options = [
  { value: "this-computer", label: "This computer" },
  { value: "network", label: "This Wi-Fi" },
  { value: "internet", label: "The internet" },
] as const;

function HowToInstall({ system }: { system: string }) {
  if (system === "win32")
    return (
      <p>
        Open Terminal from the Start menu, and run <code>winget install --id Cloudflare.cloudflared</code>. Then close
        Realms, and start it again.
      </p>
    );
  if (system === "darwin")
    return (
      <p>
        Open Terminal, and run <code>brew install cloudflared</code>. That needs Homebrew, from brew.sh. Realms notices
        by itself once it is there.
      </p>
    );
  return (
    <p>
      Install the cloudflared package for your system, from pkg.cloudflare.com. Realms notices by itself once it is
      there.
    </p>
  );
}

/** Why the choice has not taken effect. */
export function Hindrance({ who, reach, tunnel, system }: ReachFacts) {
  if (who === "this-computer") return null;
  if (tunnel?.state === "missing")
    return (
      <div className="callout stack tight" data-warn>
        <p>
          <b>This needs cloudflared,</b> a free program from Cloudflare that gives your computer an address. It takes no
          account.
        </p>
        <HowToInstall system={system} />
      </div>
    );
  if (tunnel?.state === "starting") return <p>Asking Cloudflare for an address…</p>;
  if (reach !== who)
    return (
      <p className="callout" data-warn>
        {tunnel
          ? "The tunnel is down, and Realms is trying again. The address may change."
          : "This computer is on no network."}{" "}
        {tunnel?.problem && <small>{tunnel.problem}</small>}
      </p>
    );
  return null;
}

function Standing(facts: ReachFacts) {
  const { who, reach, origin } = facts;
  if (who === "this-computer") return <p>Nobody else can reach Realms.</p>;
  if (reach !== who) return <Hindrance {...facts} />;
  return (
    <>
      <Share label="Address" link={origin} />
      <p className="muted">
        {who === "network"
          ? "If your computer asks whether to allow connections, allow them. Others on this network could listen in."
          : "Your game passes through Cloudflare’s servers, and the address changes each time that Realms starts."}{" "}
        Players need the link under Invite in your campaign.
      </p>
    </>
  );
}

/** With no key, there are no facts. */
export function useWhoCanCome(hostKey: string) {
  const [changes, setChanges] = useState(0);
  const { value: facts, error } = usePolled(["who-can-come", changes], async () =>
    hostKey === "" ? undefined : api<ReachFacts>("/reach", hostKey),
  );
  const choose = (change: Partial<Pick<ReachFacts, "who" | "announce">>) =>
    void api("/reach", hostKey, { who: facts?.who, announce: facts?.announce, ...change }).then(
      () => setChanges((count) => count + 1),
      complain,
    );
  return { facts, error, choose };
}

export const ReachSwitch = ({ facts, choose }: ReturnType<typeof useWhoCanCome>) =>
  facts?.fixed ? (
    <p className="muted">
      Realms was started with <code>{facts.fixed}</code>, which settles this.
    </p>
  ) : (
    facts && <Switcher label="Who can come" options={options} value={facts.who} onChange={(who) => choose({ who })} />
  );

export function WhoCanCome({ hostKey }: { hostKey: string }) {
  const { facts, error, choose } = useWhoCanCome(hostKey);
  return (
    <section className="stack tight" aria-label="Who can come">
      <h2>Who can come</h2>
      {!facts ? (
        <Loading error={error} />
      ) : (
        <>
          <ReachSwitch facts={facts} error={error} choose={choose} />
          <div className="stack tight" aria-live="polite">
            <Standing {...facts} />
          </div>
          {facts.tunnel && (
            <Tick
              label="Post each new address to my campaigns’ channels"
              hint="A campaign with a webhook in its Settings gets its invitation there, for all who read that channel."
              value={facts.announce}
              onChange={(announce) => choose({ announce })}
            />
          )}
        </>
      )}
    </section>
  );
}
