import { DiceError } from "./error.ts";
import { fromFormat1 } from "./format-1.ts";
import { diceFor, type Link, linkAfter, linkBefore, type Proof } from "./proof.ts";
import { roll } from "./roll.ts";

export interface Finding {
  readonly kind: "changed" | "dropped" | "repeated" | "gap";
  readonly seat: string;
  readonly number: number;
  /** Reads on from the seat's name and the number. */
  readonly text: string;
}

export type Links = Readonly<Record<string, Link | undefined>>;

type See = (sides: number, face: number) => void;

/** Rolls a proof again. One from format 1 may have taken arithmetic for a label. `see` is shown each die. */
function follows(proof: Proof, see?: See): boolean {
  const rolls = () => proof.rolls.map((each) => ({ ...each, notation: fromFormat1(each.notation) }));
  if (!rollsAgain(proof)) return rollsAgain({ ...proof, rolls: rolls() }, see);
  return !see || rollsAgain(proof, see);
}

function rollsAgain(proof: Proof, see?: See): boolean {
  try {
    return proof.rolls.every(({ notation, faces, total }, index) => {
      const dice = diceFor(proof, index);
      const again = roll(notation, {
        face(lowest, highest) {
          const face = dice.face(lowest, highest);
          see?.(highest - lowest + 1, face - lowest + 1);
          return face;
        },
      });
      return again.total === total && again.faces.join() === faces.join();
    });
  } catch (error) {
    if (error instanceof DiceError) return false;
    throw error;
  }
}

const same = (a: Link, b: Link) => a.commitment === b.commitment && a.digest === b.digest;

/** A move replaces the commitment, and nothing else. */
const carriesOn = (link: Link, from: Link) =>
  link.moved === undefined ? same(link, from) : link.digest === from.digest;

function auditSeat(
  seat: string,
  proofs: readonly Proof[],
  start: Link | undefined,
  seen: Link | undefined,
  now: Link | undefined,
  seenElsewhere: boolean,
): Finding[] {
  const findings: Finding[] = [];
  const find = (kind: Finding["kind"], number: number, text: string) => findings.push({ kind, seat, number, text });
  const nonces = new Set<string>();
  const links: Link[] = [];
  let expected = start;
  for (const proof of proofs) {
    const { number, nonce, fresh } = proof;
    const before = linkBefore(proof);
    if (!follows(proof)) find("changed", number, "has faces that do not follow from its seed");
    if (nonces.has(nonce) || number < (expected?.number ?? 0)) find("repeated", number, "was made twice");
    else if (expected && number > expected.number) find("dropped", expected.number, "is missing");
    else if (expected && before.digest !== expected.digest)
      find("changed", number - 1, "is not what the next roll remembers");
    else if (fresh) find("gap", number, "had no seed promised, as happens after a restore from a backup");
    else if (expected?.commitment && !carriesOn(before, expected))
      find("changed", number, "used another seed than was promised");
    nonces.add(nonce);
    links.push(fresh && seen?.number === number ? { ...before, commitment: seen.commitment } : before);
    if (number >= (expected?.number ?? 0)) expected = linkAfter(proof);
  }
  if (now && expected && now.number !== expected.number)
    find("dropped", Math.min(now.number, expected.number), "is missing");
  else if (now && expected?.commitment && !carriesOn(now, expected))
    find("changed", now.number - 1, "is not what the server now says it was");

  const known = [...links, now].find((link) => link?.number === seen?.number);
  // An import makes a new campaign, so a move in one that has been seen can only be a second throw of the dice.
  const swapped = [...links, now].find(
    (link) =>
      seen &&
      link?.moved !== undefined &&
      (link.number === seen.number ? link.moved !== seen.moved : link.number > seen.number),
  );
  const agrees = (link: Link, earlier: Link) => (seenElsewhere ? carriesOn : same)(link, earlier);
  if (swapped && !seenElsewhere) {
    find("changed", swapped.number, "was given another seed than was promised, though the campaign has not moved");
  } else if (seen && now && (seen.number > now.number || (known && !agrees(known, seen)))) {
    find("gap", seen.number - 1, "was seen, and is no longer in the record, as happens after a restore from a backup");
  } else if (seen && !known && findings.length === 0) find("dropped", seen.number, "is missing");
  return findings;
}

const BEGINNING: Link = { number: 1, commitment: "", digest: "" };

interface Evidence {
  /** Oldest first. */
  readonly proofs: readonly Proof[];
  /** They go back to each seat's first. */
  readonly whole: boolean;
  /** Where the server says that the chains now stand, and where they stood when they were last checked. */
  readonly now: Links;
  readonly seen?: Links;
  /** They were last checked in another campaign, of which this may be an import. */
  readonly seenElsewhere?: boolean;
}

/** Everything in a record of open rolls that does not hold. */
export function audit({ proofs, whole, now, seen = {}, seenElsewhere = false }: Evidence): Finding[] {
  const bySeat = new Map<string, Proof[]>([...Object.keys(seen), ...Object.keys(now)].map((seat) => [seat, []]));
  for (const proof of proofs)
    bySeat
      .set(proof.seat, bySeat.get(proof.seat) ?? [])
      .get(proof.seat)
      ?.push(proof);
  const linkIn = (links: Links, seat: string) => (Object.hasOwn(links, seat) ? links[seat] : undefined);
  return [...bySeat].flatMap(([seat, own]) =>
    auditSeat(seat, own, whole ? BEGINNING : undefined, linkIn(seen, seat), linkIn(now, seat), seenElsewhere),
  );
}

/** When the campaign was imported, and its seeds promised anew, oldest first. Those who were there can check that. */
export const movesIn = (proofs: readonly Proof[], now: Links): string[] =>
  [...new Set([...proofs, ...Object.values(now)].flatMap((each) => each?.moved ?? []))].sort();

/** By the number of sides: how often each face came up, from the lowest. */
export function facesRolled(proofs: readonly Proof[]): Map<number, Map<number, number>> {
  const counts = new Map<number, Map<number, number>>();
  const see = (sides: number, face: number) => {
    const faces = counts.get(sides) ?? new Map<number, number>();
    counts.set(sides, faces.set(face, (faces.get(face) ?? 0) + 1));
  };
  for (const proof of proofs) follows(proof, see);
  return counts;
}
