import { z } from "zod";
import { decide, type Decided, found } from "../campaign/engine/decide.ts";
import type { Rules } from "../campaign/engine/rules.ts";
import type { State } from "../campaign/engine/state.ts";
import { libraryOf } from "../campaign/library/entries.ts";
import { seededDice } from "../dice/index.ts";
import type { Request } from "../kit/command.ts";
import * as field from "../kit/fields.ts";
import { type Refusal, refuse } from "../kit/refusal.ts";
import { MOST_OF_A_KIND } from "./figures.ts";
import { forecastsOf } from "./forecast.ts";
import { stageOf } from "./stage.ts";

const fighters = z
  .array(
    z.preprocess(
      (given) => (typeof given === "string" ? { name: given } : given),
      z.looseObject({ name: field.name, count: field.whole(1, MOST_OF_A_KIND).default(1) }),
    ),
  )
  .min(1)
  .max(50);

/** A fight as a file describes it. */
export const lineUpSchema = z.strictObject({
  game: field.id.toLowerCase().optional(),
  party: fighters,
  foes: fighters,
  spells: z.boolean().default(true),
  settings: z
    .record(
      z.string(),
      z.union([z.string(), z.number().transform(String), z.boolean().transform((on) => (on ? "on" : "off"))]),
    )
    .default({}),
  /** The name of a foe, to find how many of it make a fair fight. */
  fair: field.name.optional(),
  fights: field.whole(1, 100_000_000).optional(),
  seed: z.union([z.string(), z.number().transform(String)]).default("realms"),
});

export type LineUp = z.output<typeof lineUpSchema>;

/** Sets a line-up's scene with the commands that a Storyteller would send. */
export function stateFor(rules: Rules, { party, foes, settings, seed }: LineUp): State {
  let ids = 0;
  const dice = seededDice(seed);
  const circumstances = {
    dice: { open: dice, secret: dice },
    now: new Date(0).toISOString(),
    newId: () => `fighter-${++ids}`,
  };
  const accepted = (result: Decided | Refusal, about = "") =>
    "code" in result ? refuse(result.code, about + result.message) : result;
  const founding = accepted(found(rules, "A forecast", circumstances));
  let { state } = founding;
  const send = (request: Request, about?: string) =>
    ({ state } = accepted(decide(rules, state, founding.seat, request, circumstances), about));
  for (const [key, value] of Object.entries(settings)) send({ type: "choose-setting", key, value });

  const orders = [...party, ...foes].flatMap((fighter) => {
    const { name, count, ...fields } = fighter;
    const { arrival, order } = forecastsOf(rules).enlist(libraryOf(rules, state.table, true), name, fields);
    const others = state.play.characters;
    // Alone on the stage, so that a second of the same name is not refused.
    state = { ...state, play: { ...state.play, characters: {} } };
    const [model] = Object.values(send(arrival, `${name}: `).state.play.characters);
    const side = party.includes(fighter) ? ("party" as const) : ("foe" as const);
    const copies = Array.from(
      { length: count },
      (_, index) =>
        model && {
          ...model,
          id: circumstances.newId(),
          side,
          name: count > 1 ? `${model.name} ${index + 1}` : model.name,
        },
    ).filter((each) => each !== undefined);
    state = {
      ...state,
      play: { ...state.play, characters: { ...others, ...Object.fromEntries(copies.map((each) => [each.id, each])) } },
    };
    return order ? [order(copies.map(({ id }) => id))] : [];
  });
  const opening = stageOf(rules, state, state.play.scene, dice);
  forecastsOf(rules).rehearse(opening.turn, { spells: true });
  state = opening.decision.state;
  for (const order of orders) send(order);
  return state;
}
