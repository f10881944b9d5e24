import { fetchFile } from "../../kit/ui/api.ts";
import { Loading } from "../../kit/ui/loading.tsx";
import { useCached } from "../../kit/ui/use-loaded.ts";
import type { NoteView } from "../../kit/view.ts";
import { useLive } from "../table/use-live.ts";
import styles from "./handout.module.css";

/** The page's policy allows a picture from `data:`, and not from `blob:`. */
const addressOf = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("The picture could not be read."));
    reader.readAsDataURL(file);
  });

/** A note's picture. */
export function Handout({ note: { id, title, picture = "" } }: { note: NoteView }) {
  const { campaign, token } = useLive().connection.seat;
  const { value, error } = useCached(["handout", id, picture], () =>
    fetchFile(`/campaigns/${campaign}/notes/${id}/picture`, token).then(addressOf),
  );
  return value === undefined ? <Loading error={error} /> : <img className={styles.handout} src={value} alt={title} />;
}
