import type { Command } from "commander";
import { createReadStream } from "node:fs";
import { convert, MOST_BYTES, type ConvertedCreature } from "../importers/index.ts";
import { describeCharacter, describeSpell, describeTreasure } from "./converted.ts";
import { print } from "./output.ts";

/** Stops reading once past the limit. What it has is then enough for `convert` to refuse. */
async function textOf(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of (file === "-" ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((bytes += chunk.length) > MOST_BYTES) break;
  }
  return Buffer.concat(chunks).toString();
}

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
      const result = convert(await textOf(file));
      print(json, result, () => [
        ...result.creatures.flatMap(describe),
        ...result.spells.flatMap(describeSpell),
        ...result.characters.flatMap(describeCharacter),
        ...result.treasure.flatMap(describeTreasure),
        ...result.warnings.map((text) => `Warning: ${text}`),
      ]);
    });
}
