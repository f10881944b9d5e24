import { useState } from "react";
import { Choice, optionsFrom } from "../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { equipped, helpsWith, taskRating, traitCalled, traitsOf } from "../../character/ratings.ts";
import { ratingText } from "../../rules/actions.ts";
import { attributePart } from "../../rules/attributes.ts";
import { doerFrom, usePoints } from "../types.ts";
import { DeedForm, type DeedProps } from "./deed-form.tsx";
import { ObstacleState, openObstacles } from "./obstacles.tsx";

export function TaskForm({ character, start }: DeedProps) {
  const open = openObstacles(usePoints());
  const doer = doerFrom(character);
  const [chosen, choose] = useState<{ obstacle?: string; trait?: string; item?: string }>({
    obstacle: start.obstacle ?? open[0]?.id,
    trait: start.trait,
  });
  const obstacle = open.find(({ id }) => id === chosen.obstacle);
  const trait = traitCalled(doer, chosen.trait ?? "") ?? attributePart("strength", doer.points.strength);
  const items = equipped(doer)
    .filter(({ traits }) => !traits.container)
    .toSorted((a, b) => b.traits.rank - a.traits.rank);
  const fitting = items.filter((each) => helpsWith(each, trait.label));
  const item = chosen.item === undefined ? fitting[0] : items.find(({ id }) => id === chosen.item);
  const rating = taskRating(doer, trait, item);
  const itemOptions = [...fitting, ...items.filter((each) => !fitting.includes(each))].map((each) => ({
    value: each.id,
    label: `${each.name} ${signed(each.traits.rank)}${fitting.includes(each) ? "" : ", improvised"}`,
  }));
  const waits = !obstacle
    ? "The Storyteller will judge it."
    : item && !fitting.includes(item)
      ? `${item.name} is not made for ${trait.label}, so the Storyteller will judge it.`
      : "An approach that the Storyteller has prepared for is settled at once.";
  return (
    <DeedForm
      character={character}
      submit="Try it"
      cost={rating.total}
      working={[ratingText(rating), `A failure costs only 1. ${waits}`]}
      command={(text) => ({
        type: "points.act",
        character: character.id,
        text,
        obstacle: obstacle?.id,
        trait: trait.label,
        item: item?.id,
      })}
    >
      {open.length > 0 && (
        <div className="stack tight">
          <Choice
            label="Obstacle"
            options={[...optionsFrom(open), { value: "", label: "None of these" }]}
            value={obstacle?.id ?? ""}
            onChange={(id) => choose({ ...chosen, obstacle: id })}
          />
          {obstacle && <ObstacleState obstacle={obstacle} />}
        </div>
      )}
      <div className="grid">
        <Choice
          label="Attribute or skill"
          options={traitsOf(doer).map(({ label, value }) => ({ value: label, label: `${label} ${value}` }))}
          value={trait.label}
          onChange={(label) => choose({ obstacle: chosen.obstacle, trait: label })}
        />
        <Choice
          label="Item"
          options={[{ value: "", label: "None" }, ...itemOptions]}
          value={item?.id ?? ""}
          onChange={(id) => choose({ ...chosen, item: id })}
        />
      </div>
    </DeedForm>
  );
}
