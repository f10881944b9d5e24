import { BowArrow, DoorClosed, DoorOpen, Ellipsis, Footprints, Sparkles, Sword } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { clamp } from "../../kit/arithmetic.ts";
import { apart, type Point, rounded } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { classes } from "../../kit/ui/classes.ts";
import type { AnyCommand } from "../../kit/ui/table/commands.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { discOf } from "./arrows.tsx";
import { type Lens, onScreen } from "./camera.ts";
import styles from "./cards.module.css";
import type { Hands } from "./use-hands.ts";
import type { Proposed } from "./use-proposal.ts";

const icons = { melee: Sword, missile: BowArrow, magic: Sparkles };

/** In pixels: half the card's width. */
const HALF = 140;

interface Props {
  readonly map: MapView;
  readonly hands: Hands;
  readonly proposed: Proposed;
}

/** It points at what was tapped, from the side away from whoever is to act. */
export function ProposalCard({ lens, ...props }: Props & { lens: Lens }) {
  const { hands, map, proposed } = props;
  const { x, y } = onScreen(lens, proposed.anchor);
  const rim = proposed.anchor.radius * lens.zoom + 12;
  const below = (discOf(map, proposed.by)?.y ?? Infinity) < proposed.anchor.y;
  const left = clamp(x, HALF, lens.width - HALF);
  const card = useRef<HTMLDivElement>(null);
  // Whoever came by keyboard goes on by keyboard.
  useEffect(() => {
    if (card.current?.parentElement?.querySelector(":focus-visible")) card.current.querySelector("button")?.focus();
  }, [hands.proposal, proposed.approaches.length]);

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "Escape") hands.propose(undefined);
  }
  return (
    <div
      ref={card}
      className={styles.pointing}
      role="group"
      aria-label="Proposal"
      aria-live="polite"
      data-below={below}
      data-proposal
      style={{ left, top: below ? y + rim : y - rim, "--tip": `${x - left}px` } as CSSProperties}
      onKeyDown={onKeyDown}
    >
      <Proposing {...props} />
    </div>
  );
}

function Proposing({ map, hands, proposed }: Props) {
  const { storyteller } = useTable();
  const { proposal } = hands;
  if (proposal?.is === "look") return <Looking {...{ map, hands, proposed }} at={proposal.at} />;
  if (proposal?.is === "walk") {
    function walk(by: string, to: Point) {
      hands.move(by, to);
      // No wall stops the Storyteller's moves, so their hand is left empty.
      if (storyteller) hands.choose();
    }
    const length = rounded((proposed.path.length - 1) * (map.board?.scale ?? 1));
    return (
      <button className={styles.offer} onClick={() => walk(proposal.by, proposal.to)}>
        <Footprints /> Move here
        {proposed.path.length > 2 && <small>{`${length} ${map.board?.unit ?? ""}`}</small>}
      </button>
    );
  }
  const door = map.doors?.find(({ id }) => id === proposal?.door);
  return (
    door && (
      <button className={styles.offer} onClick={() => hands.onDoor(door)}>
        {door.open ? <DoorClosed /> : <DoorOpen />}
        {door.open ? "Shut it" : "Open it"}
      </button>
    )
  );
}

function Looking({ map, hands, proposed: { by, anchor, approaches }, at }: Props & { at: string }) {
  const { view, select } = useTable();
  const [, navigate] = useLocation();
  const tap = useTap();
  const [other, actor] = [view.characters[at], discOf(map, by)];
  const { scale = 1, unit = "" } = map.board ?? {};
  const gap = actor && Math.round((apart(actor, anchor) - actor.radius - anchor.radius + 1) * scale);
  function more() {
    select(approaches.length > 0 ? (by ?? at) : at);
    hands.propose(undefined);
    navigate("/act");
  }
  return (
    <>
      <p className="spread">
        <b className={classes("clip", styles.title)}>{other?.name}</b>
        <small>{[other?.status, gap !== undefined && `${gap} ${unit}`].filter(Boolean).join(" · ")}</small>
      </p>
      {approaches.map(({ kind, name, figure, text, command }, index) => {
        const Icon = icons[kind];
        return (
          <button
            key={kind}
            className={styles.offer}
            data-best={index === 0}
            onClick={() => tap(command as AnyCommand, () => hands.propose(undefined))}
          >
            <Icon />
            <span className="grow">
              {name} <small className="block">{text}</small>
            </span>
            <strong className={styles.figure}>{figure}</strong>
          </button>
        );
      })}
      {approaches.length > 0 ? (
        <button className={styles.more} aria-label="Something else" title="Something else" onClick={more}>
          <Ellipsis />
        </button>
      ) : (
        <button onClick={more}>Sheet</button>
      )}
    </>
  );
}
