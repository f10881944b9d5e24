import styles from "./avatar.module.css";
import { colourOfName, GREY } from "./table/colours.ts";

interface Props {
  readonly name: string;
  readonly grey?: boolean;
  readonly colour?: string;
  readonly portrait?: string;
}

/** A portrait, or else a round initial. It is as wide as `--face`. */
export function Avatar({ name, grey, colour, portrait }: Props) {
  if (portrait !== undefined) return <img className={styles.avatar} data-part="avatar" src={portrait} alt="" />;
  const backgroundColor = colour ?? (grey ? GREY : colourOfName(name));
  return (
    <span className={styles.avatar} data-part="avatar" style={{ backgroundColor }} aria-hidden>
      {Array.from(name)[0]?.toUpperCase()}
    </span>
  );
}
