import { EyeOff, Skull, Zap } from "lucide-react";
import type { LastingView } from "../../view/magic.ts";
import { spanText } from "../../../../src/kit/time.ts";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { useRoa, type Hero } from "../types.ts";

/** The spells and curses on a character, and their own spells on those whose sheets are closed. */
export function InForce({ character }: { character: Hero }) {
  const { storyteller } = useTable();
  const { elsewhere } = useRoa();
  const tap = useTap();
  const { lasting, curses, practised } = character.details.sheet.magic;
  const spells = [...lasting, ...(character.played && practised.length > 0 ? elsewhere : [])];
  if (spells.length + curses.length === 0) return null;
  return (
    <ul className="lines in-force" aria-label="Magic in force">
      {spells.map((spell) => (
        <Spell key={spell.id} spell={spell} character={character} />
      ))}
      {curses.map(({ kind: curse, name, text, known, asleep }) => (
        <li key={curse} className="line" data-secret={!known}>
          {known ? <Skull /> : <EyeOff role="img" aria-label="Secret:" />}
          <span className="grow">
            <b>{name}</b> <small className="block">{asleep ? "It sleeps here, where there is no mana." : text}</small>
          </span>
          {storyteller &&
            (known ? (["lift"] as const) : (["reveal", "lift"] as const)).map((change) => (
              <button
                key={change}
                className="quiet"
                onClick={() => tap({ type: "roa.change-curse", character: character.id, curse, change })}
              >
                {change === "lift" ? "Lift" : "Reveal"}
              </button>
            ))}
        </li>
      ))}
    </ul>
  );
}

function Spell({ spell, character }: { spell: LastingView; character: Hero }) {
  const { view } = useTable();
  const tap = useTap();
  const { id, holder, name, until, own, sustained, secret, working, weapon, canThrowOff } = spell;
  const it = { character: holder, spell: id };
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
      {own && until !== undefined && (
        <button
          className="chip"
          aria-pressed={sustained}
          aria-label={`Sustain ${name}`}
          onClick={() => tap({ type: "roa.sustain", ...it, on: !sustained })}
        >
          Sustain
        </button>
      )}
      {own && (
        <button className="quiet" aria-label={`End ${name}`} onClick={() => tap({ type: "roa.end-spell", ...it })}>
          End
        </button>
      )}
      {canThrowOff && character.played && (
        <button className="quiet" onClick={() => tap({ type: "roa.throw-off", ...it })}>
          Fight it
        </button>
      )}
    </li>
  );
}
