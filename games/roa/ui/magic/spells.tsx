import { Sparkles } from "lucide-react";
import { lazy } from "react";
import { influencesOn, type Surroundings } from "../../magic/casting/surroundings.ts";
import { levelParts, manaCost, type Pace } from "../../rules/casting.ts";
import type { SpellView } from "../../view/magic.ts";
import { tally, type TallyView } from "../../../../src/kit/tally.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { LongList } from "../../../../src/kit/ui/long-list.tsx";
import { percent } from "../gear/describe.ts";
import { useRoa, type Hero } from "../types.ts";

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

export function Spells({ character }: { character: Hero }) {
  const { fight, surroundings } = useRoa();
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
          <Opener
            className="line"
            title={spell.name}
            aria-current={order?.spell === spell.name}
            disabled={!character.played || spell.whyNot !== undefined || surroundings.mana === "dead"}
            dialog={<Cast character={character} spell={spell} />}
          >
            <Sparkles />
            <span className="grow">
              <b>{spell.name}</b> <small>{spell.whyNot ?? costText(character, spell, surroundings)}</small>
            </span>
            <strong>{percent(chanceOf(spell, surroundings).total)}</strong>
          </Opener>
        )}
      </LongList>
    </div>
  );
}
