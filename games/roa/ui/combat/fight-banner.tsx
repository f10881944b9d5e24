import { Check, FastForward, Swords, Users } from "lucide-react";
import { lazy } from "react";
import { Link } from "wouter";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { named } from "../../../../src/kit/phrase.ts";
import { useComputer } from "../../../../src/kit/ui/table/use-computer.ts";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { BleedingBanner } from "./aid.tsx";
import { describeOrder } from "../gear/describe.ts";
import { ProposalBanner } from "../magic/proposals.tsx";
import { useFight } from "../types.ts";

const BandOrders = lazy(() => import("./band-orders.tsx"));

export const Banner = () => (
  <>
    <BleedingBanner />
    <ProposalBanner />
    <FightBanner />
  </>
);

function FightBanner() {
  const { view, me, characters, select, ...table } = useTable();
  const computer = useComputer();
  const storyteller = table.storyteller && !computer;
  const fight = useFight();
  const tap = useTap();
  const standing = (side: string) =>
    characters.filter((each) => each.side === side && !each.down && !named(each.conditions, "Fled"));

  if (!fight) {
    if (!storyteller || standing("foe").length === 0) return null;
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
        <button aria-keyshortcuts="F" onClick={() => tap({ type: "roa.begin-fight" })}>
          Begin a fight
        </button>
      </div>
    );
  }
  if (fight.rolling) return null;

  const led = characters.filter(({ player, follower }) => player === me.id && !follower);
  const own = led.find(({ id, down }) => !down && !fight.orders[id]?.declared) ?? led.at(-1);
  const orders = led.flatMap(({ id, name, down }) => {
    const order = fight.orders[id];
    return order && !down ? [`${name} ${describeOrder(order, view)}`] : [];
  });
  const declared = standing("party").filter(({ id }) => fight.orders[id]?.declared).length;
  const over = standing("foe").length === 0 || standing("party").length === 0;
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
          <Opener className="icon" title="Order a band" aria-label="Order a band" dialog={<BandOrders />}>
            <Users />
          </Opener>
          <button
            className="icon"
            aria-label="Run on until something changes"
            title="Run on until something changes"
            onClick={() => tap({ type: "roa.run-on" })}
          >
            <FastForward />
          </button>
          {/* The booklet ends its own encounters, since it has to know how they went. */}
          {view.adventure.booklet?.encounter === undefined && (
            <button
              className={over ? "primary" : undefined}
              aria-keyshortcuts={fight.won ? "F" : undefined}
              onClick={() => tap({ type: "roa.end-fight" })}
            >
              End the fight
            </button>
          )}
          <button
            className={over ? undefined : "primary"}
            aria-keyshortcuts={fight.won ? undefined : "F"}
            onClick={() => tap({ type: "roa.fight-round" })}
          >
            Fight the round
          </button>
        </span>
      )}
      {own && (
        <Link href="/act" className="button on-phone" onClick={() => select(own.id)}>
          Change
        </Link>
      )}
    </section>
  );
}

export function Doing({ character }: { character: CharacterView }) {
  const { view } = useTable();
  const order = useFight()?.orders[character.id];
  if (!order || character.down) return null;
  return (
    <small className="block doing">
      {order.declared && <Check role="img" aria-label="Ordered:" />} {describeOrder(order, view)}
    </small>
  );
}
