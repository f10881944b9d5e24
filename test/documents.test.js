import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { Refused } from "../src/kit/refusal.ts";
import { readDocument } from "../src/node/documents/read.ts";
import { pdfFile } from "./support/pdf-file.js";
import { serve } from "./support/server.js";
import { manyRooms, TANNERY } from "./support/tannery.js";
import { typeset } from "./support/typesetter.js";

const wordsAt = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));
const blocksOf = ({ text, blocks }) =>
  blocks.map(
    ({ kind, level, boxed, start, end }) => `${boxed ? "boxed" : kind}${level ?? ""}: ${text.slice(start, end)}`,
  );
const read = async (bytes) => blocksOf((await readDocument(bytes)).document);
const withoutNoise = async (bytes) => (await read(bytes)).filter((block) => !block.startsWith("noise"));

const asWritten = (blocks) =>
  blocks
    .flatMap(({ title, heading, text, boxed, rows }) => [
      title && `heading1: ${title}`,
      heading && `heading${blocks.some((block) => block.title) ? 2 : 1}: ${heading}`,
      text && `paragraph: ${text.replaceAll("*", "")}`,
      boxed && `boxed: ${boxed}`,
      ...(rows ?? []).map((row) => `row: ${row.join("\t")}`),
    ])
    .filter(Boolean);

describe("a PDF", () => {
  test.for([
    {},
    { columns: 1 },
    { columns: 3 },
    { box: "outlined", justify: true },
    { box: "ruled", hyphenate: true },
    { indent: 12 },
    { order: "right first" },
  ])("set as %j reads as it was written", async (setting) => {
    expect(await withoutNoise(typeset(TANNERY, setting))).toEqual(asWritten(TANNERY));
  });

  test.for(["read", "across", "right first"])(
    "drawn in the order “%s” has its columns round a map, a title and a wide table",
    async (order) => {
      const rooms = TANNERY.slice(3, 14);
      const flowing = { map: ["5", "6"], text: `${TANNERY[1].text} ${TANNERY[5].text}` };
      const wide = {
        wide: true,
        rows: [
          ["1", "Eels, by day, in the shallow end of the furthest pit, under the planks"],
          ["2", "Bats, by night, and whenever the lantern is put out or put down"],
        ],
      };
      const blocks = [TANNERY[0], ...rooms, flowing, { title: "Below" }, ...rooms.slice(0, 6), wide, ...rooms.slice(3)];
      const words = (all) => all.map((block) => block.replace(/^\w+: /, "")).join(" ");
      expect(words(await withoutNoise(typeset(blocks, { order })))).toBe(words(asWritten(blocks)));
    },
  );

  test("has its styles, its noise and its picture", async () => {
    const { document, pages, pictures } = await readDocument(typeset(manyRooms(36), { head: "Vats" }));
    expect(blocksOf(document).filter((block) => block.startsWith("noise"))).toEqual([
      "noise: Vats 1",
      "noise: 1 2 3 4",
      "noise: Vats 2",
      "noise: Vats 3",
    ]);
    expect(wordsAt(document.text, document.bold).slice(0, 3)).toEqual(["Level 1", "1. Vat Room", "2. Vat Room"]);
    expect([document.title, pages, document.blocks.at(-1).page]).toEqual(["Vats", 3, 3]);
    expect(pictures).toEqual([{ page: 1, keys: 4, frame: { left: 45, top: 99, right: 297, bottom: 352 } }]);
    const { text, italic } = (await readDocument(typeset(TANNERY))).document;
    expect(wordsAt(text, italic)).toEqual(["one very large apron"]);
  });

  test("loses its ligatures and the hyphens that only break a word", async () => {
    const lines = [
      "The ﬂoor is ﬁlthy, and by the door is a cup-",
      "board. In the cupboard sits a very large half-",
      "orc with a pot-bellied stove and his own pot-",
      "bellied pig, which has 1½ Hit Dice and does 1-",
      "4 damage.",
    ];
    const page = lines.map(
      (line, at) => `BT /F0 9 Tf 50 ${600 - 11 * at} Td (${line.replace("ﬁ", "\x81").replace("ﬂ", "\x8d")}) Tj ET`,
    );
    expect(await read(pdfFile([page.join("\n")]))).toEqual([
      "paragraph: The floor is filthy, and by the door is a cupboard. In the cupboard sits a very large half-orc with a pot-bellied stove and his own pot-bellied pig, which has 1½ Hit Dice and does 1-4 damage.",
    ]);
  });

  test("has its drop capital in its word, and a line for each statistic", async () => {
    const at = (x, y, font, words) => `BT ${font} Tf ${x} ${y} Td (${words}) Tj ET`;
    const labelled = (y, label, value) => `BT /F1 9 Tf 50 ${y} Td (${label}) Tj /F0 9 Tf ( ${value}) Tj ET`;
    const page = [
      at(50, 589, "/F0 26", "T"),
      at(50, 630, "/F1 14", "The Weir"),
      at(67, 600, "/F0 9", "he water is brown and"),
      at(67, 589, "/F0 9", "very cold."),
      labelled(560, "Move:", "12 or 6 in water"),
      labelled(549, "Attacks:", "1 bite and 1 claw"),
      labelled(538, "Damage:", "1d6"),
    ];
    expect(await read(pdfFile([page.join("\n")]))).toEqual([
      "heading1: The Weir",
      "paragraph: The water is brown and very cold.",
      ...["Move: 12 or 6 in water", "Attacks: 1 bite and 1 claw", "Damage: 1d6"].map((line) => `paragraph: ${line}`),
    ]);
  });

  test("keeps every word in order, however it is set", () => {
    const word = fc.constantFrom(..."a an the vat lime rafters underwater neighbours goblin 12 (AC 6),".split(" "));
    const sentence = fc
      .array(word, { minLength: 8, maxLength: 70, size: "max" })
      .map((words) => `Then ${words.join(" ")} ends.`);
    const block = fc.oneof(
      ...["text", "text", "boxed"].map((kind) => fc.record({ [kind]: sentence })),
      fc.constant({ heading: "A Heading" }),
    );
    const setting = fc.record({
      columns: fc.integer({ min: 1, max: 3 }),
      justify: fc.boolean(),
      order: fc.constantFrom("read", "right first"),
    });
    const words = (all) => all.map((each) => each.replace(/^\w+: /, "")).join(" ");
    return fc.assert(
      fc.asyncProperty(fc.array(block, { minLength: 6, maxLength: 40, size: "max" }), setting, async (blocks, set) => {
        expect(words(await withoutNoise(typeset(blocks, set)))).toBe(words(asWritten(blocks)));
      }),
      { numRuns: 25, endOnFailure: true },
    );
  });

  test("that is cut short or garbled is read or refused", () => {
    const whole = typeset(TANNERY);
    return fc.assert(
      fc.asyncProperty(fc.nat(whole.length), fc.nat(400), async (from, length) => {
        const outcome = await readDocument(
          Buffer.concat([whole.subarray(0, from), whole.subarray(from + length)]),
        ).catch((error) => error);
        expect(outcome instanceof Refused || outcome.document.text.length > 0).toBe(true);
      }),
      { numRuns: 25, endOnFailure: true },
    );
  });
});

const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

const OFFICE = [
  "heading1: The Cellars",
  "item: 1. Stair & rail",
  "boxed: Green steps go down.",
  "item: 2. Lime Pits",
  "boxed: Three pools bubble.",
  "paragraph: Two goblins work here, for buttons.",
  "row: 1-3\tEels",
  "row: 4-6\tBats",
];

test("a DOCX keeps its boxes, and its rooms’ automatic numbers", async () => {
  const NS = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const run = (text, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const p = (runs, look = "") => `<w:p><w:pPr>${look}</w:pPr>${runs}</w:p>`;
  const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${p(run(cell))}</w:tc>`).join("")}</w:tr>`;
  const body = [
    p(run("The Cellars", '<w:sz w:val="36"/>')),
    p(run("Stair &amp; rail"), '<w:pStyle w:val="Room"/>'),
    p(run("Green steps go down."), '<w:shd w:fill="DDDDDD"/>'),
    p(run("Lime Pits"), '<w:pStyle w:val="Room"/>'),
    p(run("Three pools bubble."), '<w:pStyle w:val="Told"/>'),
    p(run("Two goblins", "<w:b/>") + run(" work here, for buttons."), '<w:shd w:fill="FFFFFF"/>'),
    `<w:tbl>${row("1-3", "Eels")}${row("4-6", "Bats")}</w:tbl>`,
  ];
  const { document, pictures } = await readDocument(
    zip({
      "word/document.xml": `<?xml version="1.0"?><w:document ${NS}><w:body>${body.join("")}</w:body></w:document>`,
      "word/styles.xml": `<w:styles ${NS}>
        <w:style w:styleId="Room"><w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr><w:rPr><w:b/></w:rPr></w:style>
        <w:style w:styleId="Edged"><w:pPr><w:pBdr><w:left w:val="single"/></w:pBdr></w:pPr></w:style>
        <w:style w:styleId="Told"><w:basedOn w:val="Edged"/></w:style></w:styles>`,
      "word/numbering.xml": `<w:numbering ${NS}>
        <w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
        <w:num w:numId="3"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
      "word/media/image1.png": "x".repeat(5000),
    }),
  );
  expect(blocksOf(document)).toEqual(OFFICE);
  expect(wordsAt(document.text, document.bold)).toEqual(["1. Stair & rail", "2. Lime Pits", "Two goblins"]);
  expect(pictures).toEqual([{ entry: "word/media/image1.png" }]);
});

test("an ODT keeps its boxes, and its rooms’ automatic numbers", async () => {
  const p = (text, style = "") => `<text:p text:style-name="${style}">${text}</text:p>`;
  const room = (text, more = "") =>
    `<text:list text:style-name="L" ${more}><text:list-item>${text}</text:list-item></text:list>`;
  const row = (...cells) =>
    `<table:table-row>${cells.map((cell) => `<table:table-cell>${p(cell)}</table:table-cell>`).join("")}</table:table-row>`;
  const { document } = await readDocument(
    zip({
      "content.xml": `<office:document-content>
        <style:style style:name="Big"><style:text-properties fo:font-size="20pt"/></style:style>
        <style:style style:name="B"><style:text-properties fo:font-weight="bold"/></style:style>
        <style:style style:name="Grey"><style:paragraph-properties fo:background-color="#dddddd"/></style:style>
        <text:list-style style:name="L"><text:list-level-style-number style:num-format="1" style:num-suffix="."/></text:list-style>
        <office:text>${p("The Cellars", "Big")}${room(p("Stair &amp; rail"))}${p("Green<text:s/>steps go down.", "Grey")}
        ${room(p(`Lime <draw:frame><draw:text-box>${p("Three pools bubble.")}</draw:text-box></draw:frame>Pits`), 'text:continue-numbering="true"')}
        ${p(`<text:span text:style-name="B">Two goblins</text:span> work here<office:annotation>${p("Three?")}</office:annotation>, for buttons.`)}
        <table:table>${row("1-3", "Eels")}${row("4-6", "Bats")}</table:table></office:text></office:document-content>`,
    }),
  );
  expect(blocksOf(document)).toEqual(OFFICE);
  expect(wordsAt(document.text, document.bold)).toEqual(["Two goblins"]);
});

const OLD_OFFICE = Buffer.from("d0cf11e0a1b11ae1", "hex");
const SCAN = "q 612 0 0 792 0 0 cm /Map Do Q";

test.for([
  ["a scan", () => pdfFile([SCAN]), /no text.*OCR/],
  [
    "a stamped scan",
    () => pdfFile([1, 2].map((page) => `${SCAN} BT /F0 6 Tf 9 9 Td (Order 77, page ${page}) Tj ET`)),
    /no text.*OCR/,
  ],
  ["a locked PDF", () => pdfFile([SCAN], { locked: true }), /password/],
  ["a locked DOCX", () => Buffer.concat([OLD_OFFICE, Buffer.from("EncryptedPackage", "utf16le")]), /password/],
  [
    "a locked ODT",
    () => zip({ "content.xml": "?", "META-INF/manifest.xml": "<manifest:encryption-data/>" }),
    /password/,
  ],
  ["an old Word file", () => OLD_OFFICE, /\.doc\b.*DOCX or PDF/],
  ["half a PDF", () => typeset(TANNERY).subarray(0, 900), /damaged/],
  ["half a DOCX", () => zip({ "word/document.xml": "<a/>" }).subarray(0, 60), /damaged/],
  ["another zip", () => zip({ "notes.txt": "Eels" }), /not a PDF/],
  ["a program", () => Buffer.from([77, 90, 0, 3]), /not a PDF/],
  ["UTF-16", () => Buffer.from("\ufeff1. Cellar", "utf16le"), /UTF-16.*save it again as UTF-8/],
  ["an empty file", () => Buffer.from(" \n"), /no text/],
  ["501 pages", () => pdfFile(Array(501).fill("")), /500 pages, and this has 501/],
  ["101 MB", () => Buffer.alloc(101 * 2 ** 20), /100 MB/],
  ["a zip that unpacks to too much", () => zip({ "content.xml": " ".repeat(61 * 2 ** 20) }), /smaller parts/],
])("%s is refused, with the reason", async ([, make, reason]) => {
  await expect(readDocument(make())).rejects.toMatchObject({ name: "Refused", message: expect.stringMatching(reason) });
});

test("text in Windows-1252 is read, with a warning that names it", async () => {
  const { warnings } = await readDocument(Buffer.from("1. The café", "latin1"));
  expect(warnings).toEqual([expect.stringContaining("Windows-1252")]);
});

test("the server tells its progress, and then the document or why there is none", async () => {
  const server = await serve();
  const { campaign, token } = await server.found();
  async function lines(body) {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/octet-stream" };
    const response = await fetch(server.url(`/api/v1/campaigns/${campaign}/documents?progress=true`), {
      method: "POST",
      headers,
      body,
    });
    return (await response.text()).split("\n").map((line) => JSON.parse(line));
  }
  const told = await lines(typeset(manyRooms(36)));
  expect([told[0], told.at(-1).pages]).toEqual([{ progress: 1 / 3 }, 3]);
  expect((await lines(pdfFile([SCAN, SCAN]))).at(-1).error.code).toBe("no-text");
  expect(await lines(OLD_OFFICE)).toMatchObject([{ error: { code: "old-format" } }]);
});

test("convert takes a PDF on standard input", () => {
  const { stdout } = spawnSync(process.execPath, ["dist/cli/main.js", "convert", "-", "--json"], {
    input: typeset(TANNERY),
    encoding: "utf8",
  });
  expect(JSON.parse(stdout).creatures.map(({ adnd }) => adnd.armorClass)).toEqual([6, 7]);
});
