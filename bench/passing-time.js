import { atTable } from "./table.js";

const YEAR = 365 * 24 * 3600;

/** Fifty characters who each work, spar with the next, train and pay their keep. Timed from request to answer. */
async function timeToPass(years) {
  return atTable(async ({ tokens: [storyteller], send, view }) => {
    for (let number = 5; number <= 50; number++) {
      await send(storyteller, { type: "roa.roll-character", name: `Guard ${number}`, profession: "Guard" });
    }
    const ids = Object.keys((await view()).characters);
    for (const [index, character] of ids.entries()) {
      const activities = [
        { kind: "work", skills: ["Noticing"], minutes: 240, wage: "2 silver" },
        { kind: "spar", skills: ["Spear", "Shield"], minutes: 120, partner: { character: ids.at(index - 1) } },
        { kind: "train", ability: "strength", days: 3 },
      ];
      const set = { type: "roa.set-number", character, number: "strength", value: 10 };
      await send(storyteller, set);
      for (const activity of activities) await send(storyteller, { type: "roa.add-activity", character, activity });
      await send(storyteller, { type: "set-keep", character, keep: "3 copper" });
    }
    const start = performance.now();
    const { entries } = await send(storyteller, { type: "pass-time", seconds: years * YEAR, spent: "routine" });
    const took = performance.now() - start;
    if (entries[0].badge || entries[0].rows.length !== 50) throw new Error("The years did not pass for everyone.");
    return took;
  });
}

export async function passingTime() {
  const [ten, hundred] = [await timeToPass(10), await timeToPass(100)];
  return [
    { what: "Ten years pass for 50 characters", value: ten, unit: "ms", under: 1000 },
    {
      what: "A hundred years, against ten",
      value: hundred / ten,
      unit: "times",
      under: 11,
      also: `, ${hundred.toFixed(0)} ms`,
    },
  ];
}
