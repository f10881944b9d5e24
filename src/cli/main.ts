#!/usr/bin/env node
import { Command } from "commander";
import { capitalise } from "../kit/phrase.ts";
import type { Catalog } from "../node/catalog.ts";
import { shippedList, version } from "../node/package.ts";
import { plainly } from "./output.ts";

const program = new Command("realms")
  .description("A self-hosted online game table that knows the rules.")
  .version(version)
  .configureOutput({
    outputError: (text, write) =>
      write(
        `${capitalise(
          text
            .replace(/^error: /, "")
            .trim()
            .replace("\n", " "),
        )}\n`,
      ),
  });

const catalog = async (): Promise<Catalog> => (await import("../node/catalog.ts")).catalogAt(shippedList);

const commands = {
  serve: async () => (await import("./serve.ts")).addServe(program, await catalog()),
  roll: async () => (await import("./roll.ts")).addRoll(program),
  odds: async () => (await import("./odds.ts")).addOdds(program),
  rule: async () => (await import("./rule.ts")).addRule(program, await catalog()),
  convert: async () => (await import("./convert.ts")).addConvert(program, await catalog()),
  check: async () => (await import("./check.ts")).addCheck(program, await catalog()),
  schema: async () => (await import("./schema.ts")).addSchema(program, await catalog()),
  simulate: async () => (await import("./simulate.ts")).addSimulate(program, await catalog()),
  realm: async () => (await import("./realm.ts")).addRealm(program, await catalog()),
  verify: async () => (await import("./verify.ts")).addVerify(program),
  export: async () => (await import("./export.ts")).addExport(program),
  import: async () => (await import("./import.ts")).addImport(program, await catalog()),
  backup: async () => (await import("./backup.ts")).addBackup(program),
  restore: async () => (await import("./restore.ts")).addRestore(program),
};

// Each command loads only its own code. Help, and a mistyped name, need them all.
const named = Object.entries(commands).find(([name]) => name === process.argv[2]);
for (const [, add] of named ? [named] : Object.entries(commands)) await add();

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(plainly(error).message);
  process.exitCode = 1;
}
