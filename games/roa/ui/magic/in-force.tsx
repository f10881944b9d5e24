import { EyeOff, Skull, Zap } from "lucide-react";
import { spanText } from "../../../../src/kit/time.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, type Offer, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import type { LastingView } from "../../view/magic.ts";
import { type Hero, roaOf } from "../types.ts";
import styles from "./in-force.module.css";

function spellsOn(table: AtTable, { played, details }: Hero): LastingView[] {
  const { lasting, practised } = details.sheet.magic;
  return [...lasting, ...(played && practised.length > 0 ? roaOf(table).elsewhere : [])];
}

function spellActions({ view, tap }: Acting, character: Hero, spell: LastingView) {
  const { id, holder, name, until, own, sustained, canThrowOff } = spell;
  const it = { character: holder, spell: id };
  const on = { id, detail: holder === character.id ? undefined : `on ${view.characters[holder]?.name ?? "someone"}` };
  return {
    sustain: own &&
      until !== undefined && {
        ...on,
        name: `${sustained ? "Stop sustaining" : "Sustain"} ${name}`,
        run: () => tap({ type: "roa.sustain", ...it, on: !sustained }),
      },
    end: own && { ...on, name: `End ${name}`, run: () => tap({ type: "roa.end-spell", ...it }) },
    throwOff: canThrowOff &&
      character.played && { ...on, name: `Fight off ${name}`, run: () => tap({ type: "roa.throw-off", ...it }) },
  };
}

type Curse = Hero["details"]["sheet"]["magic"]["curses"][number];

function curseActions({ storyteller, tap }: Acting, { id: character }: Hero, { kind: curse, name, known }: Curse) {
  const to = (change: "reveal" | "lift") => () => tap({ type: "roa.change-curse", character, curse, change });
  return {
    reveal: storyteller && !known && { name: `Reveal ${name}`, run: to("reveal") },
    lift: storyteller && { name: `Lift ${name}`, run: to("lift") },
  };
}

export const inForceActions = (table: Acting, character: Hero): Offer => [
  spellsOn(table, character).map((spell) => Object.values(spellActions(table, character, spell))),
  character.details.sheet.magic.curses.map((curse) => Object.values(curseActions(table, character, curse))),
];

/** The spells and curses on a character, and their own spells on those whose sheets are closed. */
export function InForce({ character }: { character: Hero }) {
  const { curses } = character.details.sheet.magic;
  const spells = spellsOn(useTable(), character);
  if (spells.length + curses.length === 0) return null;
  return (
    <ul className={classes("lines", styles.inForce)} aria-label="Magic in force">
      {spells.map((spell) => (
        <Spell key={spell.id} spell={spell} character={character} />
      ))}
      {curses.map((curse) => (
        <Cursed key={curse.kind} curse={curse} character={character} />
      ))}
    </ul>
  );
}

function Cursed({ curse, character }: { curse: Curse; character: Hero }) {
  const { reveal, lift } = curseActions(useActing(), character, curse);
  const { name, text, known, asleep } = curse;
  return (
    <li className="line" data-secret={!known}>
      {known ? <Skull /> : <EyeOff role="img" aria-label="Secret:" />}
      <span className="grow">
        <b>{name}</b> <small className="block">{asleep ? "It sleeps here, where there is no mana." : text}</small>
      </span>
      <ActionButton className="quiet" action={reveal}>
        Reveal
      </ActionButton>
      <ActionButton className="quiet" action={lift}>
        Lift
      </ActionButton>
    </li>
  );
}

function Spell({ spell, character }: { spell: LastingView; character: Hero }) {
  const { view } = useTable();
  const { sustain, end, throwOff } = spellActions(useActing(), character, spell);
  const { holder, name, until, own, sustained, secret, working, weapon } = spell;
  const on =
    holder === character.id
      ? character.details.belongings.find((each) => each.id === weapon)?.name.toLowerCase()
      : view.characters[holder]?.name;
  const left = until === undefined ? (own ? "permanent" : "") : `${spanText(until - view.campaign.now.time)} left`;
  return (
    <li className="line" data-secret={secret}>
      {secret ? <EyeOff role="img" aria-label="Miscast, and secret:" /> : <Zap />}
      <span className="grow">
        <b>{name}</b> {on !== undefined && `on ${on}`}
        <small className="block">{working ? left : "out for now"}</small>
      </span>
      <ActionButton className="chip" aria-pressed={sustained} aria-label={`Sustain ${name}`} action={sustain}>
        Sustain
      </ActionButton>
      <ActionButton className="quiet" labelled action={end}>
        End
      </ActionButton>
      <ActionButton className="quiet" action={throwOff}>
        Fight it
      </ActionButton>
    </li>
  );
}
