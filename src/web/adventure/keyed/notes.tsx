import { Fragment } from "react";
import type { Place } from "../../../documents/adventures/format.ts";
import { liveWordsIn } from "../../../documents/adventures/live-words.ts";
import { keyedName } from "../../../documents/adventures/places.ts";
import { Prose } from "../../../kit/ui/prose.tsx";
import styles from "./card.module.css";
import { useTold } from "./told.tsx";

interface Props {
  readonly text: string;
  readonly places: readonly Place[];
  /** The place whose notes these are. */
  readonly from?: Place;
  readonly onPlace: (place: Place) => void;
}

/** A Storyteller's text, in which dice roll in secret and other places open. */
export function Notes({ text, places, from, onPlace }: Props) {
  const { tell, told } = useTold();
  function draw(words: string) {
    const live = liveWordsIn(words, places, from);
    return (
      <>
        {live.map(({ start, end, notation = "", place }, at) => (
          <Fragment key={start}>
            {words.slice(live[at - 1]?.end ?? 0, start)}
            <button
              className={styles.live}
              title={place ? keyedName(place) : "Roll it, in secret"}
              data-dice={!place}
              onClick={() => (place ? onPlace(place) : tell({ type: "roll", notation, audience: "storyteller" }))}
            >
              {words.slice(start, end)}
            </button>
          </Fragment>
        ))}
        {words.slice(live.at(-1)?.end ?? 0)}
      </>
    );
  }
  return (
    <>
      <Prose text={text} draw={draw} />
      <div className={styles.result}>{told}</div>
    </>
  );
}
