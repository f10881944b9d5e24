import { Anvil } from "lucide-react";
import { lazy } from "react";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { Proposal } from "../../magic/types.ts";
import type { Hero } from "../types.ts";

const Judge = lazy(() => import("./forge/judge.tsx"));

const isWaiting = ({ comment }: Proposal) => comment === undefined;

/** On the sheet: the spells that wait for the Storyteller, and those that were sent back. */
export function Proposals({ character: { id: character, played, details } }: { character: Hero }) {
  const tap = useTap();
  const { proposals } = details.sheet.magic;
  if (proposals.length === 0) return null;
  return (
    <ul className="lines" aria-label="Proposed spells">
      {proposals.map(({ id, spell, comment }) => (
        <li key={id} className="line">
          <span className="grow">
            <b>{spell.name}</b> <small>level {spell.level}</small>
            <small className="block">
              {comment === undefined ? "Waiting for the Storyteller" : `Sent back: ${comment}`}
            </small>
          </span>
          {played && (
            <button
              className="quiet"
              aria-label={`Withdraw ${spell.name}`}
              onClick={() => tap({ type: "roa.judge-spell", character, proposal: id, verdict: "drop" })}
            >
              Withdraw
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

const waitingSpells = ({ view, storyteller }: AtTable) =>
  (storyteller ? (Object.values(view.characters) as Hero[]) : []).flatMap((character) =>
    character.details.sheet.magic.proposals.filter(isWaiting).map((proposal) => ({ character, proposal })),
  );

export function judgeSpell(table: AtTable): Action | undefined {
  const [first] = waitingSpells(table);
  if (!first) return undefined;
  const { id, spell } = first.proposal;
  return {
    name: `Look over ${spell.name}`,
    where: "A proposed spell",
    id,
    title: spell.name,
    dialog: <Judge {...first} />,
  };
}

/** Puts one waiting spell at a time before the Storyteller, from whichever scene. */
export function ProposalBanner() {
  const table = useTable();
  const [first, ...others] = waitingSpells(table);
  if (!first) return null;
  const { id, spell } = first.proposal;
  return (
    <section className="banner" aria-label="A proposed spell">
      <Anvil />
      <p className="grow">
        {first.character.name} would like to research <b>{spell.name}</b>.
        {others.length > 0 && <small className="block">{others.length} more to come.</small>}
      </p>
      <ActionButton key={id} action={judgeSpell(table)}>
        Look it over
      </ActionButton>
    </section>
  );
}
