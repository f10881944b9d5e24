import { useState } from "react";
import type { Entry } from "../../kit/entries.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { LongText } from "../../kit/ui/fields.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";
import styles from "./revise.module.css";

/** An author edits or deletes a post. The Storyteller can delete anyone's. */
export default function Revise({ post, own }: { post: Entry & { kind: "post" }; own: boolean }) {
  const { send } = useTable();
  const [text, setText] = useDraft(`edit/${post.id}`, post.text);
  const [deleting, setDeleting] = useState(!own);
  const stand = post.rolls.length > 0 ? "Its rolls stand." : undefined;
  async function finish(command: Parameters<typeof send>[0]) {
    await send(command);
    setText(undefined);
  }
  if (deleting) {
    return (
      <DialogForm submit="Delete it for good" onSubmit={() => finish({ type: "delete-post", entry: post.id })}>
        <div className={styles.preview}>
          <Prose text={post.text} rolls={post.rolls} />
        </div>
        <p>
          {post.picture === undefined ? "These words" : "These words and the picture"} will be removed for everyone, and
          no rewind brings them back. Backups and archives that were made before now still hold them. {stand}
        </p>
      </DialogForm>
    );
  }
  const remove = (
    <button type="button" className="danger" onClick={() => setDeleting(true)}>
      Delete…
    </button>
  );
  return (
    <DialogForm submit="Save" extra={remove} onSubmit={() => finish({ type: "edit-post", entry: post.id, text })}>
      <LongText
        label="Your post"
        hint={`It will show as edited. ${stand ?? ""}`}
        rows={8}
        data-first
        value={text}
        onChange={setText}
      />
    </DialogForm>
  );
}
