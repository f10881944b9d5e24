import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";

// A large collection is stored in pieces that are named by their content, so that what has not changed is neither written
// out nor stored again.

export type Pairs = readonly (readonly [string, unknown])[];

export interface Piece {
  readonly hash: string;
  readonly size: number;
  readonly pairs: Pairs;
}

const USUAL_PAIRS = 16;

/** By the first thing in it. */
const known = new WeakMap<object, Piece>();

export const hashOfPiece = (json: string): string => createHash("sha256").update(json).digest("base64url").slice(0, 22);

export function notePiece(pairs: Pairs, json: string, hash = hashOfPiece(json)): Piece {
  const [piece, first] = [{ hash, size: json.length, pairs }, pairs[0]?.[1]];
  if (first instanceof Object) known.set(first, piece);
  return piece;
}

export function pieceOf(pairs: Pairs): Piece {
  const first = pairs[0]?.[1];
  const old = first instanceof Object ? known.get(first) : undefined;
  const same = (each: Pairs[number], at: number) => each[0] === pairs[at]?.[0] && each[1] === pairs[at][1];
  return old?.pairs.length === pairs.length && old.pairs.every(same) ? old : notePiece(pairs, JSON.stringify(pairs));
}

/** The keys decide where it is cut, so that adding or removing one thing changes one piece. */
export function cut(collection: object): Pairs[] {
  const runs: [string, unknown][][] = [];
  for (const pair of Object.entries(collection)) {
    if (pair[1] === undefined) continue;
    const last = crc32(pair[0]) % USUAL_PAIRS === 0 ? undefined : runs.at(-1);
    if (last) last.push(pair);
    else runs.push([pair]);
  }
  return runs;
}
