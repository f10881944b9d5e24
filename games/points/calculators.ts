import { z } from "zod";
import { calculator, field } from "../../src/kit/calculator.ts";
import { whole } from "../../src/kit/fields.ts";
import { counted } from "../../src/kit/phrase.ts";
import { refuse } from "../../src/kit/refusal.ts";
import { spellOut } from "../../src/kit/tally.ts";
import { experience, points } from "./content-schema.ts";
import { damageOf, lands, overcomes, rating, ratingText, spentOn } from "./rules/actions.ts";
import { EXPERIENCE_PER_POINT, hitPoints, movement, pointsFor } from "./rules/attributes.ts";
import { actionCap, actionPool, experienceFor, HIGHEST_LEVEL, levelAt } from "./rules/levels.ts";

const level = whole(1, HIGHEST_LEVEL);
const rank = whole(-1000, 1000);

const attributePoints = calculator({
  name: "points.attribute-points",
  summary: "The attribute points that experience buys",
  fields: { experience: field(experience, "Experience", 1050) },
  run({ experience }) {
    const points = pointsFor(experience);
    return { points, working: [`${experience} ÷ ${EXPERIENCE_PER_POINT} = ${counted(points, "point")}`] };
  },
});

const health = calculator({
  name: "points.hit-points",
  summary: "Hit points",
  fields: { strength: field(points, "Strength", 10.5), constitution: field(points, "Constitution", 7) },
  run(attributes) {
    const sum = hitPoints(attributes);
    return { hitPoints: sum.total, working: [`${spellOut(sum)} = ${counted(sum.total, "hit point")}`] };
  },
});

const helpOf = ({ skill = 0, equipment = 0 }) => [
  { label: "Skill", value: skill },
  { label: "Equipment", value: equipment },
];

const pace = calculator({
  name: "points.movement",
  summary: "Movement",
  fields: {
    dexterity: field(points, "Dexterity", 2),
    skill: field(rank.default(0), "Skill rank", 3),
    equipment: field(rank.default(0), "Equipment rank", 7),
  },
  run({ dexterity, ...help }) {
    const sum = movement(dexterity, helpOf(help));
    return { movement: sum.total, working: [`${spellOut(sum)} = ${counted(sum.total, "metre")}`] };
  },
});

const levels = calculator({
  name: "points.level",
  summary: "The level, action pool and daily cap for a total of experience",
  fields: { experience: field(experience, "Total experience", 5000) },
  run({ experience }) {
    const level = levelAt(experience);
    const result = { level, actionPool: actionPool(level), actionCap: actionCap(level) };
    const working = [
      `Level ${level}, from ${experienceFor(level).toLocaleString("en")} experience`,
      `A pool of ${result.actionPool} action points, and a cap of ${result.actionCap} a day`,
    ];
    return { ...result, working };
  },
});

const attributeOf = (value: number) => ({ label: "Attribute", value: Math.floor(value) });

const action = calculator({
  name: "points.action",
  summary: "An action against a difficulty",
  fields: {
    level: field(level, "Level", 2),
    attribute: field(points.optional(), "Attribute"),
    skill: field(rank.optional(), "Or a skill’s rank", 2),
    equipment: field(rank.default(0), "Equipment rank", 1),
    difficulty: field(whole(0, 1_000_000_000), "Difficulty", 9),
  },
  run({ level, attribute, skill, equipment, difficulty }) {
    if ((attribute === undefined) === (skill === undefined)) refuse("invalid", "Give either an attribute or a skill.");
    const trait = attribute === undefined ? { label: "Skill", value: skill ?? 0 } : attributeOf(attribute);
    const cost = rating(level, [trait, ...helpOf({ equipment })]);
    const success = overcomes(cost.total, difficulty);
    const spent = spentOn(cost.total, success);
    const verdict = `Against ${difficulty}: ${success ? "success" : "failure"}, for ${counted(spent, "action point")}`;
    return { cost: cost.total, success, spent, working: [ratingText(cost), verdict] };
  },
});

const side = z.strictObject({ level, attribute: points, skill: rank.default(0), equipment: rank.default(0) });

const ratingOf = ({ level, attribute, ...help }: z.output<typeof side>) =>
  rating(level, [attributeOf(attribute), ...helpOf(help)]);

const attack = calculator({
  name: "points.attack",
  summary: "An attack against an armor rating",
  fields: {
    attacker: field(side, "Attacker", { level: 2, attribute: 10, skill: 1, equipment: 2 }),
    defender: field(side, "Defender", { level: 2, attribute: 4, skill: 2, equipment: 2 }),
    rule: field(z.enum(["printed", "margin"]).default("printed"), "Damage"),
  },
  run({ attacker, defender, rule }) {
    const [cost, armor] = [ratingOf(attacker), ratingOf(defender)];
    const success = lands(cost.total, armor.total);
    const [spent, damage] = [spentOn(cost.total, success), damageOf(cost, armor.total, rule)];
    const result = success ? `A hit for ${damage} damage` : "A miss, which the defender answers with a free attack";
    return {
      cost: cost.total,
      armorRating: armor.total,
      success,
      spent,
      damage,
      responseAttack: !success,
      working: [
        `Attack: ${ratingText(cost)}`,
        `Armor rating: ${ratingText(armor)}`,
        `${result}. It costs ${counted(spent, "action point")}`,
      ],
    };
  },
});

export const pointsCalculators = [attributePoints, health, pace, levels, action, attack];
