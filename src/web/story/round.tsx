import { ChevronDown, ChevronRight, EyeOff, Undo2 } from "lucide-react";
import { lazy, useState } from "react";
import { counted } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { type AtTable, useTable } from "../../kit/ui/table/context.ts";
import { RoundDiceMark } from "../dice/mark.tsx";
import { EntryItem } from "./entry.tsx";
import { LineContents } from "./round-line.tsx";
import { type Line, type Reading, sentenceOf, summaryOf } from "./round-lines.ts";
import styles from "./round.module.css";
import { type Round, titleOf } from "./rounds.ts";

const Rewind = lazy(() => import("../tools/rewind.tsx"));

/** So few misses are shown at once, if they are all that happened. */
const FEW = 2;

export const readingOf = ({ view, storyteller }: AtTable): Reading => ({
  heroes: storyteller
    ? []
    : Object.values(view.characters).flatMap(({ id, played, follower }) => (played && !follower ? id : [])),
  corrections: view.corrections,
});

interface Props {
  readonly round: Round;
  /** It is one line, until the reader opens it. */
  readonly folded?: boolean;
  /** It may have earlier cards that the page has not fetched. */
  readonly cut?: boolean;
  /** A card of it to open. Each request is a new object. */
  readonly sought?: { readonly id: string };
  /** For a shared screen: large, and with nothing to press. */
  readonly display?: boolean;
}

/** A round of a fight at a glance. Each line opens to its card. */
export function RoundSummary({ round, folded = false, cut, sought, display }: Props) {
  const table = useTable();
  const { own, others, misses, hits, fallen } = summaryOf(round, readingOf(table));
  const { id, cards, struck } = round;
  // By key: what the reader has opened or shut.
  const [chosen, setChosen] = useState<Readonly<Record<string, boolean>>>({});
  const [found, setFound] = useState<Props["sought"]>();
  if (sought && sought !== found) {
    const line = [...own, ...others, ...misses].find(({ card }) => card.id === sought.id);
    setFound(sought);
    setChosen({
      ...chosen,
      round: true,
      ...(line && { [line.key]: true }),
      ...(line && misses.includes(line) && { misses: true }),
    });
  }
  // Whoever is reading a card must not have it folded away by the next round.
  const choose = (key: string, open: boolean) => setChosen({ ...chosen, round: true, [key]: open });
  const open = chosen.round ?? !folded;
  const quiet = misses.length <= FEW && [...own, ...others].every(({ blow }) => !blow);
  const showsMisses = chosen.misses ?? quiet;

  const title = titleOf(round);
  const [first] = cards;
  const secret = cards.every(({ only, apart }) => only && !apart);
  const [news] = [...own, ...others];
  const brief = [hits, fallen].filter(Boolean).join(", ") || (news && sentenceOf(news));
  const heading = (
    <>
      <span className="grow">
        <b>
          {secret && <EyeOff role="img" aria-label="Secret:" />} {title}
        </b>{" "}
        <small>
          {[first?.scene, cut ? "in part" : struck ? "" : open ? fallen : brief].filter(Boolean).join(" · ")}
        </small>
      </span>{" "}
      {struck && <span className="badge">Undone</span>}
    </>
  );
  const list = (lines: readonly Line[], label: string, className?: string) =>
    lines.length > 0 && (
      <ul className={className} aria-label={label}>
        {lines.map((line) => (
          <li key={line.key} data-secret={line.secret} data-own={line.own} data-news={!line.blow}>
            {display ? (
              <div className={styles.line}>
                <LineContents line={line} />
              </div>
            ) : (
              <button
                className={styles.line}
                aria-expanded={chosen[line.key] ?? false}
                onClick={() => choose(line.key, !chosen[line.key])}
              >
                <LineContents line={line} />
              </button>
            )}
            {chosen[line.key] && <EntryItem entry={line.card} />}
          </li>
        ))}
      </ul>
    );
  const column = others.some(({ amount }) => amount) && (
    <span className="label" aria-hidden>
      Damage
    </span>
  );
  const missed = counted(misses.length, "miss", "misses");

  return (
    // The announcer reads it out once, in a few sentences.
    <div
      role="group"
      aria-label={title}
      aria-live="off"
      className={classes(styles.round, display ? styles.display : undefined)}
      data-entry={id}
      data-cards={cards.map((card) => card.id).join(" ")}
      data-open={open}
      data-struck={struck}
      data-secret={secret}
    >
      {display ? (
        <p className={styles.head}>
          {heading} {own.length === 0 && column}
        </p>
      ) : (
        <button className={styles.head} aria-expanded={open} onClick={() => choose("round", !open)}>
          {heading} {open ? own.length === 0 && column : <ChevronDown />}
        </button>
      )}
      {open && (
        <>
          {list(own, "Your results", styles.own)}
          {own.length > 0 && others.length > 0 && (
            <p className={styles.between} aria-hidden>
              <span className="label">Everyone else</span> {column}
            </p>
          )}
          {list(others, "What happened", styles.others)}
        </>
      )}
      <div className={styles.foot}>
        {open &&
          misses.length > 0 &&
          (display ? (
            <small>{missed}</small>
          ) : (
            <button className="quiet" aria-expanded={showsMisses} onClick={() => choose("misses", !showsMisses)}>
              {showsMisses ? <ChevronDown /> : <ChevronRight />} {missed}
            </button>
          ))}
        {!display && <RoundDiceMark cards={cards} onlyFaults={!open} />}
        {open && first && table.storyteller && !display && !struck && (
          <Opener
            className="quiet"
            title="Rewind"
            aria-label={`Rewind to before: ${title}`}
            wide
            dialog={<Rewind entry={first.id} />}
          >
            <Undo2 /> Rewind
          </Opener>
        )}
      </div>
      {open && showsMisses && list(misses, "Misses", classes(styles.others, styles.misses))}
    </div>
  );
}
