import { EyeOff } from "lucide-react";
import type { Entry } from "../../kit/entries.ts";
import { listed } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { CardItem } from "./card.tsx";
import styles from "./entry.module.css";
import { PostItem } from "./post.tsx";

/** `still` leaves out the Storyteller's buttons. */
export function EntryItem({ entry, still }: { entry: Entry; still?: boolean }) {
  const look = entry.kind === "post" ? entry.voice : entry.style;
  return (
    <article
      className={styles.entry}
      data-entry={entry.id}
      data-look={look}
      data-secret={entry.only !== undefined && !entry.apart}
      data-struck={entry.struck ?? false}
    >
      {entry.scene !== undefined && look !== "heading" && look !== "notice" && (
        <p className={classes("label", styles.where)}>{entry.scene}</p>
      )}
      {entry.only && !entry.apart && <Only names={entry.only} />}
      {entry.kind === "post" ? <PostItem post={entry} still={still} /> : <CardItem card={entry} still={still} />}
    </article>
  );
}

function Only({ names }: { names: readonly string[] }) {
  const { me, storyteller } = useTable();
  const others = [
    ...names.filter((name) => storyteller || name !== me.name),
    ...(storyteller ? [] : ["the Storyteller"]),
  ];
  return (
    <p className={styles.only}>
      <EyeOff /> Only {listed(["you", ...others])}
    </p>
  );
}
