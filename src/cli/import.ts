import type { Command } from "commander";
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Catalog } from "../node/catalog.ts";
import { print } from "./output.ts";
import { withData, withStore } from "./whereabouts.ts";

async function importFrom(
  catalog: Catalog,
  path: string,
  { data, json }: { data: string; json?: boolean },
): Promise<void> {
  const { importArchive } = await import("../server/archive/import.ts");
  // A zip is read from its end, which a pipe does not allow.
  const folder = await mkdtemp(join(tmpdir(), "realms-"));
  try {
    const file = path === "-" ? join(folder, "archive.zip") : path;
    if (path === "-") await pipeline(process.stdin, createWriteStream(file));
    const campaign = await withStore(data, (store) => importArchive(store, catalog, file), true);
    print(json, campaign, () => [
      `Imported ${campaign.name}. Open it from the host's link, and send the group its invitation.`,
    ]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function addImport(program: Command, catalog: Catalog): void {
  withData(program.command("import"))
    .description("make a new campaign of an archive")
    .argument("<file>", "the archive, or - for standard input")
    .option("--json", "print JSON")
    .action(importFrom.bind(null, catalog));
}
