import { z } from "zod";
import { DiceError, roll, seededDice } from "../dice/index.ts";
import { MOST_SQUARES } from "./maps/plan.ts";
import { copperFrom, MOST_COPPER } from "./money.ts";

// The fields that commands, packs and calculators share.

const within = (most: number) => `takes at most ${most.toLocaleString("en")} characters`;

/** Databases cut text at a NUL and mangle half a surrogate pair, so neither gets in. */
export const text = (most: number) =>
  z
    .string()
    .max(most, within(most))
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), "holds a character that is not text");

export const prose = text(50_000);

export const line = (most: number) => text(most).overwrite((value) => value.normalize().replace(/\s+/g, " ").trim());

export const name = line(80).min(1, "cannot be empty");

export const id = z.string().max(100);

export const whole = (least: number, most: number) => {
  const range = `must be a whole number from ${least.toLocaleString("en")} to ${most.toLocaleString("en")}`;
  return z
    .int({ error: ({ input }) => (input === undefined ? undefined : range), abort: true })
    .min(least, range)
    .max(most, range);
};

let trialDice = 0;

/** Counts the dice that `notation` tries from now on, so that whoever checks a great many can stop in time. */
export function trialMeter(): () => number {
  const start = trialDice;
  return () => trialDice - start;
}

/** Dice to be rolled later. A trial roll refuses now what could never be rolled, such as `1d6/0`. */
export const notation = z.string().check((context) => {
  const dice = seededDice("a trial");
  try {
    roll(context.value, {
      face(...range) {
        trialDice++;
        return dice.face(...range);
      },
    });
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    context.issues.push({ code: "custom", input: context.value, message: `is no roll. ${error.message}` });
  }
});

/** On a map, counted from 0 at its top left. */
export const square = z.strictObject({ x: whole(0, MOST_SQUARES - 1), y: whole(0, MOST_SQUARES - 1) });

export const faces = z.array(z.int()).max(10_000);

const copper = whole(0, MOST_COPPER);

/** A sum as it is written, such as `2 gold 5 silver`, or a number of copper. It is read as copper. */
export const money = z.union([copper, z.string()]).transform((given, context) => {
  const read = typeof given === "number" ? given : copperFrom(given);
  if (read !== undefined) return read;
  context.issues.push({ code: "custom", input: given, message: "must be a sum such as “2 gold 5 silver”" });
  return z.NEVER;
});

export const band = {
  count: whole(1, 100).default(1),
  hidden: whole(0, 100).default(0),
  side: z.enum(["foe", "bystander"]).default("foe"),
};

/** Small enough to travel with a view. The browser shrinks any picture to fit. */
export const portrait = z
  .string()
  .max(60_000, "must be a picture of at most 45 kB")
  .regex(/^data:image\/jpeg;base64,\/9j\/[\w+/]+=*$/, "must be a JPEG as a data URL");

/** The name of a picture in the game-icons set. */
export const icon = z
  .string()
  .max(60)
  .regex(/^[a-z\d-]+$/, "must be the name of an icon, such as “goblin-head”");
