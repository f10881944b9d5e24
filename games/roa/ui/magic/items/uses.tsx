import { useState } from "react";
import { counted, sameName } from "../../../../../src/kit/phrase.ts";
import { DAY, spanText } from "../../../../../src/kit/time.ts";
import { ConfirmCommand } from "../../../../../src/kit/ui/table/confirm-command.tsx";
import { useOwnMagic, useTable, useTap } from "../../../../../src/kit/ui/table/context.ts";
import { Target } from "../../../../../src/kit/ui/table/target.tsx";
import { MOONLIGHT } from "../../../rules/enchanting.ts";
import type { PowerView } from "../../../view/traits.ts";
import { describePower } from "../../gear/describe.ts";
import { useAiming } from "../aiming.tsx";
import { spellFigures } from "../words.ts";
import { Book } from "./book.tsx";
import { type Held, itemOf, useWatch } from "./item.ts";

/** What a thing is known to do, each with its one tap. */
export default function Uses(held: Held) {
  const ownMagic = useOwnMagic();
  const { traits, quantity } = held.belonging;
  if (quantity === 0 || !ownMagic) return null;
  return (
    <>
      {traits.book && <Book {...held} book={traits.book} />}
      {traits.consumed === "potion" && traits.powers.length === 0 && <UnknownPotion {...held} />}
      {traits.powers.map((power) => (
        <section key={power.id} className="box stack tight" aria-label={power.name} data-secret={!power.known}>
          {power.kind === "on-command" ? <OnCommand {...held} power={power} /> : <AlwaysOn {...held} power={power} />}
          <Secrets {...held} power={power} />
        </section>
      ))}
    </>
  );
}

function UnknownPotion(held: Held) {
  const tap = useTap();
  const watch = useWatch();
  const { aim, fields, verb } = useDrinker(held.character);
  return (
    <section className="box stack tight">
      <p>Nobody knows what this does.</p>
      {fields}
      <button onClick={() => tap({ type: "roa.use-power", ...itemOf(held), ...aim }, watch)}>{verb}</button>
    </section>
  );
}

/** A potion goes to its holder, to a friend, or to anyone who is down. */
function useDrinker(holder: Held["character"]) {
  const among = useTable().characters.filter(({ side, down, dead }) => !dead && (side === holder.side || down));
  const [chosen, choose] = useState(holder.id);
  const drinker = among.find(({ id }) => id === chosen) ?? holder;
  return {
    aim: { target: drinker.id },
    fields: among.length > 1 && <Target label="Who drinks" among={among} value={drinker.id} onChange={choose} />,
    verb: drinker.id === holder.id ? "Drink it" : `Give it to ${drinker.name}`,
  };
}

function OnCommand({ power, ...held }: Held & { power: PowerView & { kind: "on-command" } }) {
  const tap = useTap();
  const watch = useWatch();
  const { consumed } = held.belonging.traits;
  const [aiming, drinking] = [useAiming(held.character, power.spell), useDrinker(held.character)];
  const { aim, fields } = consumed === "potion" ? drinking : aiming;
  const verbs = { potion: drinking.verb, scroll: "Read it" };
  const { id, spell, word, uses, rechargeable, replenishDays, regenerates } = power;
  const moonlit = sameName(regenerates?.from ?? "", MOONLIGHT);
  const facts = [
    word !== undefined && `Its word is “${word}”.`,
    rechargeable && `Cast ${spell.name} into it to recharge it.`,
    replenishDays !== undefined && `One use comes back in ${spanText(replenishDays * DAY)}.`,
    regenerates &&
      `${moonlit ? "Each night of full moon" : `One ${regenerates.from}`} gives back ${counted(regenerates.uses, "use")}.`,
  ];
  return (
    <>
      <p>
        <b>{describePower(power)}</b>

        <small className="block">{spellFigures(spell, { inItem: true })}</small>
        <small className="block">{facts.filter(Boolean).join(" ")}</small>
      </p>
      {uses !== 0 && fields}
      <button
        className={uses === 0 ? undefined : "primary"}
        disabled={uses === 0}
        onClick={() => tap({ type: "roa.use-power", ...itemOf(held), power: id, ...aim }, watch)}
      >
        {uses === 0 ? "It is spent" : consumed ? verbs[consumed] : `Use ${power.name}`}
      </button>
      {regenerates && !moonlit && (
        <button onClick={() => tap({ type: "roa.feed-item", ...itemOf(held), power: id })}>
          Feed it: {regenerates.from}
        </button>
      )}
    </>
  );
}

function AlwaysOn({ power, ...held }: Held & { power: PowerView & { kind: "always-on" } }) {
  const tap = useTap();
  return (
    <div className="spread">
      <p>
        <b>{describePower(power)}</b>
        {!held.belonging.ready && <small className="block">It is stowed, and works only while it is in use.</small>}
      </p>
      {power.switch && (
        <button onClick={() => tap({ type: "roa.use-power", ...itemOf(held), power: power.id })}>
          Turn it {power.switch === "on" ? "off" : "on"}
        </button>
      )}
    </div>
  );
}

function Secrets({ power: { id, name, known, flaw }, ...held }: Held & { power: PowerView }) {
  const { storyteller } = useTable();
  const tap = useTap();
  if (!storyteller) return null;
  const change = (change: "reveal" | "remove") =>
    ({ type: "roa.change-power", ...itemOf(held), power: id, change }) as const;
  return (
    <div className="row tight">
      <small className="grow secret-part">{flaw && `Its flaw, known only to you: ${flaw}`}</small>
      {!known && (
        <button className="quiet" onClick={() => tap(change("reveal"))}>
          Reveal
        </button>
      )}
      <ConfirmCommand
        className="quiet"
        title={`Remove ${name}?`}
        warning="The thing loses this power for good."
        submit="Remove it"
        sends={change("remove")}
      >
        Remove
      </ConfirmCommand>
    </div>
  );
}
