import { Check, CloudFog, Ellipsis, EyeOff, Footprints, Megaphone, X } from "lucide-react";
import type { Place } from "../../../documents/adventures/format.ts";
import { handleOf, keyedName, placeCalled } from "../../../documents/adventures/places.ts";
import { Fog } from "../../../kit/maps/fog.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { Opener } from "../../../kit/ui/dialog.tsx";
import { Prose } from "../../../kit/ui/prose.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import type { AtTable } from "../../../kit/ui/table/context.ts";
import { type Opened, useOpened } from "../use-shelf.ts";
import styles from "./card.module.css";
import { CardFoes } from "./foes.tsx";
import { type Key, useKeyCard, visitAt } from "./keys.ts";
import { Notes } from "./notes.tsx";
import { CardPart } from "./part.tsx";
import { PlaceMenu } from "./place-menu.tsx";
import { CardTreasure } from "./treasure.tsx";
import { useGoing } from "./use-going.ts";
import { CardWandering } from "./wandering.tsx";

interface Props {
  readonly booklet: Opened;
  readonly place: Place;
  /** Turns to another place. */
  readonly onPlace: (place: Place) => void;
  readonly onClose?: () => void;
}

/** Whether it is still in fog, on a map whose fog only the Storyteller lifts. */
function isFogged({ view }: AtTable, { booklet, place }: Key): boolean {
  const { board, options, pins, fog } = view.map;
  const pin = pins?.find(({ marks }) => marks?.booklet === booklet && marks.place === place);
  return !!board && !!pin && options?.sight === 0 && !new Fog(board, fog?.known ?? "").knows(pin.at);
}

/** All that the Storyteller needs to run one place. */
export function KeyCard({ booklet, place, onPlace, onClose }: Props) {
  const table = useActing();
  const { takeParty } = useGoing();
  const { key, name, text, notes, foes = [], treasure = [], doubts = [] } = place;
  const at = { booklet: booklet.id, place: handleOf(place) };
  const { walkedIn } = table.view.shelf;
  const isHere = walkedIn?.booklet === at.booklet && walkedIn.place === at.place;
  const { read } = visitAt(table, at);
  const fogged = isFogged(table, at);
  const dismiss = (doubt: string) =>
    table.tap({
      type: "write-in-booklet",
      booklet: booklet.id,
      part: "places",
      replaces: at.place,
      entry: { ...place, doubts: doubts.filter((each) => each !== doubt) },
    });

  return (
    <section className={styles.keyCard} aria-label={`Key: ${keyedName(place)}`}>
      <header>
        {key !== undefined && <span className={styles.key}>{key}</span>}
        <h3 className="grow">{name}</h3>
        <small className="secret-part" title="Only you">
          <EyeOff /> <span className={onClose && "spoken"}>Only you</span>
        </small>
        <Opener
          className="icon"
          title={keyedName(place)}
          aria-label="More for this place"
          dialog={<PlaceMenu booklet={booklet} place={place} />}
        >
          <Ellipsis />
        </Opener>
        {onClose && (
          <button className="icon" aria-label="Close the card" title="Close the card" onClick={onClose}>
            <X />
          </button>
        )}
      </header>
      {text && (
        <div className={styles.aloud}>
          <Prose text={text} />
          <button data-done={read} onClick={() => table.tap({ type: "read-place", ...at })}>
            {read ? <Check /> : <Megaphone />} {read ? "Read it again" : "Read aloud"}
          </button>
        </div>
      )}
      {notes && (
        <CardPart title="Secret notes">
          <Notes text={notes} places={booklet.adventure.places} from={place} onPlace={onPlace} />
        </CardPart>
      )}
      {foes.length > 0 && <CardFoes at={at} foes={foes} />}
      {treasure.length > 0 && <CardTreasure at={at} treasure={treasure} />}
      {doubts.length > 0 && (
        <CardPart title="Guessed when it was read in">
          {doubts.map((doubt) => (
            <p key={doubt} className={styles.doubt}>
              <span className="grow">{doubt}</span>
              <button
                className="icon"
                aria-label={`Dismiss: ${doubt}`}
                title="Dismiss"
                disabled={!booklet.fresh}
                onClick={() => dismiss(doubt)}
              >
                <Check />
              </button>
            </p>
          ))}
        </CardPart>
      )}
      <CardWandering booklet={booklet} place={place} />
      {booklet.adventure.cover.start === undefined && (!isHere || fogged) && (
        <div className={classes("row tight", styles.part, styles.ways)}>
          {!isHere && (
            <button onClick={() => takeParty(at)}>
              <Footprints /> Take the party here
            </button>
          )}
          {fogged && (
            <button onClick={() => table.tap({ type: "show-place", ...at })}>
              <CloudFog /> Lift its fog
            </button>
          )}
        </div>
      )}
    </section>
  );
}

/** The card at the table, once its booklet has come. */
export default function OpenCard({ at }: { at: Key }) {
  const { booklet } = useOpened(at.booklet);
  const [, open] = useKeyCard();
  const place = booklet && placeCalled(booklet.adventure, at.place);
  if (!place) return null;
  const onPlace = (other: Place) => open({ booklet: booklet.id, place: handleOf(other) });
  return <KeyCard key={`${at.booklet}/${at.place}`} {...{ booklet, place, onPlace }} onClose={() => open()} />;
}
