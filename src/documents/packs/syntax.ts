import { Composer, type CST, type ErrorCode, Lexer, type ParsedNode, Parser } from "yaml";
import { type Report, stop } from "./faults.ts";

export const DEEPEST = 32;

/** Words, spaces and marks. The time that YAML takes goes by these, not by bytes. */
const MOST_PIECES = 1_000_000;

const QUOTE = "If this is text, put it in quotes.";
const NO_BREAK = "This line holds a no-break space, as pasted text may; type a plain one in its place.";
const INDENT =
  "Line it up with the other fields of its entry, close any bracket or quote before it, and put text that holds # in quotes.";

const fixes: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces in place of the tab.",
  BLOCK_AS_IMPLICIT_KEY: "Put text that holds a colon in quotes, and line up the fields of an entry.",
  MULTILINE_IMPLICIT_KEY: "Put a colon and a space after each field's name, and line up the fields of an entry.",
  MISSING_CHAR:
    "Look here and just above for a missing quote, bracket, comma, colon or dash, or for a # outside quotes.",
  BAD_DQ_ESCAPE: "Write a backslash twice, or use single quotes.",
  BAD_SCALAR_START: QUOTE,
  TAG_RESOLVE_FAILED: QUOTE,
  BAD_ALIAS: QUOTE,
};

export function tooDeep(report: Report, at: number): never {
  report(at, "limit", `A pack nests at most ${DEEPEST} levels deep.`, "Look for brackets that are never closed.");
  stop();
}

/** Fed a piece at a time, so that a limit is met before the work is done. */
function* tokensOf(text: string, report: Report): Generator<CST.Token> {
  const parser = new Parser();
  let pieces = 0;
  for (const piece of new Lexer().lex(text)) {
    for (const token of parser.next(piece)) {
      yield token;
      // The parser has lost its place, and would call all the rest a fault.
      if (token.type === "error") return;
    }
    if (parser.stack.length > DEEPEST) tooDeep(report, parser.offset);
    if (++pieces > MOST_PIECES) {
      const limit = `A file holds at most ${MOST_PIECES.toLocaleString("en")} words and marks of YAML.`;
      report(parser.offset, "limit", limit, "Split it into several files.");
      stop();
    }
  }
  yield* parser.end();
}

function rootOf(text: string, report: Report): ParsedNode | undefined {
  // The library's own search for keys given twice takes quadratic time.
  const composer = new Composer({ schema: "core", resolveKnownTags: false, uniqueKeys: false });
  const filled: ParsedNode[] = [];
  for (const { errors, warnings, contents } of composer.compose(tokensOf(text, report), true, text.length)) {
    const problems = [...errors, ...warnings].sort((a, b) => a.pos[0] - b.pos[0]);
    // A no-break space after a field's name makes text of its line, and YAML only stumbles further down.
    const unbroken = problems[0] ? text.slice(0, problems[0].pos[0]).search(/(?<=^[ -]{0,80}\w{1,40}:)\u00A0/m) : -1;
    if (unbroken >= 0) {
      report(unbroken, "syntax", "This is not YAML: a colon needs a space after it.", NO_BREAK);
      stop();
    }
    const tabs = problems.filter(({ code }) => code === "TAB_AS_INDENT");
    let lineEnd = -1;
    // A tab upsets the lines around it, and one fault the rest of its line.
    for (const { pos, code, message } of tabs.length > 0 ? tabs : problems) {
      if (pos[0] <= lineEnd) continue;
      lineEnd = text.includes("\n", pos[0]) ? text.indexOf("\n", pos[0]) : text.length;
      const cause = message.slice(0, 120).replace(/\p{Cc}/gu, " ");
      const pasted = text.slice(pos[0], lineEnd).includes("\u00A0");
      report(pos[0], "syntax", `This is not YAML: ${cause}.`, pasted ? NO_BREAK : (fixes[code] ?? INDENT));
    }
    if (problems.length > 0) stop();
    if (!contents || contents.range[0] === contents.range[1]) continue;
    if (filled.push(contents) > 1) {
      report(contents.range[0], "syntax", "A second document begins here.", "Take out the “---” above it.");
      stop();
    }
  }
  return filled[0];
}

/** The YAML of a file, or nothing if it is empty. Faults of syntax stop the reading, since what follows is a guess. */
export function syntaxOf(text: string, report: Report): ParsedNode | undefined {
  // The library makes an Error of each fault, and a stack for each of a million takes many seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return rootOf(text, report);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
