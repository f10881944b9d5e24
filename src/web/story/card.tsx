import { BookOpen, EyeOff, Pen, Undo2 } from "lucide-react";
import { lazy, useState } from "react";
import { Link } from "wouter";
import type { CardView, OutcomeView, RollView } from "../../kit/card-view.ts";
import type { Request } from "../../kit/command.ts";
import { correctionKey, offerKey } from "../../kit/entries.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import type { AnyCommand } from "../../kit/ui/table/commands.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Working } from "../../kit/ui/working.tsx";
import type { View } from "../../kit/view.ts";
import { DiceMark } from "../dice/mark.tsx";
import { useLive } from "../table/use-live.ts";
import styles from "./card.module.css";
import entryStyles from "./entry.module.css";
import { icons } from "./icons.ts";
import type { CardEntry } from "./rounds.ts";
import { stopped } from "./spoken.ts";

const Rewind = lazy(() => import("../tools/rewind.tsx"));
const Correct = lazy(() => import("../tools/correct.tsx"));

export function CardItem({ card, still }: { card: CardEntry; still?: boolean }) {
  const { storyteller } = useTable();
  const { connection } = useLive();
  const Icon = card.icon && icons[card.icon];
  const mendable = storyteller && !still && !card.struck && !card.lasting;
  const notes = card.notes.map((note, index) => (index < card.notes.length - 1 ? stopped(note) : note));
  return (
    <>
      <header>
        {Icon && <Icon />}
        <span className={entryStyles.title}>{card.title}</span>
        {card.struck ? (
          <span className="badge">Undone</span>
        ) : (
          card.badge && (
            <span className="badge" data-tone={card.badge.tone}>
              {card.badge.text}
            </span>
          )
        )}
        <span className={entryStyles.tools}>
          {card.rule !== undefined && card.style === "card" && !still && (
            <Link
              href={`~/table/${connection.seat.key}/rules/${card.rule}`}
              className="button icon"
              aria-label="The rule"
              title="The rule"
            >
              <BookOpen />
            </Link>
          )}
          {mendable && (
            <Opener
              className="icon"
              title="Rewind"
              aria-label={`Rewind to before: ${card.title}`}
              wide
              dialog={<Rewind entry={card.id} />}
            >
              <Undo2 />
            </Opener>
          )}
        </span>
      </header>
      {card.rolls.length > 0 && (
        <div className={styles.rolls}>
          {card.rolls.map((roll, index) => (
            <Roll key={index} roll={roll} />
          ))}
        </div>
      )}
      {card.outcomes.map((outcome, index) => (
        <Outcome key={index} outcome={outcome} entry={card.id} index={index} mendable={mendable} />
      ))}
      {card.notes.length > 0 && (
        <p className={entryStyles.remark}>
          {notes.map((note, index) =>
            card.secretNotes?.includes(index) ? <Secret key={index} text={`${note} `} /> : `${note} `,
          )}
        </p>
      )}
      {card.rows && card.rows.length > 0 && (
        <dl className={styles.rows}>
          {card.rows.map(({ label, text }, index) => (
            <div key={index}>
              <dt>{label}</dt> <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      <DiceMark entry={card} />
      {mendable && card.offers && <Offers card={card.id} offers={card.offers} />}
    </>
  );
}

const Secret = ({ text }: { text: string }) => (
  <span className="secret-part">
    <EyeOff role="img" aria-label="Secret:" />
    {text}
  </span>
);

/** Leaves out foes who have since been placed, seen or removed. With none left, there is nothing to offer. */
function stillOffered(command: Request, { characters, map }: View): Request | undefined {
  if (command.type !== "bring-on") return command;
  const waiting = (command.characters as string[]).filter((id) => characters[id]?.hidden && !map.tokens?.[id]);
  return waiting.length > 0 ? { ...command, characters: waiting } : undefined;
}

/** Each goes once it has been taken. */
function Offers({ card, offers }: { card: string; offers: NonNullable<CardView["offers"]> }) {
  const tap = useTap();
  const { view } = useTable();
  return (
    <div className={classes("row tight", styles.offers)}>
      {offers.map(({ label, command: offered }, index) => {
        const offer = offerKey(card, index);
        const command = stillOffered(offered, view);
        return (
          command &&
          !(offer in view.offersTaken) && (
            <button key={offer} className="chip" onClick={() => tap({ ...command, offer } as AnyCommand)}>
              {label}
            </button>
          )
        );
      })}
    </div>
  );
}

function Roll({ roll: { who, total, faces, working, typed, secret, needed, verdict, tone } }: { roll: RollView }) {
  const [open, setOpen] = useState(false);
  const plain = faces.length === 1 && faces[0] === total && (needed ?? verdict) !== undefined;
  const surprising = needed && tone && total <= needed.total !== (tone === "good" || tone === "feat");
  return (
    <div className="roll">
      <span className="face" data-tone={tone}>
        {total}
      </span>
      <div>
        <div>{secret ? <Secret text={who} /> : who}</div>
        <small>
          {!plain && <span className="block">{working}</span>}
          {needed && (
            <>
              needed{" "}
              <button
                className={styles.number}
                aria-expanded={open}
                aria-label={`${needed.total}, show the working`}
                onClick={() => setOpen(!open)}
              >
                {needed.total}
              </button>{" "}
              or less{verdict !== undefined && ": "}
            </>
          )}
          {verdict}
          {surprising && <span className="block">Something unseen was at work.</span>}
          {typed && <span className={classes("block", styles.typed)}>physical dice, typed in</span>}
          {open && needed && (
            <span className="block">
              <Working tally={needed} />
            </span>
          )}
        </small>
      </div>
    </div>
  );
}

interface OutcomeProps {
  readonly outcome: OutcomeView;
  readonly entry: string;
  readonly index: number;
  readonly mendable: boolean;
}

function Outcome({ outcome: { kind, who, amount, working, then, typed }, entry, index, mendable }: OutcomeProps) {
  const corrected = useTable().view.corrections[correctionKey(entry, index)];
  const parts = working.parts.length > 0 && <Working tally={working} />;
  return (
    <div className={entryStyles.outcome} data-kind={kind}>
      <p className="grow">
        {amount === undefined ? (
          `${who} is ${kind === "damage" ? "struck" : "healed"}`
        ) : (
          <>
            {corrected !== undefined && <s>{amount}</s>} <strong>{corrected ?? amount}</strong> {kind} to {who}
            {corrected !== undefined && ", corrected"}
          </>
        )}
        <small className="block">
          {parts && then !== undefined ? (
            <>
              ({parts}) {then}
            </>
          ) : (
            parts
          )}
          {parts && amount === undefined && kind === "damage" && ", less any armor"}
          {typed && <span className={styles.typed}> · physical dice, typed in</span>}
        </small>
      </p>
      {mendable && amount !== undefined && (
        <Opener
          className="quiet"
          title={`Correct the ${kind} to ${who}`}
          dialog={<Correct entry={entry} outcome={index} kind={kind} amount={corrected ?? amount} />}
        >
          <Pen /> Correct
        </Opener>
      )}
    </div>
  );
}
