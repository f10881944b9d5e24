import { Sparkles } from "lucide-react";
import { useState } from "react";
import type { SpellView } from "../../../games/roa/view/sheet.ts";
import { useTable } from "../../table/context.ts";
import { DialogForm, Opener } from "../../ui/dialog.tsx";
import { Choice, optionsFrom } from "../../ui/fields.tsx";
import { Working } from "../../ui/working.tsx";
import { percent } from "./describe.ts";
import { useFight, type Hero } from "./types.ts";

export function Spells({ character }: { character: Hero }) {
  const order = useFight()?.orders[character.id];
  return (
    <div>
      <h3 className="label">Spells</h3>
      <ul className="lines" aria-label="Spells">
        {character.details.sheet.spells.map((spell) => (
          <li key={spell.name}>
            <Opener
              className="line"
              title={spell.name}
              aria-current={order?.spell === spell.name}
              disabled={!character.played || spell.whyNot !== undefined}
              dialog={<Cast character={character} spell={spell} />}
            >
              <Sparkles />
              <span className="grow">
                <b>{spell.name}</b>{" "}
                <small>{spell.whyNot?.replace(`${spell.name} `, "") ?? `${spell.level} mana`}</small>
              </span>
              <strong>{percent(spell.chance.total)}</strong>
            </Opener>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Cast({ character, spell }: { character: Hero; spell: SpellView }) {
  const { characters, send, showStory } = useTable();
  const fight = useFight();
  const hostile = spell.effect === "harm" || spell.effect === "condition";
  const visible = characters.filter(({ id, hidden, dead }) => !dead && (!hidden || id === character.id));
  const allies = visible.filter(({ side }) => side === character.side);
  const enemies = visible.filter(({ side }) => side !== character.side);
  const targets = hostile ? [...enemies, ...allies] : spell.effect === "charge" ? allies : [...allies, ...enemies];
  const [chosen, setTarget] = useState(hostile ? enemies.find(({ down }) => !down)?.id : character.id);
  const target = spell.effect === "narrate" ? undefined : (chosen ?? targets[0]?.id);

  async function cast() {
    if (fight) await send({ type: "roa.order", characters: [character.id], kind: "cast", spell: spell.name, target });
    else await send({ type: "roa.cast", character: character.id, spell: spell.name, target });
    showStory();
  }
  return (
    <DialogForm submit={fight ? "Cast it this round" : "Cast it"} onSubmit={cast}>
      <p className="prose">{spell.text}</p>
      <div className="roll">
        <span className="face">{percent(spell.chance.total)}</span>
        <small>
          <Working tally={spell.chance} />
          <span className="block">It costs {spell.level} mana, whether or not it works.</span>
        </small>
      </div>
      {target !== undefined && (
        <Choice
          label={spell.effect === "charge" ? "Into whose weapon" : "On whom"}
          options={optionsFrom(targets)}
          value={target}
          onChange={setTarget}
        />
      )}
    </DialogForm>
  );
}
