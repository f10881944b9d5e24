import type { Command } from "commander";
import { grounds } from "../node/grounds.ts";
import { packSchema } from "../documents/packs/schema.ts";
import { groundCalled } from "../documents/packs/which-game.ts";

export function addSchema(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema of a game's packs, for editors")
    .argument("<game>", "the id of a game or a magic system")
    .option("--json", "print it on one line")
    .action((game: string, { json }: { json?: boolean }) =>
      console.log(JSON.stringify(packSchema(groundCalled(grounds, game).modules), undefined, json ? 0 : 2)),
    );
}
