import { lazy } from "react";
import { tally, type TallyView } from "../../../../src/kit/tally.ts";
import { LongList } from "../../../../src/kit/ui/long-list.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import { influencesOn, type Surroundings } from "../../magic/casting/surroundings.ts";
import { levelParts, manaCost, type Pace } from "../../rules/casting.ts";
import type { SpellView } from "../../view/magic.ts";
import { percent } from "../gear/describe.ts";
import { type Hero, roaOf } from "../types.ts";

const Cast = lazy(() => import("./cast.tsx"));

/** The chance to cast here and now, through one patron or another. */
export function chanceOf(spell: SpellView, around: Surroundings, pace: Pace = {}, through?: string): TallyView {
  const way = spell.ways.find((each) => each.through === through) ?? spell.ways[0];
  return tally([
    ...(way?.chance.parts ?? []),
    ...levelParts(spell.level, pace),
    ...influencesOn(around, spell, spell.god),
  ]);
}

export const manaFor = ({ details }: Hero, { magic }: SpellView): number =>
  details.meters.find(({ key }) => key === `${magic}-mana`)?.value ?? 0;

/** One that is short of mana still opens, since a chant may bring it within reach. */
function costText(caster: Hero, spell: SpellView, around: Surroundings): string {
  if (around.mana === "dead") return "no mana here";
  const cost = manaCost(spell.level, {}, around.mana);
  const missing = cost - manaFor(caster, spell);
  return missing > 0 ? `needs ${missing} more mana` : `${cost} mana`;
}

export function castAction(table: AtTable, character: Hero, spell: SpellView): Action {
  const { surroundings, fight } = roaOf(table);
  const held = fight?.outlooks[character.id]?.readied === spell.name;
  return {
    name: spell.name,
    detail: `${costText(character, spell, surroundings)} ${percent(chanceOf(spell, surroundings).total)}`,
    disabled: !character.played || (spell.whyNot !== undefined && !held) || surroundings.mana === "dead",
    dialog: <Cast character={character} spell={spell} />,
  };
}

export function Spells({ character }: { character: Hero }) {
  const table = useTable();
  const { fight, surroundings } = roaOf(table);
  const order = fight?.orders[character.id];
  return (
    <div>
      <h3 className="label">Spells</h3>
      <LongList
        label="Spells"
        items={character.details.sheet.spells}
        worth={(spell) => chanceOf(spell, surroundings).total}
      >
        {(spell) => (
          <ActionButton
            className="line"
            aria-current={order?.spell === spell.name}
            action={castAction(table, character, spell)}
          >
            <Emblem kind="spell" name={spell.name} />
            <span className="grow">
              <b>{spell.name}</b> <small>{spell.whyNot ?? costText(character, spell, surroundings)}</small>
            </span>
            <strong>{percent(chanceOf(spell, surroundings).total)}</strong>
          </ActionButton>
        )}
      </LongList>
    </div>
  );
}
