import { parse, YAMLParseError } from "yaml";
import { refuse } from "../kernel/refusal.ts";

export function yamlFrom(text: string, name: string): unknown {
  try {
    return parse(text, { logLevel: "error" });
  } catch (error) {
    if (error instanceof ReferenceError) refuse("invalid", `${name} has an alias that is unknown, or used too often.`);
    if (!(error instanceof YAMLParseError)) throw error;
    return refuse("invalid", `${name} is not YAML: ${error.message.split(/:?\n/, 1).join("")}.`);
  }
}
