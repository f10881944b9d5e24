import { type Character, whoSees } from "../../kit/character.ts";
import * as field from "../../kit/fields.ts";
import { type Burning, usualLight } from "../../kit/maps/light.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { handling } from "../characters/able.ts";
import { command, type Decision } from "../engine/decision.ts";
import { takeAway } from "../inventory/receive.ts";
import { libraryOf } from "../library/entries.ts";

const tellOfLight = (decision: Decision, carrier: Character, title: string) =>
  decision.tell({ style: "notice", icon: "person", audience: whoSees(carrier), title, rule: "light" });

function burningOf({ rules, state }: Decision, name: string): Burning {
  const { maps } = rules.game;
  const burning = maps.burning?.(libraryOf(rules, state.table, true), name) ?? usualLight(name, maps.perSquare);
  return burning ?? refuse("no-light", `${name} gives no light.`);
}

const light = command({
  type: "light-up",
  summary:
    "Lights a torch, a candle or a lantern, which burns down on the clock. Without a `belonging`, lights again what was put out.",
  by: "player",
  fields: { character: field.id, belonging: field.id.optional() },
  decide({ character: id, belonging }, decision) {
    const carrier = handling(decision, id);
    const { light: old, belongings } = carrier;
    const { time } = decision.state.play;
    const thing = belongings.find((each) => each.id === belonging && each.quantity > 0);
    if (belonging !== undefined && !thing) refuse("not-found", `${carrier.name} has no such thing.`);
    const name = thing?.name ?? old?.name ?? refuse("no-light", `${carrier.name} has put no light out.`);
    if (old?.name === name && old.until !== undefined)
      refuse("unchanged", `${carrier.name}’s ${name.toLowerCase()} is burning already.`);
    const isStub = old?.name === name;
    const {
      radius,
      flame,
      seconds,
      fuel = name,
    } = isStub ? { ...old, seconds: old.left ?? 0, fuel: undefined } : burningOf(decision, name);
    const burnt = isStub
      ? undefined
      : (named(
          belongings.filter(({ quantity }) => quantity > 0),
          fuel,
        ) ?? refuse("no-fuel", `${name} needs ${fuel.toLowerCase()}.`));
    if (burnt) takeAway(decision, id, burnt.id, 1);
    decision.record({ type: "light-set", character: id, light: { name, radius, flame, until: time + seconds } });
    const fuelled = burnt && burnt !== thing ? ` on ${burnt.name.toLowerCase()}` : "";
    tellOfLight(decision, carrier, `${carrier.name}’s ${name.toLowerCase()} is lit${fuelled}`);
  },
});

const putOut = command({
  type: "put-out-light",
  summary: "Puts out the light that a character carries. What is left of it can be lit again.",
  by: "player",
  fields: { character: field.id },
  decide({ character: id }, decision) {
    const carrier = handling(decision, id);
    const { until, ...rest } = carrier.light ?? refuse("no-light", `${carrier.name} carries no light.`);
    if (until === undefined) refuse("unchanged", `${carrier.name}’s light is out already.`);
    decision.record({ type: "light-set", character: id, light: { ...rest, left: until - decision.state.play.time } });
    tellOfLight(decision, carrier, `${carrier.name} puts out the ${rest.name.toLowerCase()}`);
  },
});

export const lightCommands = [light, putOut];
