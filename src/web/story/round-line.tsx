import { EyeOff, Skull } from "lucide-react";
import { Fragment } from "react";
import { Face } from "../../kit/ui/table/face.tsx";
import { icons } from "./icons.ts";
import type { Amount, Line } from "./round-lines.ts";
import styles from "./round.module.css";

/** What a line of a summary shows, whether or not it can be opened. */
export function LineContents({ line }: { line: Line }) {
  const { words, detail, fell, secret, amount } = line;
  return (
    <>
      <Lead line={line} />
      <span className={styles.words}>
        <span className={styles.sentence}>
          {secret && <EyeOff role="img" aria-label="Secret:" />}
          {words.map(({ text, strong }, place) => (
            <Fragment key={place}>{strong ? <b>{text}</b> : text}</Fragment>
          ))}
        </span>{" "}
        {detail !== "" && <small>{detail}</small>}
      </span>{" "}
      {fell && (
        <span className={styles.falls}>
          <Skull /> falls
        </span>
      )}{" "}
      {amount && <Figure line={line} amount={amount} />}
    </>
  );
}

function Lead({ line: { card, blow, roll } }: { line: Line }) {
  if (roll) {
    return (
      <span className="face" data-tone={roll.tone}>
        <span className="spoken">Rolled </span>
        {roll.total}
        <span className="spoken">. </span>
      </span>
    );
  }
  if (blow?.byName !== undefined) return <Face of={blow.by} name={blow.byName} grey={blow.bySide !== "party"} />;
  const Icon = icons[card.icon ?? "melee"];
  return (
    <span className={styles.icon}>
      <Icon />
    </span>
  );
}

function Figure({ line: { blow, own }, amount: { value, was, beforeArmor, then } }: { line: Line; amount: Amount }) {
  const kind = blow?.result === "heal" ? "healing" : blow?.atSide === "party" ? "wound" : "damage";
  const label = kind === "healing" ? kind : beforeArmor ? "before armor" : "damage";
  return (
    <span className={styles.figure} data-kind={kind} title={beforeArmor ? "Before any armor" : undefined}>
      <span>
        {was !== undefined && <s>{was} </s>}
        {beforeArmor && !own && <small aria-hidden>≤</small>}
        <strong>
          {kind === "healing" && "+"}
          {value}
        </strong>
        {then !== undefined && <small> {then}</small>}
      </span>{" "}
      <small className={own ? undefined : "spoken"}>{was === undefined ? label : `${label}, corrected`}</small>
    </span>
  );
}
