import { lazy } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import type { Booklet } from "../../../campaign/protocol.ts";
import { playersName } from "../../../documents/adventures/places.ts";
import { counted, sameName } from "../../../kit/phrase.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { classes } from "../../../kit/ui/classes.ts";
import { Loading } from "../../../kit/ui/loading.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import { Contents } from "../keyed/contents.tsx";
import { BackLink } from "../keyed/leaf.tsx";
import { Levels } from "../keyed/levels.tsx";
import { PageLeaf, PageList } from "../keyed/pages.tsx";
import { PlaceLeaf } from "../keyed/place-leaf.tsx";
import { TableLeaf, TableList } from "../tables/table-leaf.tsx";
import { toTop } from "../to-top.ts";
import { usePlay } from "../use-play.ts";
import { type Opened, ShownBooklet, useChosenBooklet, useOpened } from "../use-shelf.ts";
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
  const { storyteller } = useTable();
  const [chosen] = useChosenBooklet();
  const [location] = useLocation();
  if (!storyteller) return <p className="empty">The booklet is for the Storyteller’s eyes alone.</p>;
  if (chosen && location !== "/add") {
    return (
      <ShownBooklet key={chosen.id} value={chosen.id}>
        <Shown id={chosen.id} />
      </ShownBooklet>
    );
  }
  return (
    <div className="stack">
      {chosen && <BackLink />}
      <h2 className="page-title">{chosen ? "Another booklet" : "Booklet"}</h2>
      {!chosen && <p className="muted">The booklet holds an adventure, for you or the computer to run. It is empty.</p>}
      <Fill />
    </div>
  );
}

function Shown({ id }: { id: string }) {
  const { booklet, error } = useOpened(id);
  const [location] = useLocation();
  if (!booklet) return <Loading error={error} />;
  const isKeyed = booklet.adventure.cover.start === undefined;
  const [, part, index = "", editing] = location.split("/");
  const leaf = {
    booklet,
    index: index === "new" ? Infinity : Number(index),
    editing: index === "new" || editing === "edit",
  };
  const Leaf =
    part === "pages" ? PageLeaf : part === "tables" ? TableLeaf : part === "places" && isKeyed ? PlaceLeaf : undefined;
  if (Leaf) {
    return (
      <div key={location} className="stack" ref={toTop}>
        {/* A form starts from what is written, so that has to be the newest. */}
        {booklet.fresh || !leaf.editing ? <Leaf {...leaf} /> : <Loading />}
      </div>
    );
  }
  return isKeyed && part !== "edit" ? <Contents booklet={booklet} /> : <Scripted opened={booklet} />;
}

function Scripted({ opened }: { opened: Opened }) {
  const { booklet, fresh, error } = useBooklet(opened);
  if (!booklet) return <Loading error={error} />;
  return (
    <Switch>
      <Route path="/edit" nest>
        {fresh ? <Editor booklet={booklet} /> : <Loading />}
      </Route>
      <Route>
        <Pages opened={opened} flaws={booklet.flaws} />
      </Route>
    </Switch>
  );
}

function Pages({ opened, flaws }: { opened: Opened; flaws: Booklet["flaws"] }) {
  const { adventure } = opened;
  const [location] = useLocation();
  const play = usePlay();
  const page = (place?: (typeof adventure.places)[number]) =>
    place ? <PlacePage key={place.name} booklet={opened} place={place} /> : <CoverPage adventure={adventure} />;
  return (
    <div className={classes("stack", styles.booklet)} data-part="booklet">
      <Tools booklet={opened} />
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
            <Levels booklet={opened} />
            <PageList booklet={opened} />
            <TableList booklet={opened} />
          </Route>
          <Route path="/opening">{page()}</Route>
          <Route path="/places/:index">{({ index }) => page(adventure.places[Number(index)])}</Route>
          <Route>{page(adventure.places.find((each) => sameName(playersName(each), play?.place ?? "")))}</Route>
        </Switch>
      </div>
    </div>
  );
}
