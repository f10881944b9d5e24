#!/usr/bin/env node
import { Command } from "commander";
import { capitalise } from "../kit/phrase.ts";
import { shippedList, version } from "../node/package.ts";
import { addBackup } from "./backup.ts";
import { addCheck } from "./check.ts";
import { addConvert } from "./convert.ts";
import { addExport } from "./export.ts";
import { addImport } from "./import.ts";
import { addOdds } from "./odds.ts";
import { plainly } from "./output.ts";
import { addRestore } from "./restore.ts";
import { addRoll } from "./roll.ts";
import { addRule } from "./rule.ts";
import { addSchema } from "./schema.ts";
import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";
import { addVerify } from "./verify.ts";
import { catalogAt } from "../node/catalog.ts";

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
const catalog = await catalogAt(shippedList);
for (const add of [
  addServe,
  addRoll,
  addOdds,
  addRule,
  addConvert,
  addCheck,
  addSchema,
  addSimulate,
  addVerify,
  addExport,
  addImport,
  addBackup,
  addRestore,
])
  add(program, catalog);

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(plainly(error).message);
  process.exitCode = 1;
}
