import { expect, test } from "vitest";
import { convert } from "../../../src/library/convert.ts";
import { importer } from "./importer.ts";

test.each([
  ["It holds 1,200 cp, 340 sp and 55 gp, and three garnets worth 100 gp each.", 1010, [[3, "Garnets", 1000]]],
  ["2,000 gold pieces, 40 platinum pieces and a 500 gp ruby.", 22_000, [[1, "Ruby", 5000]]],
  [
    "- 300 ep\n- 4 gems (50 gp each)\n- necklace, 900 g.p. value",
    1500,
    [
      [4, "Gems", 500],
      [1, "Necklace", 9000],
    ],
  ],
  ["A silver comb (25 gp) and a pouch (3 gp, 7 sp).", 37, [[1, "Silver comb", 250]]],
  ["3 tin lamps, 5gp each.", 0, [[3, "Tin lamps", 50]]],
  [
    "The trunk holds a lute, 30gp, 2 fans, 5gp each, a cane with a jade knob, 20gp, for a total of 60gp.",
    0,
    [
      [1, "Lute", 300],
      [2, "Fans", 50],
      [1, "Cane with a jade knob", 200],
    ],
  ],
  ["PP: 2 GP: 35 SP: 4", 454, []],
])("%j", (text, purse, things) => {
  const valuables = things.map(([quantity, name, price]) => ({ quantity, name, price }));
  expect(convert(text)).toMatchObject({ treasure: [{ purse, valuables }], warnings: [] });
});

test.each([
  ["There are 2d6 x 10 gp.", "average"],
  ["Each guard has 5 gp.", "counted once"],
  ["Four opals worth 200 gp.", "together"],
  ["There are 1.200 gp.", "thousands"],
])("%j is a guess", (text, why) => {
  expect(convert(text).warnings).toEqual([expect.stringContaining(why)]);
});

test.each([
  ["On the shelf is a pewter flagon set with garnets (worth 40 gp).", [["Pewter flagon", 1, 400]]],
  ["Four thin rugs with blue borders lie in room #7, each worth 5 gp.", [["Thin rugs", 4, 50]]],
  [
    "It holds 6 horn cups worth 2 gp each (12 gp total) and a lute worth 9 gp.",
    [
      ["Horn cups", 6, 20],
      ["Lute", 1, 90],
    ],
  ],
])("what is priced in %j", (sentence, things) =>
  expect(importer.treasure(sentence)).toMatchObject({
    money: 0,
    things: things.map(([name, quantity, price]) => ({ name, quantity, price })),
  }),
);

test("asks whether a lone sum after a thing is its price", () => {
  expect(convert("A rusty knife, 30 gp.")).toMatchObject({
    treasure: [{ purse: 300, valuables: [] }],
    warnings: [expect.stringContaining("may be the price")],
  });
  expect(convert("A rope, a dagger, 12 gp.").warnings).toStrictEqual([]);
});
