import { ChevronLeft, ChevronRight, X } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useMemo, useRef, useState } from "react";
import type { Correction } from "../../documents/modules/reading.ts";
import { type Block, firstAfter, meets, overlapping, type Span, wordsIn } from "../../kit/styled-text.ts";
import { classes } from "../../kit/ui/classes.ts";
import { movedBy, selectedOn } from "./choosing.ts";
import { cutAt, type Leaf, leavesOf, type Mark, marksIn, widened } from "./marks.ts";
import { intoSight, useReview } from "./review.ts";
import styles from "./source.module.css";

/** One that the browser does not show by itself is `drawn`. */
type Chosen = Span & { readonly drawn?: true };

const makes = {
  place: "Place",
  aloud: "Read aloud",
  secret: "Secret",
  foe: "Foe",
  treasure: "Treasure",
  table: "Table",
} as const;
const unmakes = { place: "Not a place", foe: "Not a foe", treasure: "Not treasure", table: "Not a table" } as const;
const legend = {
  place: "Place",
  aloud: "Read aloud",
  foe: "Foes",
  treasure: "Treasure",
  secret: "Trap",
  unsure: "Unsure",
};

interface PassageProps {
  readonly block: Block;
  readonly marks: readonly Mark[];
  readonly drawn?: Span;
  readonly onTap: (piece: Span) => void;
}

function Passage({ block, marks, drawn, onTap }: PassageProps) {
  const { document, reading, current } = useReview();
  const [bold, italic] = [overlapping(document.bold, block), overlapping(document.italic, block)];
  const opened = overlapping(reading.places, block).find(({ title }) => meets(widened(title), block));
  const isCurrent = current !== undefined && meets(current, block);
  return (
    <p
      className={styles.passage}
      data-kind={block.kind}
      data-boxed={block.boxed}
      data-current={isCurrent}
      data-key={opened && (opened.key?.slice(0, 4) ?? "•")}
      data-start={block.start}
    >
      {cutAt(block, [...marks, ...bold, ...italic, ...(drawn ? [drawn] : [])]).map((piece) => (
        <span
          key={piece.start}
          ref={piece.end === drawn?.end ? intoSight : undefined}
          className={styles.piece}
          data-at={piece.start}
          data-mark={marks.findLast((mark) => meets(mark, piece))?.kind}
          data-bold={bold.some((span) => meets(span, piece))}
          data-italic={italic.some((span) => meets(span, piece))}
          data-chosen={drawn && meets(drawn, piece)}
          onClick={() => getSelection()?.isCollapsed && onTap(piece)}
        >
          {document.text.slice(piece.start, piece.end)}
        </span>
      ))}
    </p>
  );
}

function Sheet({ leaf }: { leaf: Leaf }) {
  const { document, reading, at, turnTo, correct } = useReview();
  const [chosen, choose] = useState<Chosen>();
  const sheet = useRef<HTMLDivElement>(null);
  const help = useId();
  const marks = useMemo(() => marksIn(reading, leaf), [reading, leaf]);

  useEffect(() => {
    function follow() {
      const span = sheet.current && selectedOn(sheet.current, document.text);
      // A press on one of the buttons takes the selection away before it clicks.
      if (span) choose(span);
    }
    window.document.addEventListener("selectionchange", follow);
    return () => window.document.removeEventListener("selectionchange", follow);
  }, [document]);
  useEffect(() => {
    const start = leaf.blocks[firstAfter(leaf.blocks, at)]?.start;
    const passage = sheet.current?.querySelector<HTMLElement>(`[data-start="${start ?? ""}"]`);
    if (passage && !sheet.current?.contains(window.document.activeElement))
      sheet.current?.scrollTo({ top: passage.offsetTop - 60 });
  }, [at, leaf]);

  function tap(piece: Span) {
    const mark = marks.findLast((each) => each.kind !== "unsure" && meets(each, piece));
    choose(mark && { start: mark.start, end: mark.end, drawn: true });
    turnTo(piece.start);
  }
  function settle(correction?: Correction) {
    if (correction) correct(correction);
    choose(undefined);
    getSelection()?.removeAllRanges();
    sheet.current?.focus({ preventScroll: true });
  }
  function onKeyDown(event: KeyboardEvent) {
    const moved = movedBy(event, chosen, leaf, document.text);
    if (event.key === "Escape") settle();
    if (!moved) return;
    event.preventDefault();
    getSelection()?.removeAllRanges();
    choose({ ...moved, drawn: true });
  }

  return (
    <>
      <div
        ref={sheet}
        className={styles.sheet}
        role="group"
        aria-label={`Page ${leaf.page}`}
        aria-describedby={help}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {leaf.blocks.map((block) => (
          <Passage
            key={block.start}
            block={block}
            marks={marks.filter((mark) => meets(mark, block))}
            drawn={chosen?.drawn && chosen}
            onTap={tap}
          />
        ))}
      </div>
      <p id={help} className="spoken" role="status">
        {chosen
          ? `Selected: ${wordsIn(document, chosen).slice(0, 200)}`
          : "The arrow keys select words and paragraphs, and with Shift select more."}
      </p>
      {chosen ? (
        <div className={classes("row tight", styles.tools)} role="group" aria-label="Make the selected text">
          {(Object.keys(makes) as (keyof typeof makes)[]).map((is) => {
            const mark =
              is === "aloud" || is === "secret"
                ? undefined
                : marks.find((each) => each.kind === is && each.start === chosen.start && each.end >= chosen.end);
            const { start, end } = mark ?? chosen;
            const undone = mark && (is as keyof typeof unmakes);
            return (
              <button
                key={is}
                className="chip"
                onClick={() => settle({ start, end, is: undone ? `no-${undone}` : is })}
              >
                {undone ? unmakes[undone] : makes[is]}
              </button>
            );
          })}
          <button className="icon" aria-label="Leave it as it is" onClick={() => settle()}>
            <X />
          </button>
        </div>
      ) : (
        <p className={classes("row tight small", styles.tools)}>
          {Object.entries(legend).map(([kind, name]) => (
            <span key={kind} className={classes(styles.piece, styles.sample)} data-mark={kind}>
              {name}
            </span>
          ))}
          <span className={classes("muted", styles.hint)}>Select text to correct it</span>
        </p>
      )}
    </>
  );
}

/** The module's own words, a page at a time, with what was found in them. */
export function Source() {
  const { document, at, turnTo } = useReview();
  const leaves = useMemo(() => leavesOf(document), [document]);
  const index = Math.min(leaves.length - 1, firstAfter(leaves, at));
  const leaf = leaves[index];
  const turner = (to?: Leaf) => ({ className: "icon", disabled: !to, onClick: () => to && turnTo(to.start) });
  return (
    <section className={styles.source} aria-label="What the module says">
      <div className="spread">
        <h2 className="label clip">What the module says</h2>
        <div className="row tight nowrap small">
          <button aria-label="Previous page" {...turner(leaves[index - 1])}>
            <ChevronLeft />
          </button>
          Page {leaf?.page} of {leaves.at(-1)?.page}
          <button aria-label="Next page" {...turner(leaves[index + 1])}>
            <ChevronRight />
          </button>
        </div>
      </div>
      {leaf && <Sheet key={leaf.start} leaf={leaf} />}
    </section>
  );
}
