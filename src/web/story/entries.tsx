import { Fragment } from "react";
import { MOST_UNREAD } from "../../campaign/protocol.ts";
import type { Entry } from "../../kit/entries.ts";
import styles from "./entry.module.css";
import { EntryItem } from "./entry.tsx";
import type { Reading } from "./reader.ts";
import { RoundSummary } from "./round.tsx";
import { currentRounds, inRounds } from "./rounds.ts";

type Props = Partial<Pick<Reading, "before" | "after" | "unread" | "sought">> & { readonly entries: readonly Entry[] };

/** A stretch of the story, with one summary for each round of a fight. */
export function Entries({ entries, before, after, unread, sought }: Props) {
  const story = inRounds(entries);
  const current = after ? [] : currentRounds(story);
  const from = entries.findIndex(({ id }) => id === unread?.from);
  const unseen = new Set(from < 0 ? [] : entries.slice(from).map(({ id }) => id));
  const firstNew = story.find(({ id }) => unseen.has(id));
  const [earliest] = entries;
  const cut = before && earliest?.kind === "card" && earliest.style !== "heading" ? earliest : undefined;
  const wanted = sought?.missed ? undefined : sought;
  return story.map((item) => (
    <Fragment key={item.kind === "round" ? item.key : item.id}>
      {unread && item === firstNew && (
        <p className={styles.unread} data-part="unread">
          New since your last visit:{" "}
          {unread.count < MOST_UNREAD ? unread.count : `${MOST_UNREAD.toLocaleString("en")} or more`}
        </p>
      )}
      {item.kind === "round" ? (
        <RoundSummary
          round={item}
          folded={!current.includes(item)}
          cut={item.cards[0] === cut}
          sought={item.cards.some(({ id }) => id === wanted?.id) ? wanted : undefined}
        />
      ) : (
        <EntryItem entry={item} />
      )}
    </Fragment>
  ));
}
