import { Globe, Monitor, Wifi } from "lucide-react";
import { useState } from "react";
import { api } from "../../kit/ui/api.ts";
import { Loading } from "../../kit/ui/loading.tsx";
import { Share } from "../../kit/ui/share.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";
import styles from "./invite.module.css";
import { type Reach, useReach } from "./reach.ts";

const reaches = {
  "this-computer": {
    Icon: Monitor,
    who: "Only this computer can open this link.",
    more: "Your friends’ phones cannot, until you follow one of the guides below.",
  },
  network: {
    Icon: Wifi,
    who: "Anyone on the same Wi-Fi can open this link.",
    more: "Friends elsewhere cannot, until you follow the guide below.",
  },
  internet: {
    Icon: Globe,
    who: "Anyone on the internet who has this link can join.",
    more: "Send it only to your players.",
  },
};

function WhoCanReach({ reach }: { reach: Reach["reach"] }) {
  const { Icon, who, more } = reaches[reach];
  return (
    <p className="callout row nowrap" data-warn={reach === "this-computer"}>
      <Icon />
      <span>
        <b>{who}</b> {more}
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
  const { value: where, error: otherError } = useReach();
  if (!invitation || !where) return <Loading error={error ?? otherError} />;
  const renew = () => call({}).then(() => setRenewals(renewals + 1), complain);
  return (
    <div className="stack">
      <WhoCanReach reach={where.reach} />
      <Share label="Invitation link" link={`${where.origin}/join#${invitation.invite}`} />
      {where.reach === "this-computer" && <SameRoomGuide />}
      {where.reach !== "internet" && <FarAwayGuide port={new URL(where.origin).port} />}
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

const STOP = "In the window where Realms is running, press Ctrl and C together to stop it. Nothing is lost.";

const SameRoomGuide = () => (
  <details className={styles.guide}>
    <summary>Let in friends who are in the same room</summary>
    <ol>
      <li>{STOP}</li>
      <li>
        Type this there, and press Enter: <code>npm run lan</code> If you start it with <code>realms serve</code>, add{" "}
        <code>--lan</code> to that instead.
      </li>
      <li>If your computer asks whether to allow connections, allow them on private networks.</li>
      <li>Open Invite again. Friends on the same Wi-Fi point their phone’s camera at the new code.</li>
    </ol>
  </details>
);

const FarAwayGuide = ({ port }: { port: string }) => (
  <details className={styles.guide}>
    <summary>Let in friends who are far away</summary>
    <p>
      A tunnel is a small program that gives your computer an address on the internet for as long as it runs.
      Cloudflare’s is free and needs no account. Your game passes through their servers.
    </p>
    <ol>
      <li>
        Open a second terminal window, and install it. On Windows: <code>winget install Cloudflare.cloudflared</code> On
        a Mac: <code>brew install cloudflared</code> On Linux, take the cloudflared package from Cloudflare’s downloads
        page.
      </li>
      <li>
        In a fresh window, start it: <code>cloudflared tunnel --url http://localhost:{port || 80}</code>
      </li>
      <li>It prints an address that ends in trycloudflare.com. Copy that, and leave the window open.</li>
      <li>{STOP}</li>
      <li>
        Start it again with the address that you copied:{" "}
        <code>npm run public https://your-address.trycloudflare.com</code> If you start it with{" "}
        <code>realms serve</code>, add <code>--public-url</code> and the address to that instead.
      </li>
      <li>Open Invite again, and send the new link.</li>
    </ol>
    <p>
      The address changes each time the tunnel starts, and browsers remember seats by address. Next evening, open Seats
      and send each player a new link to their own seat.
    </p>
  </details>
);
