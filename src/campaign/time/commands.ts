import { z } from "zod";
import { nextTurnOfDay } from "../../kit/calendar.ts";
import * as field from "../../kit/fields.ts";
import { refuse } from "../../kit/refusal.ts";
import { DAY, HOUR, MINUTE, spanText, waysToSpend, YEAR } from "../../kit/time.ts";
import { command } from "../engine/decision.ts";
import { passingTime } from "./clock.ts";
import { feedAtHome } from "./food.ts";
import { cardOf, checkCanPass } from "./pass.ts";

const titles = { adventuring: "Time passes:", resting: "The party rests for", routine: "Life goes on for" };

/** Nobody counts the seconds of a month. */
function roughly(seconds: number): string {
  const unit = seconds >= 2 * DAY ? HOUR : seconds >= HOUR ? MINUTE : 1;
  return spanText(Math.round(seconds / unit) * unit);
}

const pass = command({
  type: "pass-time",
  summary: "Moves the clock on by `seconds`, or `until` dark or morning. It stops early for whatever needs an answer.",
  by: "storyteller",
  fields: {
    seconds: z
      .int()
      .min(1)
      .max(1000 * YEAR, "is past the limit of 1,000 years at once")
      .optional(),
    until: z.enum(["dark", "morning"]).optional(),
    spent: z.enum(waysToSpend).default("adventuring"),
    faces: field.faces
      .optional()
      .describe("Physical dice for what falls due, in order. The rest are rolled on screen."),
  },
  *steps({ seconds: given, until, spent, faces = [] }, decision) {
    const before = decision.state;
    const { time } = before.play;
    const seconds = until ? nextTurnOfDay(time, until) - time : given;
    if (seconds === undefined || (until && given))
      refuse("invalid", "Give either the seconds to pass or what to wait until.");
    checkCanPass(decision, seconds);

    const passed = yield* decision.withOwnDice(
      faces,
      passingTime(decision, { seconds, spent }, decision.circumstances),
    );
    const left = time + seconds - decision.state.play.time;
    const offers = [{ label: `Pass the other ${roughly(left)}`, command: { type: "pass-time", seconds: left, spent } }];
    const fed = spent === "routine" && seconds - left >= DAY ? feedAtHome(decision) : [];
    const news = [...fed.map((each) => ({ ...each, time: time + DAY })), ...passed.news];
    const card = cardOf(decision, before, { ...passed, news }, `${titles[spent]} ${roughly(seconds - left)}`);
    decision.tellAll({ ...card, offers: left > 0 ? offers : [] });
  },
});

const nameMonths = command({
  type: "name-months",
  summary: "Gives the twelve months their names, from midwinter on.",
  by: "storyteller",
  fields: { months: z.array(field.name).length(12, "must be twelve names") },
  decide: ({ months }, decision) => decision.record({ type: "months-named", months }),
});

export const timeCommands = [pass, nameMonths];
