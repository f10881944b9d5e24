import { Check, FastForward, Ruler, Swords, Users } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { Link } from "wouter";
import { named } from "../../../../src/kit/phrase.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, type Offer, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import styles from "../../../../src/kit/ui/table/doing.module.css";
import { isComputerSeated } from "../../../../src/kit/ui/table/use-computer.ts";
import { waitingInRooms } from "../../../../src/kit/ui/table/waiting-in-rooms.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { FLED, YIELDED } from "../../character/conditions.ts";
import { ProposalBanner } from "../magic/proposals.tsx";
import { roaOf, useFight } from "../types.ts";
import { BleedingBanner } from "./aid.tsx";
import { describeOrder } from "./describe-order.ts";

const BandOrders = lazy(() => import("./band-orders.tsx"));

const Distance = lazy(() => import("./distance.tsx"));

export const Banner = ({ children }: { children: ReactNode }) => (
  <>
    <BleedingBanner />
    <ProposalBanner />
    <FightBanner>{children}</FightBanner>
  </>
);

const standingOn = ({ characters }: AtTable, side: string) =>
  characters.filter(
    (each) => each.side === side && !each.down && !named(each.conditions, FLED) && !named(each.conditions, YIELDED),
  );

export function fightActions(table: Acting) {
  const { view, tap } = table;
  const { fight } = roaOf(table);
  const storyteller = table.storyteller && !isComputerSeated(table);
  const ordering = storyteller && fight !== undefined && !fight.rolling;
  const waiting = waitingInRooms(table);
  const anyFoe = standingOn(table, "foe").some(({ id }) => !waiting.has(id));
  return {
    begin: storyteller &&
      !fight &&
      anyFoe && { name: "Begin a fight", shortcut: "F", run: () => tap({ type: "roa.begin-fight" }) },
    distance: storyteller &&
      !fight?.rolling &&
      !view.map.board &&
      anyFoe && { name: fight ? "Set a distance" : "Begin at a distance", key: "distance", dialog: <Distance /> },
    orderBand: ordering && { name: "Order a band", dialog: <BandOrders /> },
    runOn: ordering && { name: "Run on until something changes", run: () => tap({ type: "roa.run-on" }) },
    // The booklet ends its own encounters, since it has to know how they went.
    end: ordering &&
      view.adventure.booklet?.encounter === undefined && {
        name: "End the fight",
        shortcut: fight.won ? "F" : undefined,
        run: () => tap({ type: "roa.end-fight" }),
      },
    fightRound: ordering && {
      name: "Fight the round",
      shortcut: fight.won ? undefined : "F",
      run: () => tap({ type: "roa.fight-round" }),
    },
  } satisfies Record<string, Offer>;
}

function FightBanner({ children }: { children: ReactNode }) {
  const table = useActing();
  const { view, me, characters, select, tap } = table;
  const storyteller = table.storyteller && !isComputerSeated(table);
  const fight = useFight();
  const { begin, distance, orderBand, runOn, end, fightRound } = fightActions(table);
  const standing = (side: string) => standingOn(table, side);

  if (!fight) {
    if (!begin) return children;
    return (
      <div className="banner">
        <Swords />
        <p className="grow muted">There are foes in the scene.</p>
        <select
          className="quiet"
          aria-label="Begin by surprise"
          value=""
          onChange={({ target }) => tap({ type: "roa.begin-fight", surprised: target.value as "party" | "foe" })}
        >
          <option value="" disabled>
            By surprise…
          </option>
          <option value="party">The party is surprised</option>
          <option value="foe">The foes are surprised</option>
        </select>
        <ActionButton className="icon" labelled title="Begin at a distance" action={distance}>
          <Ruler />
        </ActionButton>
        <ActionButton action={begin} />
        {children}
      </div>
    );
  }
  if (fight.rolling) return children;

  const led = characters.filter(({ player, follower }) => player === me.id && !follower);
  const own = led.find(({ id, down }) => !down && !fight.orders[id]?.declared) ?? led.at(-1);
  const orders = led.flatMap(({ id, name, down }) => {
    const order = fight.orders[id];
    return order && !down ? [`${name} ${describeOrder(id, order, view, fight.outlooks[id])}`] : [];
  });
  const declared = standing("party").filter(({ id }) => fight.orders[id]?.declared).length;
  const over = fight.won || standing("party").length === 0;
  const progress = over
    ? fight.won
      ? "No foe is left standing."
      : "One side is down."
    : `${declared} of ${standing("party").length} gave a new order. The rest carry on.`;
  return (
    <section className="banner" aria-label="The fight">
      {orders.length < 2 && <Swords />}
      <p className="grow">
        <b>Round {fight.round}</b>
        {(storyteller ? [progress] : orders.length > 0 ? orders : ["Orders are being given."]).map((line) => (
          <small key={line} className={orders.length > 1 ? "clip" : "block"}>
            {line}
          </small>
        ))}
      </p>
      {storyteller && (
        <span className="row tight">
          <ActionButton className="icon" labelled title="Set a distance" action={distance}>
            <Ruler />
          </ActionButton>
          <ActionButton className="icon" labelled action={orderBand}>
            <Users />
          </ActionButton>
          <ActionButton className="icon" labelled title="Run on until something changes" action={runOn}>
            <FastForward />
          </ActionButton>
          <ActionButton className={over ? "primary" : undefined} action={end} />
          {children}
          <ActionButton className={over ? undefined : "primary"} action={fightRound} />
        </span>
      )}
      {own && (
        <Link href="/act" className={view.map.board ? "button" : "button on-phone"} onClick={() => select(own.id)}>
          {" "}
          Change{" "}
        </Link>
      )}
      {!storyteller && children}
    </section>
  );
}

export function Doing({ character }: { character: CharacterView }) {
  const { view } = useTable();
  const fight = useFight();
  const [order, yards = 0] = [fight?.orders[character.id], fight?.yards?.[character.id]];
  if (!order || character.down) return null;
  return (
    <small className={classes("block", styles.doing)}>
      {order.declared && <Check role="img" aria-label="Ordered:" />} {yards > 2 && `${yards} yards off, `}
      {describeOrder(character.id, order, view, fight?.outlooks[character.id])}{" "}
    </small>
  );
}
