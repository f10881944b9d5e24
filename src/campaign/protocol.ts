import type { Links } from "../dice/audit.ts";
import type { Proof } from "../dice/proof.ts";
import type { Flaw } from "../documents/adventures/check.ts";
import type { Adventure } from "../documents/adventures/format.ts";
import type { Entry, Revision } from "../kit/entries.ts";
import type { Point } from "../kit/maps/plan.ts";
import type { NoteView, View } from "../kit/view.ts";
import type { Change } from "./engine/projection/changes.ts";

// What passes between a server and its clients, apart from commands and views.

export type LiveMessage =
  | { readonly type: "view"; readonly view: View }
  | {
      readonly type: "update";
      readonly changes: readonly Change[];
      readonly entries: readonly Entry[];
      /** The ids of entries that a rewind has just struck. */
      readonly struck: readonly string[];
      /** Posts that have just been edited or deleted. */
      readonly revised: readonly Revision[];
      /** For the command's open rolls. */
      readonly proof?: Proof;
    }
  /** To the seat whose long command is being worked out: how much is done, from 0 to 1. */
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "presence"; readonly online: readonly string[] }
  | { readonly type: "ping"; readonly seat: string; readonly at: Point }
  | { readonly type: "pong" };

/** The answer to a poll, for where WebSockets do not get through. */
export interface Polled {
  readonly messages: readonly LiveMessage[];
  /** To send with the next. */
  readonly cursor: string;
  /** The seat is lost, for this reason. */
  readonly dismissed?: string;
}

/** The close code for a token that is wrong, or no longer good. Reconnecting will not help. */
export const SEAT_LOST = 4401;
/** The reason given with that code when it is the whole campaign that has gone. */
export const CAMPAIGN_GONE = "This campaign is no longer on this server.";

export interface NotesPage {
  readonly notes: readonly NoteView[];
  /** How many match, and how many the seat may read in all. */
  readonly found: number;
  readonly all: number;
}

/** Oldest first. */
export interface JournalPage {
  readonly entries: readonly Entry[];
  readonly before: string | null;
  /** The cursor for newer entries, on a page that was asked for with `after`. */
  readonly after?: string | null;
}

/** What a command added to its seat's journal, and the proof of any open rolls. */
export interface Receipt {
  readonly entries: readonly Entry[];
  readonly proof?: Proof;
}

/** Oldest first, with where the chains stood when it was read. */
export interface DicePage {
  readonly proofs: readonly Proof[];
  readonly before: string | null;
  readonly chains: Links;
}

export const MOST_UNREAD = 1000;

/** How far a seat has read. */
export interface Bookmark {
  readonly entry: string | null;
  /** Entries after it, counted up to `MOST_UNREAD`. */
  readonly unread: number;
}

/** A campaign's webhook, without its address, which is a credential. */
export interface WebhookFacts {
  readonly host: string | null;
  /** Why the last delivery failed, if it did. */
  readonly problem: string | null;
}

export interface RewindPreview {
  /** The newest of the entries that it would strike, and how many there are in all. */
  readonly entries: readonly Entry[];
  readonly count: number;
  /** The names of the scenes whose maps stay gone, or go for good, because their pictures are not kept. */
  readonly lostMaps: readonly string[];
  /** Rolls already made for actions that have not landed. */
  readonly unusedRolls: number;
}

export interface TunnelFacts {
  /** `missing` is that cloudflared is not installed. */
  readonly state: "starting" | "open" | "dropped" | "missing";
  readonly address?: string;
  /** The last that it said of what is wrong. */
  readonly problem?: string;
}

/** For the host. `who` is what was chosen, and `reach` what has come of it. */
export interface ReachFacts extends Pick<ServerFacts, "reach" | "origin"> {
  readonly who: ServerFacts["reach"];
  readonly announce: boolean;
  /** The flag that takes the switch's place. */
  readonly fixed?: "--lan" | "--public-url";
  readonly tunnel?: TunnelFacts;
  /** As Node names it. */
  readonly system: string;
}

export interface Invitation {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  /** Whether it is the host who lets people back in. */
  readonly computer: boolean;
  readonly players: readonly { readonly id: string; readonly name: string; readonly hasPassphrase: boolean }[];
}

/** Someone who waits for the host to let them back into a seat. */
export interface Knocking {
  readonly campaign: string;
  readonly campaignName: string;
  readonly knock: string;
  readonly name: string;
  readonly code: number;
}

export interface ServerFacts {
  readonly version: string;
  /** Who can open links that begin with `origin`. */
  readonly reach: "this-computer" | "network" | "internet";
  readonly origin: string;
  readonly games: readonly { readonly id: string; readonly name: string }[];
}

export interface BackupFacts {
  readonly name: string;
  /** In ISO 8601. */
  readonly made: string;
  readonly occasion: string;
  readonly bytes: number;
}

export interface SecondFolderFacts {
  readonly folder: string;
  /** When the backup was made that was last seen to be there. */
  readonly copied: string | null;
  /** Why the last copy failed. */
  readonly problem: string | null;
}

export interface HealthFacts {
  /** What is wrong with the database. */
  readonly damage: string | null;
  /** Why the last backup or restore failed. */
  readonly problem: string | null;
  /** The newest that was made of this server's play. */
  readonly last: BackupFacts | null;
  /** The newest of those that is whole. */
  readonly sound: BackupFacts | null;
  /** The newest first. */
  readonly backups: readonly BackupFacts[];
  /** Where they are. */
  readonly folder: string;
  /** One is made each day. */
  readonly daily: boolean;
  readonly second: SecondFolderFacts | null;
  /** Another after each start, and so after a restore. */
  readonly run: string;
}

export interface ShippedAdventure {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly magic?: string;
  readonly blurb: string;
}

export interface Booklet {
  readonly adventure: Adventure;
  readonly yaml: string;
  readonly flaws: readonly Flaw[];
  /** Why the computer cannot run it yet, and what it would pass over. */
  readonly whyNotRun?: string;
  readonly cannotJudge: readonly string[];
}

/** One of a booklet's entries, by its place in its `part`. */
export interface BookletFinding {
  readonly booklet: string;
  readonly part: "places" | "pages" | "tables";
  readonly at: number;
  readonly name: string;
  /** What commands know a place by. */
  readonly place?: string;
}

/** A campaign, as its server's host sees it. */
export interface CampaignFacts {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  /** In ISO 8601. */
  readonly founded: string;
  readonly played: string;
  /** Its story and its pictures. */
  readonly bytes: number;
  /** It can be read and exported, and not played. */
  readonly archived: boolean;
}

/** Who is in a campaign, for a host who has to find their seat in it or tell it from another. */
export interface CampaignCast {
  /** The computer is its Storyteller. */
  readonly computer: boolean;
  readonly players: readonly { readonly id: string; readonly name: string }[];
  /** The names of the party's characters. */
  readonly party: readonly string[];
}
