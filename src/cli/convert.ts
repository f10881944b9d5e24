import type { Command } from "commander";
import { Catalog } from "../node/catalog.ts";
import { bytesOf } from "./input.ts";
import { print } from "./output.ts";

export function addConvert(program: Command, catalog: Catalog): void {
  program
    .command("convert")
    .description(
      "turn AD&D modules, creatures, spells, items, characters and treasure into those of Realms of Adventure",
    )
    .argument("<file>", "a PDF, DOCX, ODT, HTML, Markdown, text or map, or - for standard input")
    .option("--json", "print JSON")
    .action(async (file: string, { json }: { json?: boolean }) => {
      // Loaded here, so that the other commands start without it.
      const { convert, report } = await import("../library/convert.ts");
      const { formatOf, readDocument } = await import("../node/documents/read.ts");
      const bytes = await bytesOf(file, 250, "A file to convert");
      const opened = formatOf(bytes) === "text" ? undefined : await readDocument(bytes);
      const library = catalog.games
        .slice(0, 1)
        .flatMap((game) => game.adventuring?.names(catalog.packsOf(game)).foe ?? []);
      const found = convert(opened?.document ?? new TextDecoder().decode(bytes), { library });
      const result = { ...found, warnings: [...(opened?.warnings ?? []), ...found.warnings] };
      print(json, result, () => report(result));
    });
}
