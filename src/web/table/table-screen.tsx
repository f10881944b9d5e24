import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense, use, useEffect, useState, useSyncExternalStore } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Guard, reloadIfBroken } from "../../kit/ui/guard.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { type Aiming, type AtTable, TableContext } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { newCache } from "../../kit/ui/use-loaded.ts";
import type { View } from "../../kit/view.ts";
import { DiceAlarm } from "../dice/findings.tsx";
import { isUntried, type Loss, NoSeat } from "../entrance/no-seat.tsx";
import { Porch } from "../entrance/porch.tsx";
import { Spoilers } from "../entrance/spoilers.tsx";
import { magicScreensOf, screensOf } from "../games.ts";
import { ShownHandout } from "../notes/shown-handout.tsx";
import { useFollowingTheParty } from "../realm/roaming.ts";
import { Welcome } from "../rules/welcome.tsx";
import { FirstKnock } from "../seats/knock.tsx";
import { forget, playersSeat, refresh, type Remembered, sitAt, useRemembered } from "../shared/remembered.ts";
import { Announcer } from "../story/announcer.tsx";
import { useSending } from "../story/outbox.ts";
import { inBands } from "./bands.ts";
import { Columns } from "./columns.tsx";
import { Connection, type Live, roleIn } from "./connection.ts";
import { Header } from "./header.tsx";
import { More } from "./more.tsx";
import { Tabs } from "./navigation.tsx";
import { Progress } from "./progress.tsx";
import styles from "./table-screen.module.css";
import { useDesk } from "./use-desk.ts";
import { LiveContext } from "./use-live.ts";

const ReviewScreen = lazy(() => import("../module/review-screen.tsx"));

const RealmScreen = lazy(() => import("../realm/realm-screen.tsx"));

const pages = {
  party: lazy(() => import("../party/party-screen.tsx")),
  booklet: lazy(() => import("../adventure/booklet/booklet-screen.tsx")),
  library: lazy(() => import("../library/library-screen.tsx")),
  notes: lazy(() => import("../notes/notes-screen.tsx")),
  threads: lazy(() => import("../story/threads-screen.tsx")),
  search: lazy(() => import("../story/search-screen.tsx")),
  seats: lazy(() => import("../seats/seats-screen.tsx")),
  screen: lazy(() => import("../screen/link-screen.tsx")),
  settings: lazy(() => import("../settings/settings-screen.tsx")),
  rules: lazy(() => import("../rules/rules-screen.tsx")),
  dice: lazy(() => import("../dice/dice-screen.tsx")),
  more: More,
};

export default function TableScreen({ seatKey }: { seatKey: string }) {
  const seat = useRemembered().find(({ key }) => key === seatKey);
  const [loss, setLoss] = useState<Loss>();
  if (seat) return <Connected key={seat.token} seat={seat} onDud={setLoss} />;
  if (loss) return <NoSeat {...loss} />;
  return (
    <Porch>
      <h1>This browser has no seat here</h1>
      <p>Open your invitation and pick your name, or open the personal link from a device where you have one.</p>
    </Porch>
  );
}

/** Keeps the names in the window's title and on the front page fresh. */
function useNamed(key: string, view?: View): void {
  const { seat, name: campaignName } = view?.campaign.table ?? {};
  const { name: seatName, role } = view?.seats[seat ?? ""] ?? {};
  useEffect(() => {
    if (campaignName === undefined) return;
    document.title = `${campaignName} · Realms`;
    refresh(key, { seat, campaignName, seatName, storyteller: role === "storyteller" });
  }, [key, seat, campaignName, seatName, role]);
}

/** `onDud` hears of a link that never opened a seat. Such a one is not kept. */
function Connected({ seat, onDud }: { seat: Remembered; onDud: (loss: Loss) => void }) {
  const [connection] = useState(() => new Connection(seat));
  useEffect(() => connection.open(), [connection]);
  const live = useSyncExternalStore(connection.subscribe, () => connection.live);
  const { status, view, deleted = false } = live;
  const playing = playersSeat(
    useRemembered().filter(({ key }) => key !== seat.key),
    seat.campaign,
  );

  useNamed(seat.key, view);
  useEffect(() => reloadIfBroken(status === "live"), [status]);
  useEffect(() => {
    if (status !== "seat-lost" || !isUntried(seat)) return;
    onDud({ seat, deleted });
    forget(seat.key);
  }, [status, seat, deleted, onDud]);

  if (status === "seat-lost") return <NoSeat seat={seat} deleted={deleted} />;
  if (view) {
    const { play } = view.adventure;
    const spoils = roleIn(view) === "storyteller" && play && (play.computer || playing);
    if (spoils && !seat.seenSecrets) return <Spoilers seat={seat} playing={playing} />;
    return <Table key={live.demotions} connection={connection} live={live} view={view} />;
  }
  return (
    <Porch>
      <Loading
        error={live.status === "lost" ? "The server cannot be reached. This page will keep trying." : undefined}
      />
    </Porch>
  );
}

function Table({ connection, live, view }: { connection: Connection; live: Live; view: View }) {
  const { table } = view.campaign;
  // Both are asked for before either is waited for.
  const loading = [screensOf(table.game), table.magic && magicScreensOf(table.magic.id)] as const;
  const screens = use(loading[0]);
  const magic = loading[1] && use(loading[1]);
  const [location, navigate] = useLocation();
  const overMap = useDesk() && view.map.board !== undefined;
  const sheetOpen = location === "/act" || location === "/sheet";
  const [cache] = useState(newCache);
  const [chosen, choose] = useState<string>();
  const [aiming, setAiming] = useState<Aiming>();
  const me = view.seats[table.seat];
  const storyteller = me?.role === "storyteller";
  useEffect(() => {
    refresh(connection.seat.key, { seenSecrets: storyteller });
    sitAt(connection.seat.key);
  }, [connection, storyteller]);
  const scene = view.scenes[view.campaign.now.scene];
  if (!me || !scene) return null;

  const everyone = inBands(Object.values(view.characters));
  const characters = everyone.filter((each) => each.scene === scene.id);
  const own = characters.filter(({ player, follower }) => player === me.id && !follower);
  const fallback = storyteller
    ? characters[0]
    : (own.find(({ dead }) => !dead) ?? characters.find(({ played }) => played));
  const context: AtTable = {
    status: live.status,
    call: (path, body) => connection.call(path, body),
    view,
    me,
    storyteller,
    scene,
    characters,
    party: everyone.filter(({ side }) => side === "party"),
    screens,
    magic,
    selected: everyone.find(({ id }) => id === chosen) ?? fallback,
    select(character, quietly) {
      choose(character);
      if (overMap && !quietly && !sheetOpen) navigate("/act", { replace: true });
    },
    async readText(source) {
      if (typeof source === "string") return (await import("../../documents/styled/read.ts")).readText(source);
      const { campaign, token } = connection.seat;
      const { openFile } = await import("../module/open-files.ts");
      return (await openFile(`/campaigns/${campaign}/documents`, token, source)).document;
    },
    showStory() {
      if (!overMap || !sheetOpen) navigate("/");
      if (!connection.reader.following) connection.reader.toEnd().catch(complain);
    },
    aiming: aiming && view.map.tokens?.[aiming.from] && aiming,
    aim(wanted) {
      setAiming(wanted);
      if (wanted) navigate("/map");
    },
    send: (command) => connection.send(command),
  };
  return (
    <TableContext value={context}>
      <LiveContext value={{ ...live, connection }}>
        <QueryClientProvider client={cache}>
          {storyteller && location === "/module" ? <ReviewScreen /> : <Frame status={live.status} />}
        </QueryClientProvider>
      </LiveContext>
    </TableContext>
  );
}

function Frame({ status }: { status: Live["status"] }) {
  useSending();
  useFollowingTheParty();
  return (
    <div className={styles.table}>
      <Header />
      <FirstKnock />
      {status === "lost" && (
        <p className={styles.offline} role="status">
          Not connected. Trying again… Posts will be sent when the server is back.
        </p>
      )}
      <DiceAlarm />
      <Progress />
      <Welcome />
      <Switch>
        {Object.entries(pages).map(([name, Page]) => (
          <Route key={name} path={`/${name}`} nest>
            <main className={styles.page} data-part="page">
              <Guard key={name}>
                <Suspense fallback={<Loading />}>
                  <Page />
                </Suspense>
              </Guard>
            </main>
          </Route>
        ))}
        <Route path="/realm">
          <Guard>
            <Suspense
              fallback={
                <main className={styles.page}>
                  <Loading />
                </main>
              }
            >
              <RealmScreen />
            </Suspense>
          </Guard>
        </Route>
        <Route>
          <Columns />
        </Route>
      </Switch>
      <Tabs />
      <Announcer />
      <ShownHandout />
    </div>
  );
}
