import { ImagePlus, X } from "lucide-react";
import { type ClipboardEvent, type DragEvent, useRef, useState } from "react";
import { MOST_POSTED_BYTES } from "../../kit/entries.ts";
import { refuse } from "../../kit/refusal.ts";
import { sendFile } from "../../kit/ui/api.ts";
import { useDraft } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLive } from "../table/use-live.ts";
import styles from "./composer.module.css";

interface Attached {
  readonly id: string;
  readonly name: string;
  readonly thumbnail?: string;
}

/** The picture that goes with a draft. It is uploaded at once, so that the post can wait in the outbox like any other. */
export function useAttachment(draft: string) {
  const { campaign, token } = useLive().connection.seat;
  const [picture, setPicture] = useDraft<Attached | undefined>(`${draft}/picture`, undefined);
  const [sent, setSent] = useState<number>();

  async function upload(file: File) {
    if (file.size > MOST_POSTED_BYTES) refuse("too-large", `${file.name} is over 25 MB.`);
    const { portraitFrom } = await import("../../kit/ui/pictures/portrait.ts");
    const thumbnail = await portraitFrom(file);
    const answer = await sendFile<{ picture: string }>(`/campaigns/${campaign}/post-pictures`, token, file, setSent);
    setPicture({ id: answer.picture, name: file.name, thumbnail });
  }

  function attach(file: File | undefined) {
    if (!file || sent !== undefined) return;
    setSent(0);
    void upload(file)
      .catch(complain)
      .finally(() => setSent(undefined));
  }

  const handlers = {
    onPaste(event: ClipboardEvent) {
      const { files, types } = event.clipboardData;
      // Text from a word processor comes with a picture of itself.
      if (files.length === 0 || (types.includes("text/plain") && types.includes("text/html"))) return;
      event.preventDefault();
      attach(files[0]);
    },
    onDragOver(event: DragEvent) {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    },
    onDrop(event: DragEvent) {
      if (event.dataTransfer.files.length === 0) return;
      event.preventDefault();
      attach(event.dataTransfer.files[0]);
    },
  };
  return { picture, setPicture, sent, attach, handlers };
}

type Attachment = ReturnType<typeof useAttachment>;

export function AttachButton({ attach }: Pick<Attachment, "attach">) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        className="icon"
        aria-label="Post a picture"
        title="Post a picture"
        onClick={() => input.current?.click()}
      >
        <ImagePlus />
      </button>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          attach(target.files?.[0]);
          // Or else picking the same file again would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}

export function AttachedPicture({ picture, setPicture, sent }: Attachment) {
  if (sent !== undefined) {
    return (
      <label className={styles.attached} role="status">
        Sending the picture… <progress value={sent < 1 ? sent : undefined} />
      </label>
    );
  }
  return (
    picture && (
      <div className={styles.attached}>
        {picture.thumbnail !== undefined && <img src={picture.thumbnail} alt="" />}
        <span className="grow clip">{picture.name}</span>
        <button className="icon" aria-label="Take the picture off" onClick={() => setPicture(undefined)}>
          <X />
        </button>
      </div>
    )
  );
}
