import type { ReactNode } from "react";
import type { Cover } from "../../kit/ui/manifest.ts";
import styles from "./book.module.css";
import plain from "./plain-cover.svg";

interface Props {
  readonly name: string;
  readonly cover?: Pick<Cover, "picture" | "subtitle">;
  /** The game that it is for. */
  readonly rules: string;
  readonly blurb: string;
  /** The ways to begin it. */
  readonly children?: ReactNode;
}

/** The title is set over the picture, which cannot use the page's fonts. */
export const Book = ({ name, cover, rules, blurb, children }: Props) => (
  <article className={styles.book} aria-label={name}>
    <div
      className={styles.cover}
      data-title={name}
      data-subtitle={cover?.subtitle ?? "An adventure"}
      data-long={name.length > 18}
      aria-hidden
    >
      <img src={cover?.picture ?? plain} alt="" width={306} height={392} />
    </div>
    <div className={styles.about}>
      <h3>{name}</h3>
      <p className="label">{rules}</p>
      <p className={styles.blurb}>{blurb}</p>
    </div>
    {children && <div className={styles.ways}>{children}</div>}
  </article>
);
