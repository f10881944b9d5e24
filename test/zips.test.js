import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ZipReader } from "../src/node/zip-reader.ts";
import { zipped } from "../src/server/archive/pack.ts";
import { read, WELL } from "./support/adventure.js";
import { zippedByFinder } from "./support/finder.js";
import { serve, temporaryFolder } from "./support/server.js";

const adventure = {
  "a.yaml": `\uFEFF${WELL.replace("Nettles.", "Text/Forêt.md#yard").replaceAll("\n", "\r\n")}`,
  "text/forêt.md": "# Places\r\n## Yard\r\n\r\nNettles.\r\n## Lane\r\nMud.",
};
const pack = { "épées.yaml": "game: roa\ngear: [{ name: Eel spear }]" };

const checked = (path) => JSON.parse(execFileSync(process.execPath, ["dist/cli/main.js", "check", path, "--json"]));

async function sent(bytes) {
  const storyteller = await (await serve()).found();
  const files = [
    { name: "__MACOSX/._well.zip", base64: "AAU=" },
    { name: "well.zip", base64: bytes.toString("base64") },
  ];
  return storyteller.call("/adventure/reading", { files });
}

test.each([
  ["Finder", undefined],
  ["Windows", (name) => Buffer.from(name.replaceAll("ê", "\x88"), "latin1")],
])("an adventure that %s zipped reads as the plain file does", async (_, spelling) => {
  expect(await sent(zippedByFinder("The well", adventure, spelling))).toEqual({ status: 200, ...read(WELL) });
});

test("a damaged zip is named as that", async () => {
  expect((await sent(Buffer.alloc(100))).error.message).toContain("That zip is damaged");
});

test.each([
  ["an adventure", adventure],
  ["a pack", pack],
])("%s is checked in Finder's zip, and in its folders, wherever those are", (_, files) => {
  const hidden = join(temporaryFolder(), ".hidden");
  for (const [name, text] of Object.entries({ ...files, "._a.yaml": "\0\x05", "../__MACOSX/b.yaml": "\0" })) {
    const file = join(hidden, "Mine", name.normalize("NFD"));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  writeFileSync(join(hidden, "mine.zip"), zippedByFinder("Mine", files));
  const [inFolder, ...others] = ["Mine", ".", "mine.zip"].map((name) => checked(join(hidden, name)).packs[0].entries);
  expect(inFolder).not.toHaveLength(0);
  expect(others).toStrictEqual([inFolder, inFolder]);
});

test("a zip of more files than 16 bits count is written whole", async () => {
  async function* files() {
    for (let number = 0; number < 66_000; number++) yield [`${number}.webp`, Buffer.from([number % 256])];
  }
  const zip = await ZipReader.open(await buffer(zipped(files())), Infinity);
  expect([zip.files.length, [...(await buffer(zip.pieces("65999.webp")))]]).toStrictEqual([66_000, [65_999 % 256]]);
}, 180_000);
