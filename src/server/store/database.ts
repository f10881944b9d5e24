import type { Generated, Kysely, RawBuilder } from "kysely";
import type { Point } from "../../kit/maps/plan.ts";
import type { Search } from "./words.ts";

export interface Tables {
  /** One that is `arriving` is being imported, and one that is `leaving` deleted. Neither can be opened. */
  campaigns: {
    id: string;
    name: string;
    game: string;
    invite: string;
    founded: string;
    status: "open" | "archived" | "arriving" | "leaving";
  };
  /** One row a command: its events, and its id as a receipt. */
  commits: {
    campaign: string;
    version: number;
    seat: string;
    command: string;
    at: string;
    format: number;
    events: string;
    /** The length of the campaign's events and journal so far. */
    bytes: number;
  };
  /** One row for each different reading of an entry. Posts live here and nowhere else. */
  journal: {
    row: Generated<number>;
    campaign: string;
    version: number;
    position: number;
    reader: string;
    id: string;
    origin: number;
    lasting: number;
    struck: Generated<number>;
    /** The version that last struck or revised it. */
    touched: Generated<number>;
    entry: string;
    words: string;
    about: string;
    kind: string;
    scene: string;
  };
  /** The journal's row that a seat has read up to. */
  bookmarks: { campaign: string; seat: string; row: number; entry: string };
  jobs: { id: string; campaign: string; due: number; attempts: number; work: string };
  receivers: {
    id: string;
    campaign: string;
    seat: string;
    url: string;
    added: number;
    device: string | null;
    problem: string | null;
  };
  proofs: { campaign: string; version: number; id: string; proof: string };
  tiles: { campaign: string; picture: string; across: number; down: number; data: Uint8Array };
  uploads: { campaign: string; picture: string; began: number };
  secrets: { name: string; value: string };
  passphrases: { campaign: string; seat: string; salt: string; hash: string };
  snapshots: { campaign: string; version: number; shape: number; state: string };
  pieces: { campaign: string; hash: string; pairs: string };
  tokens: { hash: string; campaign: string; seat: string };
}

export type Database = Kysely<Tables>;

/** What one process tells the others. None has to arrive: the database is always the truth. */
export type Signal = { readonly campaign: string } & (
  | { readonly type: "changed"; readonly jobs?: boolean }
  | { readonly type: "dismissed"; readonly seat: string }
  | { readonly type: "pinged"; readonly scene: string; readonly seat: string; readonly at: Point }
  | { readonly type: "present"; readonly seats: readonly string[] }
);

export interface Listener {
  hear(signal: Signal, from: string): void;
  /** Some signals may have been missed. */
  resumed(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly dialect: "sqlite" | "postgres";
  /** For messages. It holds no password. */
  readonly name: string;
  readonly database: Database;
  /** The same with no timeouts, for upgrades, backups and restores. */
  readonly patient: Database;
  /** No other process plays these campaigns, so what this one remembers of them is true. */
  readonly alone: boolean;
  /** How many transactions of commands may be under way at once. */
  readonly writers: number;
  /** The journal's rows that the index finds, and what to order them by. */
  matching(search: Search): { source: RawBuilder<unknown>; condition: RawBuilder<unknown>; row: string };
  /** Sent when the transaction commits. */
  signal(transaction: Database, signals: readonly Signal[]): Promise<void>;
  listen(listener: Listener): Promise<void>;
  /** Throws if what is written now would be lost. */
  checkInPlace(): void;
  /** Clears what has been deleted out of SQLite's log, now or as soon as it is free. PostgreSQL offers no way to. */
  scrub(): void;
  /** Reads all of a SQLite file, and says what is wrong with it, if anything. A bad search index is made again. */
  damage(): Promise<string | undefined>;
  /** Writes everything, as it stood at one moment, to a new SQLite file. */
  copyTo(file: string): Promise<void>;
  close(): Promise<void>;
}
