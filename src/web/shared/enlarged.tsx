import { Loading } from "../../kit/ui/loading.tsx";
import styles from "./enlarged.module.css";
import { usePicture } from "./use-picture.ts";

/** A picture as large as the screen allows, for a dialog. */
export function Enlarged({ path, id, alt }: { path: string; id: string; alt: string }) {
  const { value, error } = usePicture(path, id);
  return value === undefined ? <Loading error={error} /> : <img className={styles.enlarged} src={value} alt={alt} />;
}
