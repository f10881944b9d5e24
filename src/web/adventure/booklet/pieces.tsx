import { Check, EyeOff, Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Consequence, Deed } from "../../../documents/adventures/format.ts";
import { sentences } from "../../../kit/phrase.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { Prose } from "../../../kit/ui/prose.tsx";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import entryStyles from "../../story/entry.module.css";
import styles from "./pieces.module.css";
import { useMarked } from "./use-booklet.ts";
import { conditionWords, deedWords, effectWords } from "./words.ts";

// What the booklet's pages are made of.

export function Aloud({ text, label = "Read aloud" }: { text?: string; label?: string }) {
  const { showStory } = useTable();
  const tap = useTap();
  if (!text) return null;
  return (
    <div className={classes("stack tight", styles.aloud)}>
      <Prose text={text} />
      <button className="quiet" onClick={() => tap({ type: "post", text }, showStory)}>
        <Volume2 /> {label}
      </button>
    </div>
  );
}

export const Secret = ({ text, title = "Only you" }: { text?: string; title?: string }) =>
  text ? (
    <div className={classes("box", styles.secretNote)} data-secret>
      <p className={entryStyles.only}>
        <EyeOff /> {title}
      </p>
      <Prose text={text} />
    </div>
  ) : null;

interface ThingProps {
  readonly name: string;
  readonly facts?: string;
  /** What to call it once its name is marked. */
  readonly done?: string;
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

export function Thing({ name, facts, done, tools, children }: ThingProps) {
  const isMarked = useMarked();
  return (
    <article className={classes("stack tight", styles.feature)} aria-label={name}>
      <div className="spread">
        <p className="grow">
          <b>{name}</b>{" "}
          {done !== undefined && isMarked(name) && (
            <span className="badge" data-tone="good">
              <Check /> {done}
            </span>
          )}
          {facts && <small className="block">{facts}</small>}
        </p>
        {tools}
      </div>
      {children}
    </article>
  );
}

export const Consequences = ({ title, list = [] }: { title: string; list?: readonly Consequence[] }) =>
  list.length > 0 && (
    <div className={styles.consequences}>
      <p className="label">{title}</p>
      {list.map((each, index) => (
        <div key={index}>
          <small className="block">{sentences(conditionWords(each), each.as && `${each.as} says:`)}</small>
          {each.say !== undefined && <Prose text={each.say} />}
          <small className="block">{effectWords(each)}</small>
        </div>
      ))}
    </div>
  );

export const withSaying = ({ say, then = [] }: Pick<Deed, "say" | "then">): Consequence[] =>
  say === undefined ? then : [{ say }, ...then];

export const Deeds = ({ deeds = [] }: { deeds?: readonly Deed[] }) =>
  deeds.map((deed, index) => (
    <details key={index} className="fold">
      <summary>
        <span>{deed.label}</span> <small>{deedWords(deed)}</small>
      </summary>
      <Consequences title={deed.otherwise ? "If it works" : "Then"} list={withSaying(deed)} />
      <Consequences title="If it fails" list={deed.otherwise} />
    </details>
  ));
