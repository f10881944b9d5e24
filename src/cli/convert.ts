import type { Command } from "commander";
import type { ConvertedCreature } from "../documents/convert.ts";
import { bytesOf } from "./input.ts";
import { describeCharacter, describeSpell, describeTreasure } from "../../games/roa/adnd/report.ts";
import { print } from "./output.ts";

const describe = ({ name, skill, armor, health, adnd, notes }: ConvertedCreature): string[] => [
  `${name}: skill ${skill}%, armor ${armor}, health ${health}, damage ${adnd.damage.join(" / ") || "not given"}`,
  ...notes.map((note) => `  ${note}`),
];

export function addConvert(program: Command): void {
  program
    .command("convert")
    .description("turn AD&D creatures, spells, characters and treasure into those of Realms of Adventure")
    .argument("<file>", "UTF-8 text, or - for standard input")
    .option("--json", "print JSON")
    .action(async (file: string, { json }: { json?: boolean }) => {
      // Loaded here, so that the other commands start without it.
      const { convert } = await import("../documents/convert.ts");
      const result = convert(new TextDecoder().decode(await bytesOf(file, 250, "A file to convert")));
      print(json, result, () => [
        ...result.creatures.flatMap(describe),
        ...result.maps.map(
          ({ width, height, walls, doors, lights }) =>
            `A map of ${width} × ${height} squares: ${walls.length} walls, ${doors.length} doors, ${lights.length} lights`,
        ),
        ...result.spells.flatMap(describeSpell),
        ...result.characters.flatMap(describeCharacter),
        ...result.treasure.flatMap(describeTreasure),
        ...result.warnings.map((text) => `Warning: ${text}`),
      ]);
    });
}
