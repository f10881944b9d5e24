import { Globe, Monitor, Wifi } from "lucide-react";
import { useState } from "react";
import { api } from "../../kit/ui/api.ts";
import { Loading } from "../../kit/ui/loading.tsx";
import { Share } from "../../kit/ui/share.tsx";
import { stored } from "../../kit/ui/stored.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { Hindrance, ReachSwitch, useWhoCanCome } from "../entrance/who-can-come.tsx";
import { useLive } from "../table/use-live.ts";
import { type Reach, reachFrom, useReach } from "./reach.ts";

const reaches = {
  "this-computer": {
    Icon: Monitor,
    who: "Only this computer can open this link.",
    more: "To let your friends in, change “Who can come” on the host’s page.",
  },
  network: {
    Icon: Wifi,
    who: "Anyone on the same Wi-Fi can open this link.",
    more: "For friends elsewhere, change “Who can come” on the host’s page.",
  },
  internet: {
    Icon: Globe,
    who: "Anyone on the internet who has this link can join.",
    more: "Send it only to your players.",
  },
};

function WhoCanReach({ reach, isHost }: { reach: Reach["reach"]; isHost: boolean }) {
  const { Icon, who, more } = reaches[reach];
  return (
    <p className="callout row nowrap" data-warn={reach === "this-computer"}>
      <Icon />
      <span>
        <b>{who}</b> {(!isHost || reach === "internet") && more}
      </span>
    </p>
  );
}

/** `token` is the Storyteller's, for a player who holds both seats. */
export default function Invite({ token }: { token?: string }) {
  const { view } = useTable();
  const { seat } = useLive().connection;
  const call = (body?: object) =>
    api<{ invite: string }>(`/campaigns/${seat.campaign}/invite`, token ?? seat.token, body);
  const [renewals, setRenewals] = useState(0);
  const { value: invitation, error } = useLoaded(["invite", renewals, Object.keys(view.seats).length], () => call());
  const { value: reach, error: otherError } = useReach();
  const host = useWhoCanCome(stored("host-key", ""));
  const where = host.facts ? reachFrom(host.facts, location) : reach;
  if (!invitation || !where) return <Loading error={error ?? otherError} />;
  const renew = () => call({}).then(() => setRenewals(renewals + 1), complain);
  return (
    <div className="stack">
      {host.facts && !host.facts.fixed && (
        <div className="stack tight">
          <h3>Who can come</h3>
          <ReachSwitch {...host} />
          <Hindrance {...host.facts} />
        </div>
      )}
      <WhoCanReach reach={where.reach} isHost={host.facts !== undefined} />
      <Share label="Invitation link" link={`${where.origin}/join#${invitation.invite}`} />
      <p className="muted">
        It is also the way back: whoever has played here opens it, on any device, and picks their name.
      </p>
      <div className="spread">
        <small>
          {renewals > 0
            ? "The old link no longer works. Those who have joined keep their seats."
            : "Has the link gone too far?"}
        </small>
        <button onClick={() => void renew()}>Make a new link</button>
      </div>
    </div>
  );
}
