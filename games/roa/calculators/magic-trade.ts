import { z } from "zod";
import { calculator, field } from "../../../src/kit/calculator.ts";
import { whole } from "../../../src/kit/fields.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { castingPrice, dailyWage, enhancementKinds, enhancementLevel, itemPrice, MARKUP } from "../rules/enchanting.ts";
import { landPerPlace, manaOfGod } from "../rules/power.ts";
import { magicFolk, rarityNames } from "../rules/realm.ts";
import { figure } from "./fields.ts";

const many = whole(0, 1e12);
const silverText = (silver: number) => `${silver.toLocaleString("en")} silver`;

const enhancement = calculator({
  name: "roa.enhancement-level",
  summary: "The level of an enhancement",
  fields: {
    kind: field(z.enum(enhancementKinds), "Enhancement", "permanent"),
    amount: field(whole(1, 1000), "The power’s level, or lots of 2D10 mana", 2),
  },
  run({ kind, amount }) {
    const level = enhancementLevel(kind, amount);
    return { level, working: [`It is cast at level ${level}, and takes ${counted(level, "day")}`] };
  },
});

const item = calculator({
  name: "roa.item-price",
  summary: "The price of a magic item",
  fields: { spellLevels: field(z.array(whole(1, 40)).min(1).max(100), "Each power’s level", [1, 1]) },
  run({ spellLevels }) {
    const silver = itemPrice(spellLevels);
    return {
      silver,
      working: [`${silverText(silver)} from the enchanter`, `${silverText(MARKUP * silver)} from anyone else`],
    };
  },
});

const casting = calculator({
  name: "roa.casting-price",
  summary: "The price of one spell",
  fields: {
    level: field(whole(1, 1000), "Spell level", 3),
    dangerous: field(z.boolean().default(false), "It is dangerous"),
  },
  run({ level, dangerous }) {
    const silver = castingPrice(level, dangerous);
    return { silver, working: [`${silverText(silver)}, for a successful casting`] };
  },
});

const wage = calculator({
  name: "roa.daily-wage",
  summary: "A magic user’s daily wage",
  fields: {
    skill: field(figure, "Highest magic skill", 80),
    specialist: field(z.boolean().default(true), "A specialist"),
  },
  run({ skill, specialist }) {
    const silver = dailyWage(skill, specialist);
    return { silver, working: [`${silverText(silver)} a day`] };
  },
});

const folk = calculator({
  name: "roa.magic-folk",
  summary: "A realm’s magic users and magic items",
  fields: {
    peasants: field(many, "Peasants", 1_000_000),
    magic: field(z.enum(rarityNames).default("rare"), "Magic is"),
  },
  run({ peasants, magic }) {
    const { magicUsers, enchanters, itemsAYear, items, specialists } = magicFolk(peasants, magic);
    const working = [
      `${counted(magicUsers, "magic user")}, half of them specialists: ${Object.entries(specialists)
        .map(([kind, count]) => `${count} in ${kind}`)
        .join(", ")}`,
      `${counted(enchanters, "enchanter")} of permanent items, who make ${itemsAYear} a year`,
      `${counted(items, "permanent item")} in all`,
    ];
    return { magicUsers, enchanters, itemsAYear, items, specialists, working };
  },
});

const places = calculator({
  name: "roa.places-of-power",
  summary: "The places of power in a land",
  fields: {
    squareMiles: field(many, "Square miles", 50_000),
    bonus: field(z.literal([5, 10, 15, 20, 25, 30, 35]).default(5), "Of the power"),
  },
  run({ squareMiles, bonus }) {
    const places = squareMiles / landPerPlace(bonus);
    return { places, working: [`One in ${counted(landPerPlace(bonus), "square mile")}, so ${places} on average`] };
  },
});

const god = calculator({
  name: "roa.divine-mana",
  summary: "The mana that a god is given each day",
  fields: {
    followers: field(many, "Followers", 10_000),
    devout: field(many.default(0), "Devout", 1000),
    zealots: field(many.default(0), "Fanatics and priests", 50),
    prayers: field(many.default(0), "Prayers", 5000),
  },
  run({ followers, devout, zealots, prayers }) {
    const mana = manaOfGod(followers, devout, zealots, prayers);
    return { mana, working: [`${followers} + 2 × ${devout} + 4 × ${zealots} + ${prayers} = ${mana} mana a day`] };
  },
});

export const tradeCalculators = [enhancement, item, casting, wage, folk, places, god];
