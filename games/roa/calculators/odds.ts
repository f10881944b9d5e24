import { z } from "zod";
import { sumOf } from "../../../src/kit/arithmetic.ts";
import { calculator, field } from "../../../src/kit/calculator.ts";
import { notation, whole } from "../../../src/kit/fields.ts";
import { percent } from "../../../src/kit/phrase.ts";
import { AVERAGE_ABILITY } from "../rules/abilities.ts";
import { castingOdds, miscastOf } from "../rules/casting.ts";
import { duelOdds } from "../rules/duel.ts";
import { chanceOfAll } from "../rules/enchanting.ts";
import { type Magic, magics } from "../rules/magic.ts";
import { PERCENTILE_FACES, winners } from "../rules/skill-roll.ts";
import { count, figure } from "./fields.ts";

const doublesBeatPlain = field(z.boolean().default(false), "Doubles win contests");

const shown = (chance: number) => percent(chance, 2);

function contestOdds(a: number, b: number, doubles: boolean) {
  const ways = { a: 0, b: 0, tie: 0, neither: 0 };
  for (const first of PERCENTILE_FACES) {
    for (const second of PERCENTILE_FACES) {
      const [one, other] = winners(
        [
          { chance: a, face: first },
          { chance: b, face: second },
        ],
        doubles,
      );
      ways[one ? (other ? "tie" : "a") : other ? "b" : "neither"] += 1;
    }
  }
  const all = PERCENTILE_FACES.length ** 2;
  return { a: ways.a / all, b: ways.b / all, tie: ways.tie / all, neither: ways.neither / all };
}

const contest = calculator({
  name: "roa.contest-odds",
  summary: "The exact odds of a contest",
  fields: { a: field(figure, "One side’s skill", 60), b: field(figure, "The other’s", 50), doublesBeatPlain },
  run({ a, b, doublesBeatPlain }) {
    const result = contestOdds(a, b, doublesBeatPlain);
    const working = [
      `The first wins ${shown(result.a)}, and the second ${shown(result.b)}`,
      `A tie ${shown(result.tie)}, and both fail ${shown(result.neither)}`,
    ];
    return { ...result, working };
  },
});

const duellist = z.strictObject({
  skill: figure,
  health: whole(1, 10_000),
  weapon: notation,
  armor: figure.default(0),
  strength: count.default(AVERAGE_ABILITY),
  stance: z.enum(["melee", "all-out-attack"]).default("melee"),
});

const duel = calculator({
  name: "roa.duel",
  summary: "The exact odds of a duel to the end",
  fields: {
    a: field(duellist, "One fighter", { skill: 60, health: 12, weapon: "1d8+1", armor: 2 }),
    b: field(duellist, "The other", { skill: 50, health: 12, weapon: "1d8+1", armor: 2 }),
    doublesBeatPlain,
    doubleBeforeArmor: field(z.boolean().default(false), "Great feats pierce armor"),
  },
  run({ a, b, ...variant }) {
    const result = duelOdds(a, b, variant);
    const working =
      result.rounds === null
        ? ["Neither can harm the other, so it is a stalemate"]
        : [
            `The first wins ${shown(result.a)}, the second ${shown(result.b)}, and both fall ${shown(result.both)}`,
            `It takes ${result.rounds.toFixed(1)} rounds on average`,
          ];
    return { ...result, working };
  },
});

const D6 = [1, 2, 3, 4, 5, 6];

/** What the two miscast dice come to, each as a share of all miscasts. */
function miscastShares(magic: Magic) {
  const all = D6.flatMap((first) => D6.map((second) => miscastOf(magic, first, second)));
  const share = (holds: (miscast: (typeof all)[number]) => boolean) => all.filter(holds).length / all.length;
  return {
    curse: share(({ cursed }) => cursed),
    harmless: share(({ cursed, effect }) => !cursed && effect === "none"),
  };
}

const caster = field(z.enum(magics).default("wizard"), "Caster");

const casting = calculator({
  name: "roa.casting-odds",
  summary: "The exact odds of a casting, from its roll to its curse",
  fields: {
    chance: field(figure, "Chance to cast", 40),
    caster,
    aborts: field(z.boolean().default(true), "Stops it when able"),
  },
  run({ chance, caster, aborts }) {
    const odds = castingOdds(chance, caster);
    const [success, abort] = [odds.success / 100, aborts ? odds.abort / 100 : 0];
    const miscast = (odds.miscast + (aborts ? 0 : odds.abort)) / 100;
    const shares = miscastShares(caster);
    const [curse, fizzle] = [miscast * shares.curse, miscast * shares.harmless];
    const astray = miscast * (1 - shares.curse - shares.harmless);
    const working = [
      `It works ${shown(success)}, is stopped in time ${shown(abort)}, and is miscast ${shown(miscast)}`,
      `A miscast does nothing ${shown(fizzle)}, goes astray ${shown(astray)}, and curses ${shown(curse)}`,
    ];
    return { success, abort, miscast, fizzle, astray, curse, working };
  },
});

const enchanting = calculator({
  name: "roa.enchanting-odds",
  summary: "The exact odds of an enchantment’s castings, stopping at the first that fails",
  fields: { chances: field(z.array(figure).min(1).max(100), "Chance of each casting", [70, 85, 40]), caster },
  run({ chances, caster }) {
    const reaching = chances.map((_, step) => chanceOfAll(chances.slice(0, step)) / 100);
    const atEach = (part: (odds: ReturnType<typeof castingOdds>) => number) =>
      chances.map((chance, step) => ((reaching[step] ?? 0) * part(castingOdds(chance, caster))) / 100);
    const failsAt = atEach(({ success }) => 100 - success);
    const [success, miscast, curse] = [
      chanceOfAll(chances) / 100,
      sumOf(atEach((odds) => odds.miscast)),
      sumOf(atEach((odds) => odds.curse)),
    ];
    const working = [
      `All succeed ${shown(success)}`,
      `It fails at ${failsAt.map((chance, step) => `casting ${step + 1} ${shown(chance)}`).join(", ")}`,
      `That is a miscast ${shown(miscast)}, and a curse ${shown(curse)}`,
    ];
    return { success, failsAt, miscast, curse, working };
  },
});

export const oddsCalculators = [contest, duel, casting, enchanting];
