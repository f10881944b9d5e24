import { lazy } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import type { Booklet } from "../../../campaign/protocol.ts";
import { counted, named } from "../../../kit/phrase.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { classes } from "../../../kit/ui/classes.ts";
import { Loading } from "../../../kit/ui/loading.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import { toTop } from "../to-top.ts";
import { usePlay } from "../use-play.ts";
import styles from "./booklet-screen.module.css";
import cardStyles from "./card.module.css";
import { ClockPage } from "./clock-page.tsx";
import { Encounters } from "./encounters.tsx";
import { Fill } from "./fill.tsx";
import { CoverPage, IndexPage } from "./index-page.tsx";
import { PlacePage } from "./place-page.tsx";
import { Tools } from "./tools.tsx";
import { UnderWay } from "./under-way.tsx";
import { useBooklet } from "./use-booklet.ts";

const Editor = lazy(() => import("../editor/editor.tsx"));

const tabs = [
  ["/", "Here"],
  ["/encounters", "Encounters"],
  ["/clock", "Clock"],
  ["/index", "Index"],
] as const;

export default function BookletScreen() {
  const { storyteller, view } = useTable();
  if (!storyteller) return <p className="empty">The booklet is for the Storyteller’s eyes alone.</p>;
  if (view.adventure.booklet) return <Opened />;
  return (
    <div className="stack">
      <h2 className="page-title">Booklet</h2>
      <p className="muted">The booklet holds an adventure, for you or the computer to run. It is empty.</p>
      <Fill />
    </div>
  );
}

function Opened() {
  const { booklet, fresh, error } = useBooklet();
  if (!booklet) return <Loading error={error} />;
  return (
    <Switch>
      <Route path="/edit" nest>
        {fresh ? <Editor booklet={booklet} /> : <Loading />}
      </Route>
      <Route>
        <Pages booklet={booklet} />
      </Route>
    </Switch>
  );
}

function Pages({ booklet }: { booklet: Booklet }) {
  const { adventure, flaws } = booklet;
  const [location] = useLocation();
  const play = usePlay();
  const page = (place?: (typeof adventure.places)[number]) =>
    place ? <PlacePage key={place.name} adventure={adventure} place={place} /> : <CoverPage adventure={adventure} />;
  return (
    <div className={classes("stack", styles.booklet)} data-part="booklet">
      <Tools booklet={booklet} />
      {flaws.length > 0 && (
        <p className="callout" data-warn>
          It has {counted(flaws.length, "flaw")}. <Link href="/edit">See where</Link>
        </p>
      )}
      {play && !play.computer && (
        <div className={classes("box stack", cardStyles.bookletCard)} data-secret>
          <UnderWay />
        </div>
      )}
      <nav className={styles.leaves} aria-label="The booklet’s pages">
        {tabs.map(([path, name]) => (
          <Link key={path} href={path} aria-current={path === location ? "page" : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      <div key={location} className="stack loose" ref={toTop}>
        <Switch>
          <Route path="/encounters">
            <Chapter title="Encounters">
              {adventure.encounters.length === 0 && <p className="muted">This adventure has no fights.</p>}
              <Encounters encounters={adventure.encounters} />
            </Chapter>
          </Route>
          <Route path="/clock">
            <ClockPage adventure={adventure} />
          </Route>
          <Route path="/index">
            <IndexPage adventure={adventure} />
          </Route>
          <Route path="/opening">{page()}</Route>
          <Route path="/places/:index">{({ index }) => page(adventure.places[Number(index)])}</Route>
          <Route>{page(named(adventure.places, play?.place ?? ""))}</Route>
        </Switch>
      </div>
    </div>
  );
}
