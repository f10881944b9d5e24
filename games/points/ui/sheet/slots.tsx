import { type KeyboardEvent, lazy, useEffect, useRef } from "react";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Problem } from "../../../../src/kit/ui/loading.tsx";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { useTap } from "../../../../src/kit/ui/table/context.ts";
import { type Item, itemsAt, type Load, slotsUsed, takesPlace } from "../../character/stowage.ts";
import { containerPositions, type Place, regionNames, SLOTS } from "../../rules/regions.ts";
import { describeGear } from "../describe.ts";
import type { Hero } from "../types.ts";
import styles from "./slots.module.css";
import { type Moving, useMoving } from "./use-moving.ts";

const ItemDialog = lazy(() => import("../../../../src/kit/ui/sheet/item-dialog.tsx"));

/** Two to a row, with the hands side by side. */
const inPairs = ["head", "chest", "right", "left", "back", "legs"] as const;

const arrows: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The six regions of the body and the three container positions. */
export function Slots({ character }: { character: Hero }) {
  const { id, played, details } = character;
  const load: Load = { items: details.belongings, stowage: details.sheet.stowage };
  const moving = useMoving(id, load);
  const { held, dragging, problem, last } = moving;
  const grid = useRef<HTMLDivElement>(null);

  const inHand = dragging ? undefined : held?.id;
  useEffect(() => {
    if (inHand !== undefined)
      grid.current
        ?.querySelector<HTMLElement>('[data-container]:has([aria-pressed="true"]) [data-put]')
        ?.focus({ preventScroll: true });
  }, [inHand]);
  // The answer can come before the view that moves the item, so this follows both.
  const landed = last && load.stowage[last.item];
  useEffect(() => {
    const free = document.activeElement === document.body || grid.current?.contains(document.activeElement);
    if (last && free)
      grid.current?.querySelector<HTMLElement>(`[data-item="${last.item}"]`)?.focus({ preventScroll: true });
  }, [last, landed]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    // Keys also bubble here from an item's dialog.
    if (!held || !event.currentTarget.contains(event.target as Node)) return;
    if (event.key === "Escape") moving.letGo();
    const by = arrows[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const targets = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-put]")];
    targets.at((targets.indexOf(event.target as HTMLElement) + by) % targets.length)?.focus();
  }

  const common = { moving, played };
  return (
    <div ref={grid} className={classes("stack tight", styles.slots)} onKeyDown={onKeyDown}>
      {played && <small>Drag an item to move it, or choose it and then a place.</small>}
      <div className={styles.stowages}>
        {inPairs.map((region) => (
          <Stowage key={region} title={regionNames[region]} place={region} items={itemsAt(load, region)} {...common} />
        ))}
        {containerPositions.map(({ hook, inside }, index) => {
          const [container] = itemsAt(load, hook);
          const hangs = held?.traits.container && (!container || container === held);
          return (
            <Stowage
              key={hook}
              title={`Container ${index + 1}`}
              place={hangs ? hook : inside}
              container={container ?? null}
              items={itemsAt(load, inside)}
              {...common}
            />
          );
        })}
      </div>
      {held && !dragging && (
        <div className={classes("stack tight", styles.inHand)}>
          <Problem>{problem}</Problem>
          <div className="row nowrap tight">
            <p className="grow">
              <b>Where does {held.name} go?</b> <small className="block">{describeGear(held)}</small>
            </p>
            <Opener
              title={held.name}
              aria-label={`More for ${held.name}`}
              dialog={<ItemDialog character={character} belonging={held} />}
            >
              More
            </Opener>
            <button onClick={moving.letGo}>Cancel</button>
          </div>
        </div>
      )}
      <small aria-live="polite">{last?.words}</small>
      <Unslotted character={character} />
    </div>
  );
}

interface StowageProps {
  readonly title: string;
  /** Where the item in hand would go. */
  readonly place: Place;
  readonly items: readonly Item[];
  /** Null for a position with no container in it. */
  readonly container?: Item | null;
  readonly moving: Moving;
  readonly played: boolean;
}

function Stowage({ title, place, items, container, moving, played }: StowageProps) {
  const { held, dragging } = moving;
  const used = slotsUsed(items);
  const thing = (item: Item) => (
    <button
      className={styles.thing}
      data-item={item.id}
      title={describeGear(item)}
      disabled={!played}
      draggable={played}
      tabIndex={held ? -1 : undefined}
      aria-pressed={item === held}
      onClick={() => moving.pickUp(item)}
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData("text/plain", item.name);
        moving.pickUp(item, true);
      }}
      onDragEnd={moving.endDrag}
    >
      <Emblem kind="item" name={item.name} />
      <span className="grow">
        {item.name}
        {item.quantity !== 1 && ` × ${item.quantity}`}
      </span>{" "}
      {item.traits.rank !== 0 && <b>{signed(item.traits.rank)}</b>}
    </button>
  );
  return (
    <div
      className={styles.stowage}
      role="group"
      aria-label={title}
      data-container={container !== undefined}
      data-fits={held && !moving.whyNot(held, place)}
      onDragOver={(event) => dragging && event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        moving.put(place);
      }}
    >
      <h4>{title}</h4>
      {container && thing(container)}
      {container === null ? (
        <small>None</small>
      ) : (
        <span className={styles.pips} role="img" aria-label={`${used} of ${SLOTS} slots taken`}>
          {Array.from({ length: SLOTS }, (_, slot) => (
            <i key={slot} data-taken={slot < used} />
          ))}
        </span>
      )}
      <ul>
        {items.map((item) => (
          <li key={item.id}>{thing(item)}</li>
        ))}
      </ul>
      {held && !dragging && (
        <button
          className={styles.put}
          data-put
          aria-label={`Move ${held.name} to ${title}${container ? `, ${container.name}` : ""}`}
          onClick={() => moving.put(place)}
        />
      )}
    </div>
  );
}

/** Mounts, and what is part of a creature. */
function Unslotted({ character }: { character: Hero }) {
  const tap = useTap();
  const { id, played, details } = character;
  const items = details.belongings.filter((item) => !takesPlace(item));
  if (items.length === 0) return null;
  return (
    <ul className="lines" aria-label="Outside the slots">
      {items.map((item) => (
        <li key={item.id} className="row nowrap">
          <Opener
            className="line"
            disabled={!played}
            title={item.name}
            dialog={<ItemDialog character={character} belonging={item} />}
          >
            <Emblem kind="item" name={item.name} />
            <span className="grow">
              <b>{item.name}</b> {item.quantity !== 1 && `× ${item.quantity}`}
              <small className="block">{describeGear(item)}</small>
            </span>
          </Opener>
          {item.traits.mount && (
            <button
              className="chip"
              disabled={!played}
              aria-pressed={item.ready}
              aria-label={`${item.name} is ridden`}
              onClick={() => tap({ type: "ready-belonging", character: id, belonging: item.id, ready: !item.ready })}
            >
              {item.ready ? "Ridden" : "Led"}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
