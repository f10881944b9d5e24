import { type ParsedNode, type Scalar, visit } from "yaml";
import { quoted } from "./faults.ts";

/** Part of a text that YAML takes for its own marks, and would drop without a word. */
export interface Slip {
  /** The text as it was probably meant. */
  readonly whole: string;
  readonly message: string;
  readonly fix: string;
}

/** "#3", "#B", "#A12" or "# 3". */
const NUMBERING = /^#(?:\p{L}*\p{N}|\p{Lu}(?![\p{L} ])| \p{N}+$)/u;

/** A comment is set off by a space after its #, or two before. Any other is doubted only if it reads on from the text. */
function readsOn(text: string, comment: string): boolean {
  if (NUMBERING.test(comment)) return true;
  const [ended, ends] = [text, comment].map((each) => /[.!?]$/.test(each));
  return /^#\p{L}/u.test(comment) && (/\.md$/i.test(text) || (ends === true && !ended && text.includes(" ")));
}

const COMMENT = /( ?|\n +)(#.*)/y;
const THOUSANDS = /,\d{3}(?!\d)[^,\]}\n]*/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Finds the slips in the scalars of one file. */
export class Slips {
  private readonly text: string;
  private readonly root: ParsedNode;
  private aliases?: Set<string>;

  constructor(text: string, root: ParsedNode) {
    this.text = text;
    this.root = root;
  }

  private isUsed(anchor: string): boolean {
    if (!this.aliases) {
      const aliases = (this.aliases = new Set<string>());
      visit(this.root, { Alias: (_, { source }) => void aliases.add(source) });
    }
    return this.aliases.has(anchor);
  }

  private comment({ source, range: [, end] }: Scalar.Parsed): Slip | undefined {
    const [, gap = "", rest] = matchAt(COMMENT, this.text, end) ?? [];
    const comment = rest?.trimEnd();
    if (comment === undefined || !readsOn(source, comment)) return undefined;
    // An empty value stands right before its comment, however far that is from the colon.
    if (source === "" && this.text.slice(end - 2, end) === "  ") return undefined;
    if (gap.startsWith("\n")) {
      // A line goes on with the text above only if it is indented further.
      const [indent = ""] = matchAt(/[ -]*/y, this.text, this.text.lastIndexOf("\n", end - 1) + 1) ?? [];
      if (source === "" || gap.length - 1 <= indent.length) return undefined;
    }
    const whole = `${source} ${comment}`.trim();
    const fix = "Put the text in quotes. If it is a comment, put two spaces before the # on the same line.";
    return { whole, message: `would lose ${quoted(comment)}, since # begins a comment.`, fix };
  }

  private prefix({ source, anchor, tag }: Scalar.Parsed): Slip | undefined {
    const fix = "Put the text in quotes, or take that out.";
    if (tag === "!") return { whole: `! ${source}`, message: "would lose its “!”, which begins a tag.", fix };
    // "&usual A plain knife" is an anchor, whether or not anything uses it yet.
    if (!anchor || (/^[a-z][\w-]*$/.test(anchor) && /^\P{Ll}/u.test(source)) || this.isUsed(anchor)) return undefined;
    const message = `would lose ${quoted(`&${anchor}`)}, since & begins an anchor.`;
    return { whole: `&${anchor} ${source}`.trim(), message, fix };
  }

  private comma({ source, range: [, end] }: Scalar.Parsed): Slip | undefined {
    const [rest] = (/(?:^|\s)\d{1,3}$/.test(source.slice(-5)) ? matchAt(THOUSANDS, this.text, end) : null) ?? [];
    if (rest === undefined) return undefined;
    const whole = source + rest.trimEnd();
    const message = `would cut ${quoted(whole)} at its comma.`;
    return { whole, message, fix: "Put the text in quotes. If it is two things, put a space after the comma." };
  }

  of(scalar: Scalar.Parsed): Slip | undefined {
    return scalar.type === "PLAIN" ? (this.prefix(scalar) ?? this.comment(scalar) ?? this.comma(scalar)) : undefined;
  }
}
