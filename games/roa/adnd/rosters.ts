import { isFigure, wholeLabel } from "./vocabulary.ts";

const MOST_COLUMNS = 24;

const cellsIn = (line: string): string[] => line.trim().split(/\s{2,}|\t/, MOST_COLUMNS + 1);

/**
 * Rewrites a roster, which has the labels across the top and a creature to a row, as one run-in line a creature.
 * A row with a cell missing is left with a warning, as nothing says which cell it is.
 */
export function unfoldRosters(text: string): { text: string; warnings: string[] } {
  const warnings: string[] = [];
  let headings: readonly string[] = [];
  let rows = 0;
  const lines = text.split("\n").map((line) => {
    const cells = cellsIn(line);
    if (isHeadingRow(cells)) {
      [headings, rows] = [cells, 0];
      return "";
    }
    // A rule under the headings is a blank line by now.
    if (headings.length === 0 || (line === "" && rows === 0)) return line;
    if (cells.length < 3) {
      headings = [];
      return line;
    }
    rows += 1;
    if (cells.length === headings.length) return runInLine(headings, cells);
    warnings.push(`The row "${cells.join(" ").slice(0, 80)}" does not match its table's headings, so it was left out.`);
    return "";
  });
  return { text: lines.join("\n"), warnings };
}

function isHeadingRow(cells: readonly string[]): boolean {
  if (cells.length < 3 || cells.length > MOST_COLUMNS || cells.some((cell) => /^-?\d/.test(cell))) return false;
  const figures = cells.map(wholeLabel).filter((statistic) => statistic !== null && isFigure(statistic));
  // A dragon's table of ages has neither attacks nor damage, and its rows are not creatures.
  return figures.length >= 3 && (figures.includes("attacks") || figures.includes("damage"));
}

function runInLine(headings: readonly string[], cells: readonly string[]): string {
  const fields = headings.map((heading, index) => {
    const statistic = wholeLabel(heading);
    if (statistic === null) return index === 0 ? `Name: ${cells[0] ?? ""}; ` : "";
    return `${heading}: ${cells[index] ?? ""}; `;
  });
  return fields.join("");
}
