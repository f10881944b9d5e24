import { z } from "zod";
import { calculator, field } from "../../../src/kit/calculator.ts";
import { whole } from "../../../src/kit/fields.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { MINUTE, spanText } from "../../../src/kit/time.ts";
import { backgroundExperience, baseRating, opponentExperience, taskExperience, teaching } from "../rules/experience.ts";
import { demographics, harvestShares, rarityNames } from "../rules/realm.ts";
import { trainedMaximum, trainingDays, trainingMinutes } from "../rules/training.ts";
import { count, figure } from "./fields.ts";

const background = calculator({
  name: "roa.background-experience",
  summary: "The experience from years of a life",
  fields: {
    hoursPerWeek: field(z.number().min(0).max(168), "Hours a week", 6),
    fromAge: field(whole(0, 10_000), "From the age of", 14),
    years: field(whole(0, 10_000), "Years", 4),
    physical: field(z.boolean().default(true), "A small child can learn it"),
  },
  run({ hoursPerWeek, fromAge, years, physical }) {
    const experience = backgroundExperience(hoursPerWeek, fromAge, years, physical);
    const working = [
      `${hoursPerWeek} hours × 52 weeks ÷ 8 = ${backgroundExperience(hoursPerWeek, 9, 1)} a year, and less before the age of 9`,
      `${experience} experience, which is ${baseRating(experience)}% on the chart`,
    ];
    return { experience, working };
  },
});

const task = calculator({
  name: "roa.task-experience",
  summary: "The experience from a task",
  fields: { chance: field(figure, "Chance of success", 45) },
  run({ chance }) {
    const experience = taskExperience(chance);
    return { experience, working: [`A chance of ${chance}% earns ${experience} a day, or each time under stress`] };
  },
});

const opponent = calculator({
  name: "roa.opponent-experience",
  summary: "The experience from an opponent",
  fields: {
    skill: field(figure, "Your skill", 50),
    opponent: field(figure, "Their skill", 65),
    sparring: field(z.boolean().default(false), "Only sparring"),
  },
  run({ skill, opponent, sparring }) {
    const experience = opponentExperience(skill, opponent, sparring);
    const gap = `${Math.abs(opponent - skill)} points ${opponent < skill ? "weaker" : "stronger"}`;
    return { experience, working: [`Someone ${gap} is worth ${experience} ${sparring ? "a day" : "a fight"}`] };
  },
});

const teacher = calculator({
  name: "roa.teaching",
  summary: "What a teacher adds to each day",
  fields: {
    student: field(figure, "Student’s skill", 25),
    teacher: field(figure, "Teacher’s skill", 70),
    oneOnOne: field(z.boolean().default(false), "One on one"),
  },
  run({ student, teacher, oneOnOne }) {
    const extraPerDay = teaching(student, teacher, oneOnOne);
    return { extraPerDay, working: [`A lead of ${Math.max(0, teacher - student)} points adds ${extraPerDay} a day`] };
  },
});

const training = calculator({
  name: "roa.ability-training",
  summary: "The training that raises an ability by one point",
  fields: {
    to: field(whole(1, 1000), "New value", 14),
    geneticAdvantage: field(whole(-100, 100).default(0), "Genetic advantage"),
  },
  run({ to, geneticAdvantage }) {
    const most = trainedMaximum(geneticAdvantage);
    const allowed = to <= most;
    const days = allowed ? trainingDays(to, geneticAdvantage) : undefined;
    const each = spanText(trainingMinutes(to) * MINUTE);
    return {
      allowed,
      days,
      working: [days ? `${counted(days, "day")}, of ${each} each` : `Training stops at ${most}`],
    };
  },
});

const realm = calculator({
  name: "roa.demographics",
  summary: "Who lives in a realm",
  fields: {
    peasants: field(whole(0, 1e12), "Peasants", 250_000),
    magic: field(z.enum(rarityNames).default("rare"), "Magic is"),
  },
  run({ peasants, magic }) {
    const people = demographics(peasants, magic);
    const { knights, barons, counts, dukes, kings, emperors, magicUsers, empoweredPriests } = people;
    const nobles = Object.entries({
      knight: knights,
      baron: barons,
      count: counts,
      duke: dukes,
      king: kings,
      emperor: emperors,
    });
    const priests =
      empoweredPriests === undefined
        ? "every priest’s prayers are answered"
        : `${counted(empoweredPriests, "priest")} whose prayers are answered`;
    const working = [
      nobles.flatMap(([title, number]) => (number > 0 ? [counted(number, title)] : [])).join(", ") ||
        "Too few to keep a knight",
      `${counted(magicUsers, "magic user")}, and ${priests}`,
    ];
    return { ...people, working };
  },
});

const harvest = calculator({
  name: "roa.harvest",
  summary: "Where a harvest goes",
  fields: { bushels: field(count, "Bushels", 600) },
  run({ bushels }) {
    const shares = harvestShares(bushels);
    const { seed, tax, left, sold, tithe } = shares;
    const working = [
      `${seed} for seed, ${tax} to the lord and ${left} left`,
      `${sold} go to market, and ${tithe} of those to the temple`,
    ];
    return { ...shares, working };
  },
});

export const lifeCalculators = [background, task, opponent, teacher, training, realm, harvest];
