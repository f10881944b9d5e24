import { useState } from "react";
import { refuse } from "../../kit/refusal.ts";
import { messageOf } from "../../kit/ui/api.ts";
import { Tick } from "../../kit/ui/fields.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { tableOf } from "../shared/remembered.ts";
import type { Connection } from "../table/connection.ts";
import { useLive } from "../table/use-live.ts";

interface Subscriptions {
  readonly key: string;
  readonly endpoints: readonly string[];
}

const held = async () => (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

function isFor({ options }: PushSubscription, key: string): boolean {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

async function subscribe(connection: Connection): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    refuse("blocked", "This browser blocks notifications from this site. Allow them in its settings, and try again.");
  }
  const { key } = await connection.call<Subscriptions>("/push");
  await navigator.serviceWorker.register("/notices.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // The browser refuses a second key, and the server has a new one if it was set up afresh at this address.
  const old = await pushManager.getSubscription();
  if (old && !isFor(old, key)) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await connection.call("/push", { ...subscription.toJSON(), path: tableOf(connection.seat) });
}

/** The browser's subscription stays, because its other seats may use it. */
async function unsubscribe(connection: Connection): Promise<void> {
  await connection.call("/push/off", { endpoint: (await held())?.endpoint ?? "" });
}

export function Push() {
  if (isSecureContext && "PushManager" in window) return <PushSwitch />;
  return (
    <p className="muted">
      {isSecureContext
        ? "This browser cannot be told when it is your turn. On an iPhone, add Realms to the Home Screen and open your personal link there."
        : "This device can be told when it is your turn only where the site has HTTPS. The Storyteller can set a webhook instead."}
    </p>
  );
}

function PushSwitch() {
  const { connection } = useLive();
  const [tries, setTries] = useState(0);
  const [problem, setProblem] = useState<string>();
  const { value: on = false } = useLoaded(["push", tries], async () => {
    const [{ endpoints }, subscription] = await Promise.all([connection.call<Subscriptions>("/push"), held()]);
    return endpoints.includes(subscription?.endpoint ?? "");
  });
  function change(wanted: boolean) {
    setProblem(undefined);
    void (wanted ? subscribe : unsubscribe)(connection)
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(() => setTries(tries + 1));
  }
  return (
    <>
      <Tick
        label="Tell this device when it is my turn"
        hint="Only while the table is not in sight on any of yours."
        value={on}
        onChange={change}
      />
      <Problem>{problem}</Problem>
    </>
  );
}
