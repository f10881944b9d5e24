import { type Document, isPair, isSeq, LineCounter, parseDocument, type Scalar, visit } from "yaml";
import { refuse } from "../../kit/refusal.ts";
import { Slips } from "./slips.ts";

/** With no schema to say what is text, only names are looked at. */
function checkNames(document: Document.Parsed, text: string, where: (at: number) => string): void {
  if (!document.contents) return;
  const slips = new Slips(text, document.contents);
  visit(document, {
    Scalar(place, node, path) {
      const [scalar, holder] = [node as Scalar.Parsed, path.at(-1)];
      const isName = isSeq(holder) || (place === "value" && isPair(holder) && String(holder.key) === "name");
      const slip = isName && typeof scalar.value === "string" ? slips.of(scalar) : undefined;
      if (slip) refuse("invalid", `${where(scalar.range[0])} ${slip.message} ${slip.fix}`);
    },
  });
}

export function yamlFrom(text: string, name: string): unknown {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, logLevel: "error" });
  const [error] = document.errors;
  if (error) refuse("invalid", `${name} is not YAML: ${error.message.split(/:?\n/, 1).join("")}.`);
  checkNames(document, text, (at) => `${name}, on line ${lineCounter.linePos(at).line},`);
  try {
    return document.toJS();
  } catch (error) {
    if (error instanceof ReferenceError) refuse("invalid", `${name} has an alias that is unknown, or used too often.`);
    throw error;
  }
}
