import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/server.js";
import { readMapFile } from "./map-file.ts";

const picture = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), randomBytes(3_000_001)]);
const image = picture.toString("base64");
const rest = { resolution: { map_size: { x: 4, y: 3 } }, line_of_sight: [[0, 1].map((x) => ({ x, y: 1 }))] };
const plain = JSON.stringify({ ...rest, image });

async function read(text) {
  const [file, out] = ["map", "picture"].map((name) => join(temporaryFolder(), name));
  writeFileSync(file, text);
  return { ...(await readMapFile(file, out)), bytes: readFileSync(out) };
}

test.each([
  ["plainly", plain],
  [
    "first, with a mark and Windows line ends",
    `\uFEFF${JSON.stringify({ image, ...rest }, null, 1).replaceAll("\n", "\r\n")}`,
  ],
  ["with escaped slashes", plain.replaceAll("/", "\\/")],
  ["with escaped pluses", plain.replaceAll("+", "\\u002B")],
  ["in lines", JSON.stringify({ ...rest, image: image.replace(/.{76}/g, "$&\r\n") })],
  ["after another picture", JSON.stringify({ preview: { image: "A".repeat(5000) }, ...rest, image })],
  ...[0, 5, 9, 2000].map((early) => [
    `${early} characters before a piece ends`,
    `{${" ".repeat(2 ** 20 - 1 - early)}${JSON.stringify({ image, ...rest }).slice(1)}`,
  ]),
])("a picture that is written %s comes out whole", async (_, text) => {
  const { map, bytes } = await read(text);
  expect([map.walls.length, bytes.equals(picture)]).toStrictEqual([1, true]);
});

test("a file that is cut short in its picture is refused", async () => {
  await expect(read(plain.slice(0, -1000))).rejects.toThrow("not whole JSON");
});
