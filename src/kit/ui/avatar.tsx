import styles from "./avatar.module.css";
import { colourOfName, GREY } from "./table/colours.ts";

/** A round initial, for one of the people at the table. Their characters have a `Face`. */
export const Avatar = ({ name, grey }: { name: string; grey?: boolean }) => (
  <span
    className={styles.avatar}
    data-part="avatar"
    style={{ backgroundColor: grey ? GREY : colourOfName(name) }}
    aria-hidden
  >
    {Array.from(name)[0]?.toUpperCase()}
  </span>
);
