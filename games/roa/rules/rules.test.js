import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "../../../src/kit/time.ts";
import { ratedAt, ratingOf } from "../character/skills.ts";
import { blankSheet } from "../sheet.ts";
import { averageAbilities } from "./abilities.ts";
import { difficulties, difficultyOf } from "./difficulty.ts";
import { baseRating, experienceFor } from "./experience.ts";
import { mend } from "./rest.ts";
import { score, succeeds, winners } from "./skill-roll.ts";

const attempt = fc.record({ chance: fc.integer({ min: -20, max: 160 }), face: fc.integer({ min: 1, max: 100 }) });

test("a contest is won by exactly the successes that nobody outscores", () => {
  fc.assert(
    fc.property(fc.array(attempt, { minLength: 1, maxLength: 6 }), (attempts) => {
      const unbeaten = (one) =>
        succeeds(one) && attempts.every((other) => !succeeds(other) || score(other) <= score(one));
      expect(winners(attempts)).toStrictEqual(attempts.map(unbeaten));
    }),
  );
});

test("the experience chart reads the same both ways", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), (base) => {
      expect([baseRating(experienceFor(base)), baseRating(experienceFor(base) - 0.25)]).toStrictEqual([base, base - 1]);
    }),
  );
});

test("a typed rating comes out as typed, however the skill is learned", () => {
  const sheet = blankSheet(averageAbilities);
  fc.assert(
    fc.property(fc.integer({ min: -50, max: 300 }), fc.constantFrom(0.5, 0.7, 1, 1.2, 1.5), (rating, learning) => {
      expect(ratingOf(sheet, ratedAt(sheet, { name: "Any", learning, ability: "dexterity" }, rating)).total).toBe(
        rating,
      );
    }),
  );
});

test("rest heals the same in two spans as in one", () => {
  const seconds = fc.integer({ min: 1, max: 30 * DAY });
  fc.assert(
    fc.property(fc.nat(12), seconds, seconds, (damage, a, b) => {
      const first = mend(damage, 0, a);
      expect(mend(first.damage, first.banked, b)).toStrictEqual(mend(damage, 0, a + b));
    }),
  );
});

test("each difficulty's band holds its lower bound and not its upper", () => {
  expect(difficulties.map(({ adjustment }) => difficultyOf(adjustment))).toStrictEqual(
    difficulties.map(({ name }) => name),
  );
  expect([49, 30, 29, 10, 9, -10, -11, -49].map(difficultyOf).join()).toBe(
    "Easy,Easy,Challenging,Challenging,Hard,Hard,Very hard,Extremely hard",
  );
});
