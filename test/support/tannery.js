/** A short module, as blocks for the typesetter. */
export const TANNERY = [
  { title: "The Sunken Tannery" },
  {
    text: "The river took the tannery in a single night, and left the cellars standing. Something has been stirring the vats ever since, and the neighbours would like it to stop.",
  },
  { heading: "The Cellars" },
  { text: "**1. The Loading Stair**" },
  {
    boxed:
      "Green steps go down into the smell of old hides. A lantern hangs from a hook, still warm, and wet footprints lead away from it.",
  },
  {
    text: "The seventh step is loose. Whoever carries the lantern can be seen from room 3, where the foreman is waiting for his supper.",
  },
  { text: "**2. The Lime Pits**" },
  {
    boxed:
      "Three white pools bubble in the floor. Planks have been laid across them, by somebody who weighs very little.",
  },
  {
    text: "Here work 2 goblins (AC 6; HD 1-1; hp 3 each; #AT 1; Dmg 1-6), who are paid in buttons. Under a plank is a purse with 40 gp.",
  },
  { text: "**3. The Drying Loft**" },
  { boxed: "Skins hang in rows from the rafters, and sway although there is no draught." },
  {
    text: "Among them nest a few giant rats (AC 7; HD 1/2; hp 2; #AT 1; Dmg 1-3). They have chewed through everything except a silver scraper worth 25 gp.",
  },
  { text: "**4. The Counting Room**" },
  {
    text: "The ledgers have swollen shut. The last entry, if they are prised open, is an order for *one very large apron*, to be delivered underwater.",
  },
  { map: ["1", "2", "3", "4"] },
  { heading: "Wandering Monsters" },
  {
    rows: [
      ["1d6", "Encounter"],
      ["1-3", "1d4 goblins, carrying a bucket between them and arguing about it"],
      ["4-5", "2d4 giant rats"],
      ["6", "A floating hat"],
    ],
  },
];

/** The tannery's rooms over and over, numbered on from 1. About 13 fill a page. */
export const manyRooms = (count) =>
  Array.from({ length: count }, (_, at) => [
    ...(at % 40 === 0
      ? [{ heading: `Level ${at / 40 + 1}` }, { map: [1, 2, 3, 4].map((key) => String(at + key)) }]
      : []),
    { text: `**${at + 1}. Vat Room**` },
    ...TANNERY.slice(4 + 3 * (at % 3), 6 + 3 * (at % 3)),
  ]).flat();
