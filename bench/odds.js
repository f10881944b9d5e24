import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { execFileSync } from "node:child_process";
import { battlefieldOf } from "../dist/forecast/field.js";
import { lineUpSchema, stateFor } from "../dist/forecast/line-up.js";
import { calculate, odds, roll } from "../dist/index.js";
import { forecast } from "../dist/forecast/forecast.js";
import { catalog } from "../scripts/built-catalog.js";

/** The median milliseconds of one call, over 15 batches of about 30 ms, after as many to warm up. */
function timeOf(work) {
  const times = Array.from({ length: 30 }, () => {
    const start = performance.now();
    let calls = 0;
    for (let size = 1; performance.now() - start < 30; size = Math.ceil(size * 1.2)) {
      for (let call = 0; call < size; call++) work();
      calls += size;
    }
    return (performance.now() - start) / calls;
  });
  return times.slice(15).toSorted((a, b) => a - b)[7];
}

/** In a process of its own, so that nothing else counts. */
function peakMegabytes(notation) {
  const script = `import { odds } from "./dist/index.js"; odds("${notation}"); console.log(process.resourceUsage().maxRSS / 1000);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

function fightsASecond(spells) {
  const party = ["Maud Ferrer", "Osric Vane", "Tam Quill", "Wren Ashby"];
  const state = stateFor(catalog.rulesFor("roa"), lineUpSchema.parse({ party, foes: [{ name: "Goblin", count: 12 }] }));
  function batch() {
    const [field, end] = [battlefieldOf(state, state.play.scene, { spells }), performance.now() + 2000];
    return forecast(catalog.rulesFor("roa"), field, "bench", () => performance.now() >= end);
  }
  batch();
  const { fights, rounds } = batch();
  return { value: fights / 2, unit: "a second", also: `, ${(rounds / fights).toFixed(1)} rounds each` };
}

const fighter = (skill) => ({ skill, health: 30, weapon: "1d8+1", armor: 2 });

export const oddsAndForecast = () => [
  ...["3d10+2"].map((notation) => {
    const [ours, theirs] = [timeOf(() => roll(notation).total), timeOf(() => new DiceRoll(notation).total)];
    const also = `, ${Math.round(1000 / ours).toLocaleString("en")} a second`;
    return {
      what: `Parse and roll ${notation}, against rpg-dice-roller`,
      value: theirs / ours,
      unit: "times",
      over: 10,
      also,
    };
  }),
  ...Object.entries({ "100d6": 1, "50d20kh25": 4, "1000d6": 200, "100d20kh50": 200 }).map(([notation, under]) => ({
    what: `Odds of ${notation}`,
    value: timeOf(() => odds(notation)),
    unit: "ms",
    under,
  })),
  {
    what: "Memory for the last two",
    value: Math.max(...["1000d6", "100d20kh50"].map(peakMegabytes)),
    unit: "MB",
    under: 200,
  },
  {
    what: "A duel of health 30 against 30",
    value: timeOf(() => calculate("roa.duel", { a: fighter(60), b: fighter(50) })),
    unit: "ms",
    under: 5,
  },
  { what: "Fights of four against twelve, with weapons", ...fightsASecond(false), over: 5000 },
  { what: "The same, with spells", ...fightsASecond(true), over: 5000 },
];
