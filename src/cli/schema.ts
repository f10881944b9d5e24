import type { Command } from "commander";
import { packSchema } from "../documents/packs/schema.ts";
import { groundCalled } from "../documents/packs/which-game.ts";
import type { Catalog } from "../node/catalog.ts";

export function addSchema(program: Command, catalog: Catalog): void {
  program
    .command("schema")
    .description("print the JSON Schema of a game's packs, for editors")
    .argument("<game>", "the id of a game or a magic system")
    .option("--json", "print it on one line")
    .action((game: string, { json }: { json?: boolean }) =>
      console.log(JSON.stringify(packSchema(groundCalled(catalog.grounds, game).modules), undefined, json ? 0 : 2)),
    );
}
