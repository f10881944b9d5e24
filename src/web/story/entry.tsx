import { EyeOff } from "lucide-react";
import type { Entry } from "../../campaign/entries.ts";
import { listed, named } from "../../kernel/phrase.ts";
import { useTable } from "../table/context.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Prose } from "../ui/prose.tsx";
import { CardItem } from "./card.tsx";

const written = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** `still` leaves out the Storyteller's buttons. */
export function EntryItem({ entry, still }: { entry: Entry; still?: boolean }) {
  const look = entry.kind === "post" ? entry.voice : entry.style;
  return (
    <article
      className="entry"
      data-look={look}
      data-secret={entry.only !== undefined}
      data-struck={entry.struck ?? false}
    >
      {entry.scene !== undefined && look !== "heading" && look !== "notice" && (
        <p className="where label">{entry.scene}</p>
      )}
      {entry.only && <Only names={entry.only} />}
      {entry.kind === "post" ? <PostItem post={entry} /> : <CardItem card={entry} still={still} />}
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
    <p className="only">
      <EyeOff /> Only {listed(["you", ...others])}
    </p>
  );
}

function PostItem({ post: { voice, speaker, text, rolls, at } }: { post: Entry & { kind: "post" } }) {
  const { view } = useTable();
  const portrait =
    voice === "character" ? view.portraits[named(Object.values(view.characters), speaker)?.id ?? ""] : undefined;
  return (
    <div className="post">
      {voice !== "narration" && <Avatar name={speaker} grey={voice === "player"} portrait={portrait} />}
      <div className="grow">
        {voice !== "narration" && (
          <p className="speaker" title={written.format(new Date(at))}>
            {speaker} {voice === "player" && <small>out of character</small>}
          </p>
        )}
        <Prose text={text} rolls={rolls} />
        {rolls.map(({ label, working, total }, index) => (
          <p key={index} className="muted small">
            {label !== undefined && `${label}: `}
            {working} = {total}
          </p>
        ))}
      </div>
    </div>
  );
}
