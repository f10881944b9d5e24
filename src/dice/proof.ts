import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Dice, seededDice } from "./sources.ts";

/** Where a seat's chain of open rolls stands. */
export interface Link {
  /** That of its next proof, counted from 1. */
  readonly number: number;
  /** The hash of the seed that its next rolls will use. */
  readonly commitment: string;
  /** The hash of its last proof, which holds the one before, and so on. */
  readonly digest: string;
  /** When the campaign was imported, if the commitment was made then, in place of the one in its last proof. */
  readonly moved?: string;
}

export interface OpenRoll {
  readonly purpose: string;
  readonly notation: string;
  readonly faces: readonly number[];
  readonly total: number;
}

/** All the open rolls of one command, and what they follow from. */
export interface Proof {
  readonly seat: string;
  readonly number: number;
  readonly previous: string;
  readonly seed: string;
  /** The command's id, which the seat chose after the server had committed to the seed. */
  readonly nonce: string;
  readonly rolls: readonly OpenRoll[];
  /** The commitment for the seat's next rolls. */
  readonly next: string;
  /** The server no longer had the seed that it had committed to, as after a restore from a backup. */
  readonly fresh?: true;
  /** As in the link before it. */
  readonly moved?: string;
  /** The command was refused after it had drawn on the seed, so nothing came of these rolls. */
  readonly refused?: true;
}

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** Each roll has a stream of its own. */
export const diceFor = ({ seed, nonce }: Pick<Proof, "seed" | "nonce">, index: number): Dice =>
  seededDice(JSON.stringify([seed, nonce, index]));

export const linkBefore = ({ number, seed, previous, moved }: Proof): Link => ({
  number,
  commitment: hashOf(seed),
  digest: previous,
  ...(moved !== undefined && { moved }),
});

export function linkAfter(proof: Proof): Link {
  const { seat, number, previous, seed, nonce, rolls, next, fresh, refused, moved } = proof;
  const rolled = rolls.map(({ purpose, notation, faces, total }) => [purpose, notation, faces, total]);
  const facts = [seat, number, previous, seed, nonce, rolled, next, fresh ?? false];
  const marks = [...(refused ? ["refused"] : []), ...(moved === undefined ? [] : [{ moved }])];
  const digest = hashOf(JSON.stringify([...facts, ...marks]));
  return { number: number + 1, commitment: next, digest };
}

export const proofId = ({ seat, number }: Pick<Proof, "seat" | "number">): string => `${seat}.${number}`;

/** Names one roll, for a card to point at. */
export const sourceOf = (proof: Pick<Proof, "seat" | "number">, index: number): string => `${proofId(proof)}.${index}`;
