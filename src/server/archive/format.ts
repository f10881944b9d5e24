import { z } from "zod";
import * as field from "../../kit/fields.ts";

// A campaign's archive is a zip of `campaign.json`, numbered lists of rows, and the tiles of its pictures.

export const FORMAT = 1;
export const MANIFEST = "campaign.json";

const count = z.int().nonnegative();
const id = field.text(400);

export const manifestSchema = z.object({
  realms: z.literal("campaign"),
  format: count,
  name: field.name,
  game: field.id,
  founded: z.iso.datetime(),
  /** How many commands it holds, and how many files apart from this one. */
  version: z.int().positive(),
  files: count,
  /** By seat, the entry that it has read up to. */
  bookmarks: z.record(id, id),
});

export const rowSchemas = {
  commits: z.object({
    version: count,
    seat: id,
    command: id,
    at: z.iso.datetime(),
    format: count,
    events: z.array(z.looseObject({ type: z.string() })),
  }),
  journal: z.object({
    version: count,
    position: count,
    reader: id,
    origin: count,
    struck: z.boolean(),
    about: z.string(),
    entry: z.looseObject({ id, lasting: z.boolean(), kind: z.enum(["post", "card"]) }),
  }),
  proofs: z.object({ version: count, proof: z.looseObject({}) }),
};

export type List = keyof typeof rowSchemas;

export const listFile = (list: List, number: number): string => `${list}/${String(number).padStart(6, "0")}.json`;

export const LIST_FILE = /^(commits|journal|proofs)\/\d{6,}\.json$/;
export const TILE_FILE = /^pictures\/([\w-]{1,100})\/(\d{1,4})-(\d{1,4})\.(png|webp)$/;

/** Tiles are WebP, but for those of older maps. */
export const typeOf = (picture: Buffer): string | undefined =>
  ({ PNG: "png", IFF: "webp" })[picture.toString("latin1", 1, 4)];
