import { buffer } from "node:stream/consumers";
import { getHeapStatistics } from "node:v8";
import { quoted } from "../../documents/packs/faults.ts";
import { sumBy } from "../../kit/arithmetic.ts";
import { valuesIn } from "../../kit/json.ts";
import { refuse } from "../../kit/refusal.ts";
import { ZipReader } from "../../node/zip-reader.ts";
import { LIST_FILE, MANIFEST, TILE_FILE } from "./format.ts";

/** A file is a tile, a few rows or one large row, and neither database keeps a row of over 1 GB. */
const MOST_IN_A_FILE = 2 ** 30;
const MOST_IN_A_TILE = 100 * 2 ** 20;

/** The least memory that these take, in bytes. What cannot fit is refused, because running out ends every table. */
const MEMORY = { listedFile: 1000, jsonValue: 32, jsonCharacter: 2 };
const heap = getHeapStatistics().heap_size_limit;

export function damaged(how: string): never {
  refuse("damaged", `That archive is damaged: ${how}.`);
}

/** An archive's files, by the names that they were exported with. */
export class Unpacked {
  /** Lists are in the order of their numbers. */
  readonly names: readonly string[];
  /** In bytes. */
  readonly size: number;
  private readonly zip: ZipReader;
  /** Safari unzips what it downloads, and zipping that again puts a folder around it. */
  private readonly folder: string;

  private constructor(zip: ZipReader) {
    const { files } = zip;
    const manifest =
      files.find(({ name }) => `/${name}`.endsWith(`/${MANIFEST}`)) ??
      refuse("no-archive", `That zip is no campaign's archive: it has no ${MANIFEST}.`);
    this.zip = zip;
    this.folder = manifest.name.slice(0, -MANIFEST.length);
    this.size = sumBy(files, ({ size }) => size);
    this.names = files.map((file) => this.exportedName(file)).sort(new Intl.Collator("en", { numeric: true }).compare);
  }

  static async open(file: string): Promise<Unpacked> {
    const zip = await ZipReader.open(file, Math.floor(heap / MEMORY.listedFile / 2));
    try {
      return new Unpacked(zip);
    } catch (error) {
      zip.close();
      throw error;
    }
  }

  bytes(name: string): Promise<Buffer> {
    return buffer(this.zip.pieces(this.folder + name));
  }

  async json(name: string): Promise<unknown> {
    const decoder = new TextDecoder();
    let [text, memory] = ["", 0];
    for await (const bytes of this.zip.pieces(this.folder + name)) {
      const piece = decoder.decode(bytes, { stream: true });
      memory += MEMORY.jsonCharacter * piece.length + MEMORY.jsonValue * valuesIn(piece);
      if (memory > heap) refuse("too-large", `This server has too little memory for ${name} in that archive.`);
      text += piece;
    }
    try {
      return JSON.parse(text);
    } catch {
      return damaged(`${name} is not JSON`);
    }
  }

  close(): void {
    this.zip.close();
  }

  private exportedName({ name: path, size }: { name: string; size: number }): string {
    const name = path.startsWith(this.folder) ? path.slice(this.folder.length) : "";
    if (name !== MANIFEST && !LIST_FILE.test(name) && !TILE_FILE.test(name))
      refuse("no-archive", `That zip is no campaign's archive, as it was exported: it holds ${quoted(path)}.`);
    if (size > (TILE_FILE.test(name) ? MOST_IN_A_TILE : MOST_IN_A_FILE))
      damaged(`${name} is larger than any that Realms writes`);
    return name;
  }
}
