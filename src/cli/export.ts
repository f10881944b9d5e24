import type { Command } from "commander";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { quoted } from "../documents/packs/faults.ts";
import { sameName } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import type { Store } from "../server/store/store.ts";
import { print } from "./output.ts";
import { withData, withStore } from "./whereabouts.ts";

async function exportFrom(store: Store, wanted: string | undefined, path: string | undefined, json?: boolean) {
  const campaigns = await store.campaigns.listed();
  if (wanted === undefined) {
    const lines = campaigns.map(({ id, name }) => `${id}  ${name}`);
    print(json, { campaigns }, () => [...lines, "\nRun this again with a campaign's name or id."]);
    return;
  }
  const [campaign, rival] = campaigns.filter(({ id, name }) => id === wanted || sameName(name, wanted.normalize()));
  if (!campaign) refuse("not-found", `There is no campaign called ${quoted(wanted)}; \`realms export\` lists them.`);
  if (rival) refuse("invalid", `Two campaigns are called ${quoted(wanted)}; \`realms export\` lists their ids.`);
  const { archiveOf } = await import("../server/archive/export.ts");
  if (path === "-") return pipeline(archiveOf(store, campaign.id), process.stdout);

  const file = resolve(
    path ?? `${campaign.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "campaign"}.zip`,
  );
  if (existsSync(file)) refuse("taken", `${file} is there already, so choose another name.`);
  const partial = `${file}.partial`;
  try {
    await pipeline(archiveOf(store, campaign.id), createWriteStream(partial, { flush: true }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  print(json, { id: campaign.id, file }, () => [`Exported ${campaign.name} to ${file}`]);
}

export function addExport(program: Command): void {
  withData(program.command("export"))
    .description("list the campaigns, or write one to an archive")
    .argument("[campaign]", "its name or id")
    .argument("[file]", "where to write it, or - for standard output (default: its name, with .zip)")
    .option("--json", "print JSON")
    .action((wanted: string | undefined, path: string | undefined, { data, json }: { data: string; json?: boolean }) =>
      withStore(data, (store) => exportFrom(store, wanted, path, json)),
    );
}
