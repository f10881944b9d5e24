import { buffer } from "node:stream/consumers";
import type { OpenedDocument } from "../../../documents/styled/opened.ts";
import { sumBy } from "../../../kit/arithmetic.ts";
import { BrokenZip, ZipReader } from "../../zip-reader.ts";
import { refuseAsDamaged, refuseAsTooLong, refuseAsUnknown } from "../refusals.ts";
import { readOdt } from "./odt.ts";
import type { Parts } from "./xml.ts";

/** Of XML, unpacked. */
const MOST_MARKUP = 60 * 2 ** 20;
/** A smaller picture is a bullet or a rule. */
const FEWEST_BYTES = 1500;
const PICTURE = /^(?:word\/media|Pictures)\/.*\.(?:png|jpe?g|gif|webp|bmp|pdf)$/i;

async function partsOf(zip: ZipReader): Promise<Parts> {
  const markup = zip.files.filter(({ name }) => /\.(?:xml|rels)$/.test(name));
  if (sumBy(markup, ({ size }) => size) > MOST_MARKUP) refuseAsTooLong();
  const parts = new Map<string, string>();
  for (const { name } of markup) parts.set(name, new TextDecoder().decode(await buffer(zip.pieces(name))));
  return parts;
}

/** DOCX and ODT, which are both XML in a zip. */
export async function readOffice(bytes: Buffer): Promise<OpenedDocument> {
  try {
    const zip = await ZipReader.open(bytes, 10_000);
    const parts = await partsOf(zip).finally(() => zip.close());
    const main = [...parts.keys()].find((name) => /^word\/document\d*\.xml$/.test(name));
    if (main === undefined && !parts.has("content.xml")) refuseAsUnknown();
    return {
      document: main === undefined ? readOdt(parts) : await (await import("./docx.ts")).readDocx(parts, main),
      pictures: zip.files
        .filter(({ name, size }) => PICTURE.test(name) && size > FEWEST_BYTES)
        .map(({ name }) => ({ entry: name })),
      warnings: [],
    };
  } catch (error) {
    if (error instanceof BrokenZip) refuseAsDamaged();
    throw error;
  }
}
