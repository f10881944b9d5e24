import { QueryClientProvider } from "@tanstack/react-query";
import { use, useEffect, useState, useSyncExternalStore } from "react";
import { refuse } from "../../kit/refusal.ts";
import { SCREEN } from "../../kit/roles.ts";
import { reloadIfBroken } from "../../kit/ui/guard.tsx";
import { Loading, Problem } from "../../kit/ui/loading.tsx";
import { type AtTable, TableContext } from "../../kit/ui/table/context.ts";
import { newCache } from "../../kit/ui/use-loaded.ts";
import type { SceneView, SeatView, View } from "../../kit/view.ts";
import { useSecretInLink } from "../entrance/join.tsx";
import { Porch } from "../entrance/porch.tsx";
import { screensOf } from "../games.ts";
import { Connection, type Live } from "../table/connection.ts";
import { LiveContext } from "../table/use-live.ts";
import { Showing } from "./showing.tsx";

const me: SeatView = { id: SCREEN, name: "Shared screen", role: "spectator", away: false, ownDice: false };

/** What stands for the scene while a split party has none in common. */
const nowhere: SceneView = {
  id: "",
  name: "The party is apart",
  text: "Each of you can follow your own scene on your own device.",
  keptOpen: false,
  shared: false,
  prepared: false,
  open: false,
};

/** The television's page. Its link stays in the address, and this browser is given no seat. */
export default function SharedScreen() {
  const [campaign, token] = useSecretInLink().split(".");
  if (campaign && token) return <Connected key={token} campaign={campaign} token={token} />;
  return (
    <Porch>
      <Problem>This link is cut short. Copy the whole of it, and try again.</Problem>
    </Porch>
  );
}

/** Nobody touches it all evening. A browser allows this only over HTTPS, and lets go whenever the page is hidden. */
function useWakeful(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => void (held = navigator.wakeLock.request().catch(() => undefined));
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}

function Connected({ campaign, token }: { campaign: string; token: string }) {
  const [connection] = useState(() => new Connection({ key: SCREEN, campaign, token }));
  useEffect(() => connection.open(), [connection]);
  const live = useSyncExternalStore(connection.subscribe, () => connection.live);
  const { status, view } = live;
  useEffect(() => reloadIfBroken(status === "live"), [status]);
  // A seat's own token would put that seat's secrets on the television.
  if (status === "seat-lost" || (view && view.campaign.table.seat !== SCREEN)) {
    return (
      <Porch>
        <h1>This link shows no table</h1>
        <p>It has been withdrawn, or is not a shared screen’s. The Storyteller can make a new one, under More.</p>
      </Porch>
    );
  }
  if (view) return <Watching connection={connection} live={live} view={view} />;
  return (
    <Porch>
      <Loading error={status === "lost" ? "The server cannot be reached. This page will keep trying." : undefined} />
    </Porch>
  );
}

const nothing = () => undefined;

function Watching({ connection, live, view }: { connection: Connection; live: Live; view: View }) {
  const { table, now } = view.campaign;
  const screens = use(screensOf(table.game));
  const [cache] = useState(newCache);
  useWakeful();
  useEffect(() => void (document.title = `${table.name} · Shared screen`), [table.name]);
  const everyone = Object.values(view.characters);
  const context: AtTable = {
    view,
    me,
    screens,
    status: live.status,
    storyteller: false,
    select: nothing,
    showStory: nothing,
    aim: nothing,
    scene: view.scenes[now.scene] ?? nowhere,
    characters: everyone.filter(({ scene }) => scene === now.scene),
    party: everyone.filter(({ side }) => side === "party"),
    readText: () => refuse("forbidden", "A shared screen can only watch."),
    call: (path, body) => connection.call(path, body),
    send: (command) => connection.send(command),
  };
  return (
    <TableContext value={context}>
      <LiveContext value={{ ...live, connection }}>
        <QueryClientProvider client={cache}>
          <Showing />
        </QueryClientProvider>
      </LiveContext>
    </TableContext>
  );
}
