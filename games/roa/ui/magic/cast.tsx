import { useState } from "react";
import { counted, sameName } from "../../../../src/kit/phrase.ts";
import { spanText } from "../../../../src/kit/time.ts";
import { DialogForm, useClose } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../../src/kit/ui/fields.tsx";
import { ChangePicture } from "../../../../src/kit/ui/pictures/change-picture.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import type { AnyCommand } from "../../../../src/kit/ui/table/commands.ts";
import { useSetting, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { Working } from "../../../../src/kit/ui/working.tsx";
import type { Order } from "../../combat/order.ts";
import {
  castingOdds,
  castingSeconds,
  type Chant,
  chantNames,
  chants,
  manaCost,
  whyNotPace,
} from "../../rules/casting.ts";
import { ROUND_SECONDS } from "../../rules/combat.ts";
import { yardsIn } from "../../rules/yards.ts";
import type { SpellView } from "../../view/magic.ts";
import { type Hero, useRoa } from "../types.ts";
import { useAiming } from "./aiming.tsx";
import { useWatch } from "./items/item.ts";
import oddsStyles from "./odds.module.css";
import { chanceOf, manaFor } from "./spells.tsx";
import { spellFigures } from "./words.ts";

export default function Cast({ character, spell }: { character: Hero; spell: SpellView }) {
  const { view, storyteller, send, showStory, aim: aimOnMap } = useTable();
  const close = useClose();
  const tap = useTap();
  const watch = useWatch();
  const { fight, surroundings } = useRoa();
  const harmless = useSetting("roa.rules", "quick-start");
  const { aim, fields } = useAiming(character, spell);
  const [way, setWay] = useState({
    chant: "" as Chant | "",
    hasten: "0",
    through: spell.ways[0]?.through,
    substitute: "",
    into: "",
  });
  const set = (change: Partial<typeof way>) => setWay({ ...way, ...change });
  const { belongings } = character.details;
  const { level, name, duration, ways, lacks } = spell;

  const pace = { chant: way.chant || undefined, hasten: Number(way.hasten) || undefined };
  const chance = chanceOf(spell, surroundings, pace, way.through);
  const odds = castingOdds(chance.total, spell.magic);
  const seconds = castingSeconds(level, pace, spell.castingRounds);
  const cost = manaCost(level, pace, surroundings.mana);
  const mana = manaFor(character, spell);
  const held = fight?.outlooks[character.id]?.readied === name;
  const whyNot = held
    ? undefined
    : (ways.find(({ through }) => through === way.through)?.whyNot ??
      (cost > mana ? `That needs ${cost - mana} more mana.` : undefined));

  const possible = chantNames.filter(
    (chant) =>
      level > 1 && !(fight && chant === "days") && !whyNotPace(level, { chant }, Number(duration) || undefined),
  );
  const spare = Math.min(mana, castingSeconds(level, { chant: pace.chant }, spell.castingRounds) / ROUND_SECONDS - 1);
  const hungry = belongings.filter(({ traits }) =>
    traits.powers.some(
      (power) => power.kind === "on-command" && power.rechargeable && sameName(power.spell.name, name),
    ),
  );

  const plain = !pace.chant && !way.into && lacks === undefined && way.through === ways[0]?.through;

  function commandFor(aimed: Pick<Order, "target" | "targets" | "weapon" | "into" | "at" | "ready">): AnyCommand {
    const how = { spell: name, ...pace, through: way.through, substitute: way.substitute || undefined, ...aimed };
    return fight
      ? { type: "roa.order", characters: [character.id], kind: "cast", ...how }
      : { type: "roa.cast", character: character.id, ...how };
  }
  const area = way.into === "" && view.map.tokens?.[character.id] ? spell.area : undefined;
  async function cast(): Promise<void> {
    const submit = `Cast ${name}`;
    if (area) {
      aimOnMap({
        name,
        text: held ? "It is ready." : `Level ${level} · ${cost} mana of ${mana}`,
        chance: `${Math.round(odds.success)}%`,
        submit,
        from: character.id,
        shape: area.shape,
        length: yardsIn(area.feet),
        command: (at) => commandFor({ at }),
      });
      return;
    }
    await send(commandFor(way.into ? { into: way.into } : aim));
    showStory();
  }
  function ready() {
    tap(commandFor({ ready: true }), () => {
      close();
      showStory();
    });
  }
  return (
    <DialogForm
      submit={
        area
          ? "Aim it on the map"
          : held
            ? "Let it go this round"
            : fight
              ? "Cast it this round"
              : way.chant === "days"
                ? "Begin the chant"
                : "Cast it"
      }
      extra={
        fight &&
        !held &&
        fields &&
        way.into === "" && (
          <button type="button" onClick={ready}>
            Ready it
          </button>
        )
      }
      onSubmit={cast}
    >
      <div className="row">
        <Emblem kind="spell" name={name} />
        <p className="prose grow">
          {spell.text} <small className="block">{spellFigures(spell)}</small>
        </p>
        <ChangePicture kind="spell" name={name} />
      </div>
      {hungry.length > 0 && (
        <Choice
          label="Cast it"
          options={[
            { value: "", label: "As usual" },
            ...hungry.map(({ id, name }) => ({ value: id, label: `Into the ${name.toLowerCase()}, to recharge it` })),
          ]}
          value={way.into}
          onChange={(into) => set({ into })}
        />
      )}
      {way.into === "" && !area && fields}
      {storyteller && !fight && fields && plain && (
        <button
          type="button"
          className="quiet"
          onClick={() => tap({ type: "roa.ask-spell", character: character.id, spell: name }, watch)}
        >
          Cast it at something in the story
        </button>
      )}
      {ways.length > 1 && (
        <Choice
          label="Pray to"
          options={ways.map(({ through = "" }) => ({ value: through, label: through }))}
          value={way.through ?? ""}
          onChange={(through) => set({ through })}
        />
      )}
      <div className="grid">
        {possible.length > 0 && (
          <Choice
            label="Chant"
            hint="Slower, but surer and cheaper."
            options={[{ value: "", label: "No" }, ...possible.map((value) => ({ value, label: chants[value].name }))]}
            value={way.chant}
            onChange={(chant) => set({ chant, hasten: "0" })}
          />
        )}
        {fight && spare > 0 && (
          <Choice
            label="Haste"
            hint="Sooner, but it costs more."
            options={Array.from({ length: spare + 1 }, (_, rounds) => ({
              value: String(rounds),
              label: rounds === 0 ? "None" : `Save ${counted(rounds, "round")}`,
            }))}
            value={way.hasten}
            onChange={(hasten) => set({ hasten })}
          />
        )}
      </div>
      {lacks !== undefined && (
        <Choice
          label={`In place of ${lacks}`}
          hint="It is drained of its mana, and gives the spell a side effect."
          options={[
            { value: "", label: "Choose…" },
            ...optionsFrom(
              belongings.filter(({ quantity, fixed, traits }) => quantity > 0 && !fixed && !traits.manaDead),
            ),
          ]}
          value={way.substitute}
          onChange={(substitute) => set({ substitute })}
        />
      )}
      <div className="box stack tight pins-actions" role="status">
        <dl className={oddsStyles.odds} data-part="odds">
          <Odd name="Success" value={odds.success} />
          {!harmless && <Odd name={spell.deadly ? "Death" : "Miscast"} value={odds.miscast} />}
          {!harmless && spell.magic !== "priest" && !spell.deadly && <Odd name="Curse" value={odds.curse} />}
        </dl>
        <small>
          <Working tally={chance} />
          <span className="block">
            {held
              ? "It is ready, and its mana is spent."
              : `${cost} mana of ${mana}, whether or not it works. It takes ${fight ? counted(Math.max(1, seconds / ROUND_SECONDS), "round") : spanText(seconds)}.`}
            {spell.magic === "bard" && " Singing and Musical instrument must succeed too."}
          </span>
        </small>
        {whyNot !== undefined && <b className="danger">{whyNot}</b>}
      </div>
    </DialogForm>
  );
}

const Odd = ({ name, value }: { name: string; value: number }) => (
  <div>
    <dt>{name}</dt>
    <dd>{Number(value.toFixed(1))}%</dd>
  </div>
);
