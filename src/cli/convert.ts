import type { Command } from "commander";
import { bytesOf } from "./input.ts";
import { print } from "./output.ts";

export function addConvert(program: Command): void {
  program
    .command("convert")
    .description("turn AD&D creatures, spells, characters and treasure into those of Realms of Adventure")
    .argument("<file>", "UTF-8 text, or - for standard input")
    .option("--json", "print JSON")
    .action(async (file: string, { json }: { json?: boolean }) => {
      // Loaded here, so that the other commands start without it.
      const { convert, report } = await import("../library/convert.ts");
      const result = convert(new TextDecoder().decode(await bytesOf(file, 250, "A file to convert")));
      print(json, result, () => report(result));
    });
}
