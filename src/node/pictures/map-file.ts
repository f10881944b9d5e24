import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { MapReading } from "../../documents/maps/converted.ts";
import { looksLikeMap, readMap, refuseAsTooMuch } from "../../documents/maps/read.ts";
import { headOf } from "./head.ts";

/** Of JSON, apart from the picture. */
const MOST_TEXT = 40_000_000;
const PIECE = 2 ** 20;

/** A picture's base 64 is far longer than this, and a path to one is not. */
const KEPT = 4000;
const LONG_IMAGE = new RegExp(String.raw`"image"\s{0,100}:\s{0,100}"(?=[^"]{${KEPT}})`);
const UNFINISHED_ESCAPE = /\\(u\w{0,3})?$/;

/** Decodes the base 64 of a JSON string, piece by piece. Writers escape its `/`, its `+` and its line breaks. */
class Base64Pieces {
  /** Its first characters. */
  start = "";
  private unfinished = "";
  private odd = "";

  bytesOf(piece: string, last: boolean): Buffer {
    const escaped = this.unfinished + piece;
    this.unfinished = UNFINISHED_ESCAPE.exec(escaped.slice(-5))?.[0] ?? "";
    const text =
      this.odd +
      escaped
        .slice(0, escaped.length - this.unfinished.length)
        .replace(/\\u(\w{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
        .replace(/\\[nrt]|[^\w+/-]/g, "");
    const whole = last ? text.length : text.length - (text.length % 4);
    this.start ||= text.slice(0, 8);
    this.odd = text.slice(whole);
    return Buffer.from(text.slice(0, whole), "base64");
  }
}

export const isMapFile = async (file: string): Promise<boolean> => looksLikeMap(String(await headOf(file, 200)));

/** Reads a map's JSON, and writes any picture in it to `pictureFile`. That is most of it, and is never all in memory. */
export async function readMapFile(file: string, pictureFile: string): Promise<MapReading> {
  const image = new Base64Pieces();
  let [json, stage] = ["", "before" as "before" | "within" | "after"];
  async function* pictureBytes() {
    for await (let piece of createReadStream(file, {
      encoding: "utf8",
      highWaterMark: PIECE,
    }) as AsyncIterable<string>) {
      if (stage === "before") {
        const from = Math.max(0, json.length - 2 * KEPT);
        const found = LONG_IMAGE.exec((json += piece).slice(from));
        const start = found ? from + found.index + found[0].length : json.length;
        [json, piece] = [json.slice(0, start), json.slice(start)];
        if (found) stage = "within";
      }
      if (stage === "within") {
        const end = piece.indexOf('"');
        yield image.bytesOf(end < 0 ? piece : piece.slice(0, end), end >= 0);
        if (end >= 0) [stage, piece] = ["after", image.start + piece.slice(end)];
      }
      if (stage === "after") json += piece;
      if (json.length > MOST_TEXT) refuseAsTooMuch();
    }
  }
  await writeFile(pictureFile, pictureBytes());
  const reading = readMap(json);
  const { picture } = reading;
  if (picture !== undefined && picture !== image.start) await writeFile(pictureFile, picture, "base64");
  return reading;
}
