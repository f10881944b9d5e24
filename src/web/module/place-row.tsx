import { ChevronDown, ChevronUp, Coins, EyeOff, Gem, Merge, Scissors } from "lucide-react";
import { useId } from "react";
import { titled } from "../../documents/modules/booklet.ts";
import { openingName } from "../../documents/modules/place-names.ts";
import type { FoundFoe, FoundPlace, FoundTreasure } from "../../documents/modules/reading.ts";
import { sumBy } from "../../kit/arithmetic.ts";
import { moneyText } from "../../kit/money.ts";
import { plural } from "../../kit/nouns.ts";
import { meets, overlapping, type Span, wordsIn } from "../../kit/styled-text.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Opener, useClose } from "../../kit/ui/dialog.tsx";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { CheckThis, Count, Doubts } from "./doubts.tsx";
import styles from "./findings.module.css";
import { widened } from "./marks.ts";
import { intoSight, labelOf, useReview } from "./review.ts";

/** A closed row shows this many of each kind of thing. */
const FEW = 3;
/** The opening words of a sentence. A key's own full stop does not end them. */
const OPENING = /(?<=^|[.!?]["”)]*\s+)(?:\w{1,4}[.)] )?[\p{Lu}\d][^.:!?\n]{0,50}(?:[.:!?]|(?=\s|$))/gu;

const foeText = ({ count, called }: FoundFoe) =>
  `${String(count).toUpperCase()} ${count === 1 ? called : plural(called)}`;

function treasureText({ name, quantity = 1, price, money = 0 }: FoundTreasure): string {
  if (name === undefined) return moneyText(money);
  return `${quantity > 1 ? `${quantity} × ` : ""}${name}${price ? `, ${moneyText(price)}` : ""}`;
}

function Finds({ place: { foes, treasure, traps, doubts }, most }: { place: FoundPlace; most: number }) {
  const more = sumBy([foes, treasure, traps], ({ length }) => Math.max(0, length - most));
  return (
    <span className={styles.finds}>
      {foes.slice(0, most).map((foe, at) => (
        <span key={at} className={styles.find} data-kind={doubts.some((doubt) => meets(doubt, foe)) ? "unsure" : "foe"}>
          <Emblem kind="creature" name={foe.called} /> {foeText(foe)}
        </span>
      ))}
      {treasure.slice(0, most).map((each, at) => (
        <span key={at} className={styles.find} data-kind="treasure">
          {each.name === undefined ? <Coins /> : <Gem />} {treasureText(each)}
        </span>
      ))}
      {traps.slice(0, most).map(({ name }, at) => (
        <span key={at} className={styles.find} data-kind="secret">
          <EyeOff /> {name}
        </span>
      ))}
      {more > 0 && <small>and {more} more</small>}
    </span>
  );
}

function Split({ place }: { place: FoundPlace }) {
  const { document, correct } = useReview();
  const close = useClose();
  const openings = overlapping(document.blocks, place)
    .filter(({ kind }) => kind !== "noise")
    .flatMap((block): Span[] =>
      [...document.text.slice(block.start, block.end).matchAll(OPENING)].map(({ 0: words, index }) => ({
        start: block.start + index,
        end: block.start + index + words.length,
      })),
    )
    .filter(({ start }) => start >= place.title.end && start < place.end);
  if (openings.length === 0)
    return <p className="muted">It has only one sentence. Select some of its words to make a place of them.</p>;
  return (
    <ul className="list">
      {openings.slice(0, 200).map((title) => (
        <li key={title.start}>
          <button
            className="list-row"
            onClick={() => {
              // Only a few words are a title. A sentence stays in the text, with any foes that it names.
              const isTitle = /^(?:\S+ ){0,4}\S+[.:]$|^\w{1,4}[.)] /.test(wordsIn(document, title));
              correct({ start: title.start, end: isTitle ? title.end : title.start, is: "place" });
              close();
            }}
          >
            {wordsIn(document, title)}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Details({ place }: { place: FoundPlace }) {
  const { reading, correct } = useReview();
  const before = reading.places[reading.places.indexOf(place) - 1];
  const figuresOf = ({ name }: FoundFoe) => {
    const creature = reading.creatures.find((each) => each.name === name);
    return creature?.imported?.figures ?? creature?.printed ?? "As in the library, if it is there.";
  };
  return (
    <>
      <dl className={styles.texts}>
        {place.readAloud !== "" && (
          <>
            <dt className="label">Read aloud</dt>
            <dd>
              <Prose text={place.readAloud} />
            </dd>
          </>
        )}
        {place.notes !== "" && (
          <>
            <dt className={classes("label", styles.secret)}>Secret</dt>
            <dd className={styles.secret}>
              <Prose text={place.notes} />
            </dd>
          </>
        )}
        {place.foes.length > 0 && <dt className="label">Foes</dt>}
        {place.foes.map((foe, at) => (
          <dd key={at} className="row">
            <Opener className="chip" title={`How many ${plural(foe.called)}?`} dialog={<Count foe={foe} />}>
              {foeText(foe)}
            </Opener>
            <small className={styles.figures}>{figuresOf(foe)}</small>
          </dd>
        ))}
      </dl>
      <div className="row tight">
        <Opener title="Where does the new place begin?" dialog={<Split place={place} />}>
          <Scissors /> Split
        </Opener>
        <button onClick={() => correct({ ...widened(place.title), is: "no-place" })}>
          <Merge /> {before ? `Merge with ${labelOf(before)}` : "Not a place"}
        </button>
      </div>
    </>
  );
}

export function PlaceRow({ place }: { place: FoundPlace }) {
  const { current, turnTo, document, reading } = useReview();
  const details = useId();
  const open = place === current;
  const name = place.name ?? openingName(place);
  const opening = wordsIn(document, { start: place.title.end, end: Math.min(place.end, place.title.end + 60) })
    .split(" ", 4)
    .join(" ");
  return (
    <li className={styles.place} data-open={open} ref={open ? intoSight : undefined}>
      <button
        className={styles.head}
        aria-expanded={open}
        aria-controls={details}
        onClick={() => turnTo(open ? -1 : place.start)}
      >
        <span className={styles.key}>{place.key ?? reading.places.indexOf(place) + 1}</span>
        <span className={styles.name}>{name === undefined ? `${opening}…` : titled(name)}</span>
        <Finds place={place} most={open ? Infinity : FEW} />
        {place.doubts.length > 0 ? <CheckThis /> : open ? <ChevronUp /> : <ChevronDown />}
      </button>
      <div id={details} className={classes("stack tight", styles.details)}>
        <Doubts doubts={place.doubts} />
        {open && <Details place={place} />}
      </div>
    </li>
  );
}
