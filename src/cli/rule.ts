import type { Command } from "commander";
import { createInterface } from "node:readline";
import { z } from "zod";
import { type Calculator, calculatorCalled, workOut } from "../kit/calculator.ts";
import { checked } from "../kit/checked.ts";
import { listed } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import { fieldsOf, type TypedField, valueFrom } from "../kit/typed-fields.ts";
import type { Catalog } from "../node/catalog.ts";
import { plainly, print } from "./output.ts";

const flagOf = ({ key }: TypedField) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Reads `--max-health 12`, `--maxHealth=12` and a bare `--great-feat`. */
function inputFrom(calculator: Calculator, words: readonly string[]): Record<string, unknown> {
  const fields = fieldsOf(calculator);
  const takes = `it takes ${listed(fields.map(flagOf))}`;
  const given = new Map<TypedField, string[]>();
  let values: string[] | undefined;
  for (const word of words) {
    const [, flag, attached] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (flag === undefined) {
      (values ?? refuse("invalid", `“${word}” needs a field before it; ${takes}.`)).push(word);
      continue;
    }
    const field = fields.find((each) => flag === flagOf(each) || flag === `--${each.key}`);
    values = attached === undefined ? [] : [attached];
    given.set(field ?? refuse("invalid", `${calculator.name} has no field ${flag}; ${takes}.`), values);
  }
  return Object.fromEntries(
    [...given].map(([field, typed]) => {
      const value = valueFrom(field, typed.join(" ")) ?? (field.kind === "switch" ? true : undefined);
      return [field.key, value ?? refuse("invalid", `${flagOf(field)} needs a value.`)];
    }),
  );
}

const batchLine = z.object({ rule: z.string(), input: z.unknown().default({}) });

function answerLine(calculators: readonly Calculator[], line: string): unknown {
  try {
    const { rule, input } = checked(batchLine, JSON.parse(line), "the line");
    return workOut(calculatorCalled(calculators, rule), input);
  } catch (error) {
    return {
      error: error instanceof SyntaxError ? { code: "invalid", message: "The line is not JSON." } : plainly(error),
    };
  }
}

function list(calculators: readonly Calculator[], json: boolean | undefined): void {
  const all = calculators.map((each) => ({ name: each.name, summary: each.summary, fields: fieldsOf(each) }));
  print(json, all, () =>
    all.flatMap(({ name, summary, fields }) => [
      `${name.padEnd(20)}${summary}`,
      `${"".padEnd(20)}${fields.map((field) => (field.required ? flagOf(field) : `[${flagOf(field)}]`)).join(" ")}`,
    ]),
  );
}

export function addRule(program: Command, { calculators }: Catalog): void {
  program
    .command("rule")
    .description("list the calculators, or run one and show its working")
    .argument("[name]", "a calculator, such as roa.mana")
    .argument("[fields...]", "its fields, such as --skill 70 --power 14")
    .option("--batch", "read a {rule, input} from each line of standard input")
    .option("--json", "print JSON")
    .allowUnknownOption()
    .action(async (name: string | undefined, words: string[], { batch, json }: { batch?: boolean; json?: boolean }) => {
      if (batch) {
        for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
          if (line.trim() !== "") console.log(JSON.stringify(answerLine(calculators, line.trim())));
        }
      } else if (name === undefined) list(calculators, json);
      else {
        const calculator = calculatorCalled(calculators, name);
        const result = workOut(calculator, inputFrom(calculator, words));
        print(json, result, () => result.working);
      }
    });
}
