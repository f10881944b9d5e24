import { Pen } from "lucide-react";
import { lazy } from "react";
import type { Entry } from "../../kit/entries.ts";
import { named } from "../../kit/phrase.ts";
import { Avatar } from "../../kit/ui/avatar.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { useSetting, useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import { DiceMark } from "../dice/mark.tsx";
import { useLinks } from "../notes/links.ts";
import { PostPicture } from "./post-picture.tsx";
import styles from "./post.module.css";

const Revise = lazy(() => import("./revise.tsx"));

export type PostEntry = Entry & { kind: "post" };

const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const written = (at: string): string => format.format(new Date(at));

export function PostItem({ post, still }: { post: PostEntry; still?: boolean }) {
  const { view, me, storyteller } = useTable();
  const linked = useLinks(post.text);
  const byPost = useSetting("pace", "by-post");
  const { voice, speaker, text, rolls, at, author, edited, deleted, picture } = post;
  const character = voice === "character" ? named(Object.values(view.characters), speaker) : undefined;
  const own = author === me.id && me.role !== "spectator";
  const title = own ? "Edit or delete" : "Delete";
  return (
    <div className={styles.post} data-part="posted">
      {voice === "character" && <Face of={character?.id} name={speaker} grey />}
      {voice === "player" && <Avatar name={speaker} grey />}
      <div className="grow">
        {voice !== "narration" && (
          <p className={styles.speaker} title={written(at)}>
            {speaker} {voice === "player" && <small>out of character</small>}
          </p>
        )}
        {deleted ? (
          <p className="muted">This post was deleted.</p>
        ) : (
          <Prose text={text} rolls={rolls} linked={linked} />
        )}
        {picture !== undefined && !deleted && <PostPicture entry={post.id} picture={picture} speaker={speaker} />}
        {rolls.map(({ label, working, total }, index) => (
          <p key={index} className="muted small">
            {label !== undefined && `${label}: `}
            {working} = {total}
          </p>
        ))}
        {post.struck && <span className="badge">Undone</span>}
        <DiceMark entry={post} />
        <small className="block">
          {byPost && <time dateTime={at}>{written(at)} </time>}
          {edited !== undefined && !deleted && <span title={written(edited)}>(edited)</span>}
        </small>
      </div>
      {(own || storyteller) && !still && !deleted && (
        <Opener
          className={classes("icon", styles.revise)}
          title={title}
          aria-label={`${title}: ${text.slice(0, 40) || "A picture"}`}
          wide
          dialog={<Revise post={post} own={own} />}
        >
          <Pen />
        </Opener>
      )}
    </div>
  );
}
