import { convert } from "../dist/index.js";

const block = (at) => `Newt ${at}
FREQUENCY: Rare
NO. APPEARING: 2-8
ARMOR CLASS: ${at % 10}
MOVE: 9"
HIT DICE: ${1 + (at % 12)}+1
TREASURE TYPE: C
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 1-4/1-4/2-8
SPECIAL ATTACKS: Poison
MAGIC RESISTANCE: Standard
ALIGNMENT: Neutral

It lies under the weir by day, and comes out at dusk to take ducks.`;

const line = (at) =>
  `Newt ${at}: AC ${at % 10}; MV 12; HD ${1 + (at % 12)}; hp 9; THAC0 17; #AT 1; Dmg 1d6; ML 12; XP 65.`;

const spell = (at) => `Millrace ${at} (Evocation)
Level: ${1 + (at % 9)}
Range: 60 yards\tComponents: V, S, M
Duration: 1 round/level\tCasting Time: 3
Area of Effect: 20-foot cube\tSaving Throw: 1/2

Water rushes through the place, and takes the feet from whoever stands there.`;

const mixed = (at) => (at % 2 ? block : line)(at);

/** The median of five runs. */
function timed(count, write, kind) {
  const text = Array.from({ length: count }, (_, at) => write(at)).join("\n\n");
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const found = convert(text)[kind].length;
    if (found !== count) throw new Error(`${found} of ${count} ${kind} were read.`);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[2];
}

export const adndText = () =>
  [
    ["stat blocks", mixed, "creatures"],
    ["spells", spell, "spells"],
  ].flatMap(([what, write, kind]) => {
    const thousand = timed(1000, write, kind);
    return [
      { what: `1,000 ${what} convert`, value: thousand, unit: "ms", under: 1000 },
      { what: `2,000 ${what} against 1,000`, value: timed(2000, write, kind) / thousand, unit: "times", under: 2.6 },
    ];
  });
