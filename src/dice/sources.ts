import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { DiceError } from "./error.ts";

/** Where faces come from. */
export interface Dice {
  /** One face from `lowest` to `highest`, both included. */
  face(lowest: number, highest: number): number;
}

const BLOCK_BYTES = 1024;
/** Each call to the system is slow, whatever its size. */
const RANDOM_BYTES = 16_384;
const WORDS = 2 ** 32;

function diceFromBytes(nextBlock: () => Uint8Array): Dice {
  let block: DataView = new DataView(new ArrayBuffer(0));
  let at = 0;
  const word = (): number => {
    if (at === block.byteLength) {
      const bytes = nextBlock();
      block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      at = 0;
    }
    at += 4;
    return block.getUint32(at - 4, true);
  };
  return {
    face(lowest, highest) {
      const sides = highest - lowest + 1;
      // Words past the last whole multiple of the sides would favour the low faces.
      const fair = Math.floor(WORDS / sides) * sides;
      let drawn = word();
      while (drawn >= fair) drawn = word();
      return (lowest + ((drawn >>> 0) % (sides >>> 0))) | 0;
    },
  };
}

/** Dice that nobody can foresee, from the system's secure generator. */
export const randomDice = (): Dice => diceFromBytes(() => randomBytes(RANDOM_BYTES));

/** Dice that give the same faces for the same seed, on every machine: ChaCha20 keyed by the seed's SHA-256. */
export function seededDice(seed: string): Dice {
  const key = sha256(utf8ToBytes(seed));
  const nonce = new DataView(new ArrayBuffer(12));
  return diceFromBytes(() => {
    const bytes = chacha20(key, new Uint8Array(nonce.buffer), new Uint8Array(BLOCK_BYTES));
    nonce.setBigUint64(0, nonce.getBigUint64(0, true) + 1n, true);
    return bytes;
  });
}

/** Dice that take faces off the front of a list. Running out, or an impossible face, is a DiceError. */
export function takingFrom(left: number[]): Dice {
  const given = left.length;
  return {
    face(lowest, highest) {
      const face = left.shift();
      const die = lowest === 1 ? `a d${highest}` : "a Fudge die";
      if (face === undefined) throw new DiceError(`The roll needs another face, for ${die}, after the ${given} given.`);
      if (!Number.isInteger(face) || face < lowest || face > highest) {
        throw new DiceError(`${face} is not on ${die}, which shows ${lowest} to ${highest}.`);
      }
      return face;
    },
  };
}

/** Runs `use` on faces that someone rolled by hand. Too few, too many or an impossible face is a DiceError. */
export function withFaces<Result>(faces: readonly number[], use: (dice: Dice) => Result): Result {
  const left = [...faces];
  const result = use(takingFrom(left));
  const used = faces.length - left.length;
  if (used < faces.length) throw new DiceError(`${faces.length} faces were given, but the roll uses only ${used}.`);
  return result;
}
