import { z } from "zod";
import { roll } from "../../src/dice/index.ts";
import { calculator, dice, field, rolling } from "../../src/kit/calculator.ts";
import { whole } from "../../src/kit/fields.ts";
import { counted } from "../../src/kit/phrase.ts";
import { refuse } from "../../src/kit/refusal.ts";
import { spellOut } from "../../src/kit/tally.ts";
import { DAY } from "../../src/kit/time.ts";
import { MOST_NELLS, nells, rate } from "./content-schema.ts";
import { castingTarget, D20, percentFor, succeeds } from "./rules/casting.ts";
import { filled, NELL, steady, wholeNells } from "./rules/flow.ts";
import { convalescence } from "./rules/life.ts";
import { derivedScore } from "./rules/proficiency.ts";

const score = whole(-1000, 1000);

const cast = calculator({
  name: "anaams.cast",
  summary: "Casting a simple spell",
  fields: { proficiency: field(score, "Proficiency", 6), manna: field(nells, "Nells", 4), dice: dice([11]) },
  run({ proficiency, manna, dice }) {
    const needed = castingTarget({ label: "Proficiency", value: proficiency }, manna);
    const { total } = rolling(dice, (source) => roll(D20, source));
    const success = succeeds(total, needed.total);
    const working = [
      `${spellOut(needed)} = ${needed.total}, a chance of ${percentFor(needed.total)}%`,
      `Rolled ${total}: ${success ? "success" : "failure"}`,
    ];
    return { target: needed.total, chance: percentFor(needed.total) / 100, success, working };
  },
});

const derived = calculator({
  name: "anaams.derived-proficiency",
  summary: "A proficiency that is derived from another",
  fields: {
    root: field(score, "The root’s score", 11),
    offsets: field(z.array(score).max(200), "Each step down the tree", [-5]),
  },
  run({ root, offsets }) {
    const score = derivedScore(root, offsets);
    return {
      score,
      working: [
        `${[root, ...offsets.map((step) => `${step < 0 ? "−" : "+"} ${Math.abs(step)}`)].join(" ")} = ${score}`,
      ],
    };
  },
});

const pool = calculator({
  name: "anaams.pool-recovery",
  summary: "A manna pool after some days",
  fields: {
    current: field(whole(0, MOST_NELLS), "Nells now", 2),
    capacity: field(nells, "Capacity", 8),
    days: field(z.number().min(0).max(365_000), "Days", 3),
    nellsPerDay: field(rate.default(1), "Nells a day"),
  },
  run({ current, capacity, days, nellsPerDay }) {
    if (current > capacity) refuse("invalid", "A pool cannot hold more than its capacity.");
    const manna = wholeNells(
      filled({ held: current * NELL, capacity: capacity * NELL }, steady(nellsPerDay), 0, Math.round(days * DAY)),
    );
    return {
      manna,
      working: [
        `${current}, and ${nellsPerDay} a day for ${counted(days, "day")}: ${manna} of ${counted(capacity, "nell")}`,
      ],
    };
  },
});

const life = calculator({
  name: "anaams.life-recovery",
  summary: "The days that a priest’s life manna takes to come back",
  fields: {
    constitution: field(nells, "Constitution", 16),
    current: field(nells, "Life manna left", 4),
    restUntil: field(z.enum(["full", "walking"]).default("full"), "In bed until"),
    halved: field(z.boolean().default(false), "Halve the table"),
  },
  run({ constitution, current, restUntil, halved }) {
    if (current > constitution) refuse("invalid", "Life manna cannot be more than Constitution.");
    const days = convalescence(constitution, current, restUntil, halved);
    return {
      ...days,
      working: [
        `Able to walk after ${counted(days.daysToWalk, "day")}`,
        `Fully mended after ${counted(days.daysToFull, "day")}`,
      ],
    };
  },
});

export const anaamsCalculators = [cast, derived, pool, life];
