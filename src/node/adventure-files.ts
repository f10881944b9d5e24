import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { PackFile } from "../documents/packs/tree.ts";
import { sumOf } from "../kit/arithmetic.ts";
import { refuse } from "../kit/refusal.ts";
import { isLitter } from "./litter.ts";

const MOST_BYTES = 100_000_000;
const MOST_IN_A_ZIP = 65_535;

const isWanted = (name: string) => /\.(ya?ml|md|json|\w*vtt)$/i.test(name) && !isLitter(name);

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

function checkSize(sizes: readonly number[]): void {
  if (sumOf(sizes) > MOST_BYTES) refuse("limit", "An adventure takes at most 100 MB, unpacked.");
}

function readAll(names: readonly string[]): PackFile[] {
  checkSize(names.map((name) => statSync(name).size));
  return names.map((name) => ({ name, bytes: readFileSync(name) }));
}

export const filesInFolder = (folder: string): PackFile[] =>
  readAll(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter(isWanted)
      .map((name) => join(folder, name)),
  );

/** `source` is a zip's path, or its bytes. */
export async function filesInZip(source: string | Buffer): Promise<PackFile[]> {
  // Loaded here, so that the server starts without it.
  const { BrokenZip, ZipReader } = await import("./zip-reader.ts");
  let zip;
  try {
    zip = await ZipReader.open(source, MOST_IN_A_ZIP);
    const wanted = zip.files.filter(({ name }) => isWanted(name));
    checkSize(wanted.map(({ size }) => size));
    const files = [];
    for (const { name } of wanted) files.push({ name, bytes: await buffer(zip.pieces(name)) });
    return files;
  } catch (error) {
    if (error instanceof BrokenZip) refuse("invalid", `That zip is damaged: ${error.message}.`);
    throw error;
  } finally {
    zip?.close();
  }
}

/** The files of a folder or a zip, or one file alone. */
export async function filesAt(path: string): Promise<PackFile[]> {
  if (statSync(path).isDirectory()) return filesInFolder(path);
  return isZip(path) ? filesInZip(path) : readAll([path]);
}
