/** Something wrong with a pack. Lines and columns count from 1. */
export interface Fault {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly code:
    "syntax" | "limit" | "game" | "unknown-field" | "invalid" | "twice" | "unknown-name" | "unreachable" | "dead-end";
  readonly message: string;
  readonly fix: string;
}

/** Notes a fault at an offset in one file. */
export type Report = (at: number, code: Fault["code"], message: string, fix: string) => void;

const MOST_FAULTS = 500;

/** Reading has gone as far as it can. The faults so far say why. */
class Stopped extends Error {}

export function stop(): never {
  throw new Stopped();
}

export function untilStopped<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}

function placeIn(text: string, at: number): Pick<Fault, "line" | "column"> {
  let [line, start] = [1, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { line, column: at - start + 1 };
}

/** Adds a file's faults to a list, and stops the reading once that is full. */
export function reporter(faults: Fault[], file: string, text: string): Report {
  return (at, code, message, fix) => {
    if (faults.length > MOST_FAULTS) stop();
    const where = { file, ...placeIn(text, at) };
    if (faults.length < MOST_FAULTS) return void faults.push({ ...where, code, message, fix });
    const full = `Reading stops after ${MOST_FAULTS} faults.`;
    faults.push({ ...where, code: "limit", message: full, fix: "Mend those, and check again." });
    stop();
  };
}

/** As compilers write it, so that editors can jump to the place. */
export const faultText = ({ file, line, column, message, fix }: Fault): string =>
  `${file}:${line}:${column}: ${message} ${fix}`;

/** A writer's own words within a message: on one line, and not too many. */
export const quoted = (text: string): string =>
  `“${text.slice(0, 80).replace(/\p{Cc}/gu, " ")}${text.length > 80 ? "…" : ""}”`;
