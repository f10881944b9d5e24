import { z } from "zod";
import { calculator, field } from "../../../src/kit/calculator.ts";
import { whole } from "../../../src/kit/fields.ts";
import { GOLD, moneyText, SILVER } from "../../../src/kit/money.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { AVERAGE_ABILITY, damageAdjustment } from "../rules/abilities.ts";
import { casterSkill, wizardVersion } from "../rules/adnd-magic.ts";
import { strengthFromAdnd } from "../rules/adnd-strength.ts";
import { adndCoins, convertCreature, copperFromAdnd } from "../rules/adnd.ts";
import { branches } from "../rules/magic.ts";
import { count, figure } from "./fields.ts";

const creature = calculator({
  name: "adnd.creature",
  summary: "An AD&D creature in this game's terms",
  fields: {
    thac0: field(figure, "THAC0", 19),
    armorClass: field(figure, "Armor Class", 6),
    hitDice: field(z.number().min(0).max(1_000_000), "Hit Dice", 2),
    hitDicePlus: field(figure.default(0), "Plus to Hit Dice", 2),
    dexterity: field(count.default(AVERAGE_ABILITY), "Dexterity"),
    constitution: field(count.default(AVERAGE_ABILITY), "Constitution"),
    magicResistance: field(count.default(0), "Magic resistance"),
  },
  run(adnd) {
    const converted = convertCreature(adnd);
    const { skill, armor, health, magicDefense } = converted;
    const working = [
      `Skill: (20 − ${adnd.thac0}) × 5 + ${adnd.dexterity} = ${skill}%`,
      `Armor: 10 − ${adnd.armorClass} = ${armor}`,
      `Health: ${adnd.hitDice} × 2 + ${adnd.hitDicePlus} + ${adnd.constitution} = ${health}`,
      ...(magicDefense === undefined ? [] : [`Magic Defense: 100 + ${adnd.magicResistance} = ${magicDefense}%`]),
    ];
    return { ...converted, working };
  },
});

const strength = calculator({
  name: "adnd.strength",
  summary: "An AD&D Strength in this game's terms",
  fields: { strength: field(z.coerce.string().max(20), "AD&D Strength", "18/76") },
  run({ strength: written }) {
    const strength = strengthFromAdnd(written) ?? refuse("invalid", "An AD&D Strength is 1 to 25, or 18/01 to 18/00.");
    const working = [
      `Its adjustments to hit and to damage come to ${damageAdjustment(strength)}: Strength ${strength}`,
    ];
    return { strength, working };
  },
});

const coins = whole(0, 1_000_000_000).default(0);

const money = calculator({
  name: "adnd.money",
  summary: "AD&D coins in this game's money",
  fields: {
    pp: field(coins, "Platinum pieces", 4),
    gp: field(coins, "Gold pieces", 181),
    ep: field(coins, "Electrum pieces"),
    sp: field(coins, "Silver pieces", 30),
    cp: field(coins, "Copper pieces"),
  },
  run(purse) {
    const total = copperFromAdnd(purse);
    const each = adndCoins
      .filter((coin) => purse[coin] > 0)
      .map((coin) => `${purse[coin]} ${coin}: ${moneyText(copperFromAdnd({ [coin]: purse[coin] }))}`);
    return {
      gold: Math.floor(total / GOLD),
      silver: Math.floor((total % GOLD) / SILVER),
      copper: total % SILVER,
      working: [...each, `In all: ${moneyText(total)}`],
    };
  },
});

const caster = calculator({
  name: "adnd.caster-skill",
  summary: "The magic skill of an AD&D wizard or priest",
  fields: { level: field(whole(1, 1000), "Class level", 5) },
  run: ({ level }) => ({ skill: casterSkill(level), working: [`40 + 5 × ${level} = ${casterSkill(level)}%`] }),
});

const version = calculator({
  name: "adnd.wizard-version",
  summary: "The level of a wizard's version of an AD&D priest's spell",
  fields: {
    level: field(whole(1, 1000), "Level for a priest", 1),
    branch: field(z.enum(branches), "Branch", "healing"),
  },
  run({ level: priests, branch }) {
    const level = wizardVersion(priests, [branch]);
    return { level, working: [`A priest's level ${priests} in ${branch} is a wizard's level ${level}`] };
  },
});

export const adndCalculators = [creature, strength, money, caster, version];
