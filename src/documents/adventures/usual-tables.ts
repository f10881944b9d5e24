import type { Table } from "./format.ts";

// Every campaign has these, whatever its booklets hold.

const evenly = (name: string, texts: readonly string[]): Table => ({
  name,
  dice: `1d${texts.length}`,
  rows: texts.map((text, at) => ({ from: at + 1, to: at + 1, text })),
});

const GIVEN =
  "Ailith Aldous Amice Anselm Avice Baldwin Beatrix Bertram Cecily Colm Denise Drogo Edith Elias Emmot Fulk Gunnora Gervase Hawise Hamo Idony Ivo Joan Jocelin Lettice Lambert Mabel Milo Nesta Odo Petronel Piers Rohese Ralf Sabine Saer Tibby Thurstan Wymark Wat".split(
    " ",
  );
const BYNAMES =
  "Atwell Barleycorn Blunt Brock Chandler Cold Crake Dunnock Fairweather Fenn Gosse Greenhand Halfpenny Hurlbat Kettle Lark Longstaff Marl Mossop Nettle Oakshot Pike Proudfoot Quill Rudd Sallow Sparrow Swift Tench Thorne Underhay Vetch Wagstaff Whitlock Winter Wren Yarrow".split(
    " ",
  );

export const usualTables: readonly Table[] = [
  {
    name: "Reaction",
    dice: "2d6",
    rows: [
      { from: 2, to: 2, text: "They attack at once." },
      { from: 3, to: 5, text: "They want the party gone, and will fight if it stays." },
      { from: 6, to: 8, text: "They wait to see what the party does." },
      { from: 9, to: 11, text: "They will talk, and may trade." },
      { from: 12, to: 12, text: "They are glad of company, and will help." },
    ],
  },
  // The lists' lengths share no factor, so no two rows are alike.
  evenly(
    "Names",
    Array.from({ length: 1000 }, (_, at) => `${GIVEN[at % GIVEN.length] ?? ""} ${BYNAMES[at % BYNAMES.length] ?? ""}`),
  ),
  evenly("Treasure in a pocket", [
    "Nothing but crumbs and string.",
    "2d6 copper.",
    "4d6 copper, and a die with two sixes.",
    "1d4 silver.",
    "1d6 silver, and a key to somewhere else.",
    "2d6 silver, sewn into a hem.",
    "3d6 silver, and a list of who owes more.",
    "1d3 gold.",
  ]),
  evenly("Treasure in a lair", [
    "3d6 × 10 copper, trodden into the floor.",
    "4d6 silver, in a boot.",
    "1d6 × 10 silver, in a crock under the hearth.",
    "2d6 × 10 silver, in other people’s purses.",
    "2d6 gold, and a pewter cup.",
    "3d6 gold and 2d6 × 10 silver, in a chest with a broken hasp.",
    "1d6 × 10 gold, wrapped in an altar cloth.",
    "2d6 × 10 gold, of a king whom nobody remembers.",
  ]),
];
