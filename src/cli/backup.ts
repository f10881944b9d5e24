import type { Command } from "commander";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { refuse } from "../kit/refusal.ts";
import { Backups, writeBackup } from "../server/store/backups.ts";
import { print } from "./output.ts";
import { withData, withStore } from "./whereabouts.ts";

export function addBackup(program: Command): void {
  withData(program.command("backup"))
    .description("copy every campaign to one file, while the server runs or not")
    .argument("[file]", "where to write it (default: the data folder's backups)")
    .option("--json", "print JSON")
    .action(async (wanted: string | undefined, { data, json }: { data: string; json?: boolean }) => {
      const file = resolve(wanted ?? new Backups(data).fileFor("by-hand"));
      if (existsSync(file)) refuse("taken", `${file} is there already, so choose another name.`);
      await withStore(data, ({ engine }) => writeBackup(engine, file));
      print(json, { file }, () => [`Backed up to ${file}`]);
    });
}
