import { useState } from "react";
import { Choice, optionsFrom } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { areEnemies, Target } from "../../../../src/kit/ui/table/target.tsx";
import { isHostile, type Spell, takesNobody } from "../../magic/spell.ts";
import { type Hero, useFight } from "../types.ts";

const theirSpells = { value: "", label: "The spells on them" };

/** Whom and what a spell is cast on, with the fields that choose them. */
export function useAiming(caster: Hero, spell: Spell) {
  const { characters } = useTable();
  const orders = useFight()?.orders ?? {};
  const kinds = spell.effects.map(({ kind }) => kind);
  const hostile = isHostile(spell);
  const visible = characters.filter(({ id, hidden, dead }) => !dead && (!hidden || id === caster.id));
  const allies = visible.filter(({ side }) => side === caster.side);
  // Whoever is attacking the caster is nearest.
  const nearness = ({ id, down }: (typeof visible)[number]) => (down ? 2 : orders[id]?.target === caster.id ? 0 : 1);
  const others = visible.filter(({ side }) => side !== caster.side).sort((a, b) => nearness(a) - nearness(b));
  const casterLast = allies.toSorted((a, b) => Number(a.id === caster.id) - Number(b.id === caster.id));
  const offered = hostile ? [...others, ...casterLast] : kinds.includes("charge") ? allies : [...allies, ...others];
  const several = !["0", "1"].includes(spell.targets);
  const enemies = others.filter((each) => !each.down && areEnemies(caster, each)).map(({ id }) => id);
  const [picked, setChosen] = useState(hostile ? enemies.slice(0, several ? undefined : 1) : [caster.id]);
  const chosen = picked.filter((id) => offered.some((each) => each.id === id));
  const [item, setItem] = useState("");

  const aims = !takesNobody(spell) && spell.range !== "caster";
  const targets = chosen.length > 0 || several ? chosen : hostile ? enemies.slice(0, 1) : [caster.id];
  const carried = optionsFrom(visible.find(({ id }) => id === targets[0])?.details?.belongings ?? []);
  const dispellable = kinds.includes("dispel") && carried.length > 0 ? [theirSpells, ...carried] : [];
  const things = kinds.includes("disenchant") ? carried : dispellable;
  const thing = (things.find(({ value }) => value === item) ?? things[0])?.value;
  const weapon = thing === theirSpells.value ? undefined : thing;
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);

  const fields = aims && (
    <>
      {several ? (
        <fieldset>
          <legend>On whom, nearest first. It takes {spell.targets}.</legend>
          <div className="row tight">
            {offered.map(({ id, name }) => (
              <button
                key={id}
                type="button"
                className="chip"
                aria-pressed={chosen.includes(id)}
                onClick={() => toggle(id)}
              >
                {chosen.includes(id) && `${chosen.indexOf(id) + 1}. `}
                {name}
              </button>
            ))}
          </div>
        </fieldset>
      ) : (
        <Target
          label={kinds.includes("charge") ? "Into whose weapon" : "On whom"}
          among={offered}
          value={targets[0]}
          onChange={(id) => setChosen([id])}
        />
      )}
      {thing !== undefined && <Choice label="On what" options={things} value={thing} onChange={setItem} />}
    </>
  );
  const aim = !aims ? {} : several ? { targets } : { target: targets[0], weapon };
  return { aim, fields };
}
