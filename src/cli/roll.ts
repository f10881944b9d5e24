import { type Command, Option } from "commander";
import { roll, seededDice, withFaces } from "../dice/index.ts";
import { itemsIn, readNumber } from "../kit/numbers.ts";
import { refuse } from "../kit/refusal.ts";
import { notationFrom } from "./notation.ts";
import { print } from "./output.ts";

interface Options {
  readonly seed?: string;
  readonly dice?: string;
  readonly json?: boolean;
}

const facesFrom = (typed: string): number[] =>
  itemsIn(typed).map(
    (face) => readNumber(face, "whole").value ?? refuse("invalid", `“${face}” in --dice is not a face.`),
  );

export function addRoll(program: Command): void {
  program
    .command("roll")
    .description("roll dice, such as 3D10+2 or 4d6kh3")
    .argument("<notation...>", "the dice, or - to read them from standard input")
    .option("--seed <text>", "give the same faces for the same text")
    .addOption(new Option("--dice <faces>", "use these faces, in reading order: 4,2,6").conflicts("seed"))
    .option("--json", "print JSON")
    .allowUnknownOption()
    .action(async (words: string[], { seed, dice, json }: Options) => {
      const notation = await notationFrom("roll", words);
      const rolled =
        dice === undefined
          ? roll(notation, seed === undefined ? undefined : seededDice(seed))
          : withFaces(facesFrom(dice), (given) => roll(notation, given));
      const label = rolled.label === undefined ? "" : `${rolled.label}: `;
      print(json, rolled, () => [`${label}${rolled.working} = ${rolled.total}`]);
    });
}
