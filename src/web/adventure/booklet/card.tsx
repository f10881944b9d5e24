import { BookOpenText, ChevronRight } from "lucide-react";
import { Link } from "wouter";
import type { AdventurePlayView } from "../../../kit/adventure-view.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { Offers } from "../play/offers.tsx";
import styles from "./card.module.css";
import { ComputerSeat } from "./computer-seat.tsx";
import { Ruling } from "./ruling.tsx";
import { UnderWay } from "./under-way.tsx";

/** The booklet at the end of the story: whatever the Storyteller is to do next. */
export default function Card({ play }: { play: AdventurePlayView }) {
  return (
    <section className={classes("box stack tight", styles.bookletCard)} data-secret aria-label="Booklet">
      <div className="row">
        <Link href="/booklet" className="grow secret-part">
          <BookOpenText /> <b>Booklet</b> <ChevronRight />
        </Link>
        <ComputerSeat />
      </div>
      {play.computer ? <p className="muted">The computer is running the adventure.</p> : <Running play={play} />}
    </section>
  );
}

function Running({ play: { options, place } }: { play: AdventurePlayView }) {
  const { party } = useTable();
  return (
    <>
      <UnderWay />
      {place === undefined && party.length === 0 && (
        <p className="muted">Players pick their heroes as they join. To try it alone, bring some in yourself.</p>
      )}
      <Offers options={options.filter(({ kind }) => kind !== "fight")} Row={Ruling} />
    </>
  );
}
