import styles from "./avatar.module.css";

const HUES = 6;

/** A portrait, or else a round initial. The same name always gets the same colour. */
export function Avatar({ name, grey, portrait }: { name: string; grey?: boolean; portrait?: string }) {
  if (portrait !== undefined) return <img className={styles.avatar} data-part="avatar" src={portrait} alt="" />;
  const letters = Array.from(name);
  const hue = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % HUES;
  // A band shares its initial, and differs by number.
  const number = grey ? / (\d\d?)$/.exec(name)?.[1] : undefined;
  return (
    <span className={styles.avatar} data-part="avatar" data-hue={grey ? "grey" : hue} aria-hidden>
      {number ?? letters[0]?.toUpperCase()}
    </span>
  );
}
