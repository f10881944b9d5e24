import { HEIGHT, pdfFile, pdfString, WIDTH } from "./pdf-file.js";

// Sets a module in columns. A strip is a slice of a column, and its `marks` are what it draws from a corner.

const [MARGIN, TOP, BOTTOM, GUTTER] = [45, 72, HEIGHT - 66, 18];
const [SIZE, LEADING, PAD] = [8, 10.5, 6];
/** Of every letter in Courier. */
const EM = 0.6;

const written = (x, y, runs, size = SIZE, spacing = 0) => ({
  x,
  y,
  operators: `BT ${spacing} Tw ${x} ${HEIGHT - y} Td ${runs.map(({ text, font = 0 }) => `/F${font} ${size} Tf ${pdfString(text)} Tj`).join(" ")} ET`,
});
const drawn = (x, y, width, height, paint) => ({
  x,
  y,
  operators: `q ${paint.replace("#", `${x} ${HEIGHT - y - height} ${width} ${height} re`)} Q`,
});
const gap = (height) => ({ height, marks: () => [] });

/** Each letter with its font, from text with `**bold**` and `*italic*`. */
function lettersOf(text) {
  let font = 0;
  return text.split(/(\*\*?)/).flatMap((part) => {
    font ^= { "**": 1, "*": 2 }[part] ?? 0;
    return part.startsWith("*") ? [] : part.split("").map((letter) => ({ text: letter, font }));
  });
}

/** `roomAt` gives the letters that a line has room for. */
function wrapped(text, roomAt, hyphenate) {
  const lines = [];
  for (let rest = lettersOf(text.replace(/\s+/g, " ")); rest.length > 0;) {
    const room = Math.floor(roomAt(lines.length));
    const words = rest.map((letter) => letter.text).join("");
    const space = words.length <= room ? words.length : words.lastIndexOf(" ", room);
    const breaks = hyphenate && room - space > 5 && /^ [a-z]{8}/.test(words.slice(space));
    const end = breaks ? space + 5 : space > 0 ? space : room;
    lines.push([...rest.slice(0, end), ...(breaks ? [{ ...rest[end], text: "-" }] : [])]);
    rest = rest.slice(end === space ? end + 1 : end);
  }
  return lines;
}

const runsOf = (letters) =>
  letters.reduce((runs, { text, font }) => {
    if (runs.at(-1)?.font === font) runs.at(-1).text += text;
    else runs.push({ text, font });
    return runs;
  }, []);

const boxes = {
  shaded: (x, y, width) => [drawn(x, y, width, LEADING, "0.9 g # f")],
  outlined: (x, y, width) => [drawn(x, y, width, LEADING, "0.8 G 0.1 w # S")],
  ruled: (x, y, width) => [x, x + width].map((side) => drawn(side, y, 0.5, LEADING, "# f")),
};

function picture(x, y, side, keys) {
  const labels = keys.map((key, at) =>
    written(x + ((at % 4) + 0.4) * (side / 4), y + side * (0.4 + 0.08 * Math.floor(at / 4)), [{ text: key }], 7),
  );
  return [{ x, y, operators: `q ${side} 0 0 ${side} ${x} ${HEIGHT - y - side} cm 0 g /Map Do Q` }, ...labels];
}

function prose(text, width, { size = SIZE, inset = 0, behind = () => [], aside = 0, justify, hyphenate, indent = 0 }) {
  const insetAt = (line) => inset + (line === 0 ? indent : 0) + (line * LEADING < aside ? aside + PAD : 0);
  const lines = wrapped(text, (line) => (width - inset - insetAt(line)) / (EM * size), hyphenate);
  return lines.map((letters, at) => {
    const spaces = letters.filter((letter) => letter.text === " ").length;
    const spare = width - inset - insetAt(at) - letters.length * EM * size;
    const spacing = justify && spaces > 1 && at < lines.length - 1 ? spare / spaces : 0;
    return {
      height: (LEADING * size) / SIZE,
      marks: (x, y) => [...behind(x, y, width), written(x + insetAt(at), y + size, runsOf(letters), size, spacing)],
    };
  });
}

function table(rows, width) {
  const count = Math.max(...rows.map((row) => row.length));
  const first = Math.min(width / count, EM * SIZE * (3 + Math.max(...rows.map(([cell]) => cell.length))));
  const other = (width - first) / Math.max(1, count - 1);
  return rows.map((row) => {
    const cells = row.map((cell, at) => prose(cell, (at === 0 ? first : other) - 2 * PAD, {}));
    const marks = (x, y) =>
      cells.flatMap((lines, at) =>
        lines.flatMap((line, down) => line.marks(x + (at && first + (at - 1) * other), y + down * LEADING)),
      );
    return { height: 3 + LEADING * Math.max(...cells.map((lines) => lines.length)), marks };
  });
}

function stripsOf({ title, heading, text, boxed, rows, map }, width, { box = "shaded", indent, ...setting }) {
  if (title ?? heading)
    return [gap(PAD), ...prose(`**${title ?? heading}**`, width, { size: title ? 18 : 12 }), gap(PAD)];
  if (rows) return [gap(PAD), ...table(rows, width), gap(PAD)];
  if (boxed) return [...prose(boxed, width, { ...setting, inset: PAD, behind: boxes[box] }), gap(PAD)];
  if (!map) return [...prose(text, width, { ...setting, indent }), gap(indent ? 0 : PAD)];
  const side = text ? Math.floor(width / 2.5) : Math.min(width, 300);
  const lines = text ? prose(text, width, { ...setting, aside: side }) : [];
  const marks = (x, y) => [
    ...picture(x, y, side, map),
    ...lines.flatMap((line, at) => line.marks(x, y + at * LEADING)),
  ];
  return [{ height: Math.max(side, lines.length * LEADING), marks }, gap(2 * PAD)];
}

const orders = {
  read: (marks) => marks,
  across: (marks) => marks.toSorted((a, b) => a.y - b.y || a.x - b.x),
  "right first": (marks) => marks.toSorted((a, b) => b.column - a.column),
};

/**
 * A block is a `title`, `heading`, `text`, `boxed` text, table of `rows`, or `map` with its keys, which any `text` flows
 * round. A title, and whatever is `wide`, goes across the columns. `order` is that in which a page is drawn.
 */
export function typeset(blocks, { head = "", columns = 2, order = "read", ...setting } = {}) {
  const pages = [[]];
  let y = TOP;
  function pour(strips, count) {
    const step = (WIDTH - 2 * MARGIN + GUTTER) / count;
    for (let at = 0; at < strips.length;) {
      const even = strips.slice(at).reduce((sum, { height }) => sum + height, 0) / count;
      const feet = Array.from({ length: count }, (_, column) => {
        let foot = y;
        for (
          ;
          at < strips.length && foot + strips[at].height <= BOTTOM && (foot < y + even || column === count - 1);
          foot += strips[at++].height
        )
          pages.at(-1).push(...strips[at].marks(MARGIN + column * step, foot).map((mark) => ({ ...mark, column })));
        return foot;
      });
      y = at < strips.length ? TOP : Math.max(...feet);
      if (at < strips.length) pages.push([]);
    }
  }
  let waiting = [];
  for (const block of blocks) {
    if (block.title ?? block.wide) {
      pour(waiting, columns);
      pour(stripsOf(block, WIDTH - 2 * MARGIN, setting), 1);
      waiting = [];
    } else waiting.push(...stripsOf(block, (WIDTH - 2 * MARGIN + GUTTER) / columns - GUTTER, setting));
  }
  pour(waiting, columns);
  const furnished = pages.map((marks, at) => [
    written(MARGIN, 44, [{ text: head, font: 2 }]),
    ...orders[order](marks),
    written(WIDTH / 2, HEIGHT - 36, [{ text: String(at + 1) }]),
  ]);
  return pdfFile(
    furnished.map((marks) => marks.map(({ operators }) => operators).join("\n")),
    { title: head },
  );
}
