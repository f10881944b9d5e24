import type { Command } from "commander";
import { resolve } from "node:path";
import { refuse } from "../kit/refusal.ts";
import { Backups } from "../server/store/backups.ts";
import { print } from "./output.ts";
import { whereabouts, withData } from "./whereabouts.ts";

async function restoreFrom(wanted: string | undefined, { data, json }: { data: string; json?: boolean }) {
  const where = whereabouts(data);
  const backups = await new Backups(where.data).list();
  if (backups.length === 0 && /^\d*$/.test(wanted ?? "")) refuse("not-found", `There are no backups in ${where.data}.`);
  if (wanted === undefined) {
    print(json, { backups }, () => [
      ...backups.map(({ made, occasion, bytes }, index) => {
        const when = made.toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
        return `${String(index + 1).padStart(3)}  ${when}, ${occasion.replace("-", " ")}, ${(bytes / 1e6).toFixed(1)} MB`;
      }),
      "\nNothing has been changed. Stop the server, and run this again with a number, as in: realms restore 1",
    ]);
    return;
  }
  const file = /^\d+$/.test(wanted) ? backups[Number(wanted) - 1]?.file : resolve(wanted);
  if (file === undefined) refuse("not-found", `The backups are numbered from 1 to ${backups.length}.`);
  const { restore } = await import("../server/store/restore.ts");
  const kept = await restore(where, file);
  print(json, { file, kept }, () => [
    `Restored ${file}`,
    ...(kept === undefined ? [] : [`What was there before is kept as ${kept}`]),
    "Start the server. Every link that worked when the backup was made works again.",
  ]);
}

export function addRestore(program: Command): void {
  withData(program.command("restore"))
    .description("list the backups, or put one in place of every campaign")
    .argument("[backup]", "its number in the list, or its file")
    .option("--json", "print JSON")
    .action(restoreFrom);
}
