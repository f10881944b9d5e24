import { z } from "zod";
import * as field from "../fields.ts";
import { stampKinds } from "../maps/stamps.ts";
import { terrains } from "./hexes.ts";

// What a realm is made from and told in. These are kinds of a game's packs, so users can add to any of them.

const { name } = field;
const line = field.line(600).min(1, "cannot be empty");
const some = <Item extends z.ZodType>(item: Item) => z.array(item).max(400).default([]);
/** One is picked, the least lately used first. `{place}` and the like are filled in. */
const lines = z.array(line).min(1).max(400);
const off = z.boolean().default(false);

export const settlementKinds = ["town", "castle", "village", "manor", "abbey", "tower"] as const;
export type SettlementKind = (typeof settlementKinds)[number];
const roles = ["beast", "folk", "fairy", "dead", "monster"] as const;
const seasons = z.enum(["spring", "summer", "autumn", "winter"]);

const words = z.strictObject({
  name,
  topic: name.optional().describe("The topic that these lines add to, if it is not the name."),
  lines,
});

/** Something that takes skill, such as `climb`, in one game's terms. The first try that anyone can make is used. */
const knack = z.strictObject({
  name,
  tries: z
    .array(
      z.strictObject({
        roll: name.optional(),
        trained: z.boolean().optional(),
        adjust: field.whole(-200, 200).optional(),
        difficulty: field.whole(0, 1_000_000).optional(),
        spell: name.optional(),
        power: field.whole(1, 100).optional(),
      }),
    )
    .min(1)
    .max(20),
});

const way = z.strictObject({
  label: field.line(100),
  knack: name.optional().describe("Without one it always works."),
  minutes: field.whole(0, 100_000).optional(),
  costs: field.money.optional(),
  say: lines,
  fail: some(line),
  harm: field.notation.optional().describe("For whoever fails."),
});

const hazard = z.strictObject({
  name,
  /** One on the `road` or in a `door` is in the way, a `curio` is worth a try, and a `trap` has one way, which is to notice it. */
  is: z.enum(["road", "door", "curio", "trap"]),
  terrains: some(z.enum(terrains)),
  seasons: some(seasons),
  layouts: some(z.enum(["halls", "caves"])),
  text: some(line),
  ways: z.array(way).min(1).max(10),
  gives: z.enum(["money", "healing", "secret", "rumour"]).optional(),
});

const denizen = z.strictObject({
  name: name.describe("One of the library's foes."),
  leader: name.optional(),
  role: z.enum(roles),
  terrains: z.array(z.enum(terrains)).min(1),
  band: field.whole(1, 20).describe("The most that are met together."),
  danger: field.whole(1, 5),
  talks: off,
  /** Each follows “They want”. */
  wants: lines,
  signs: lines,
  /** `{foes}` are met. */
  doing: lines,
});

const trade = z.strictObject({
  name,
  found: z.array(z.enum(settlementKinds)).min(1),
  always: off.describe("Every such settlement has one."),
  magic: z.enum(["wizard", "priest"]).optional().describe("There are only as many as the world has."),
  teaches: some(name),
  sells: some(name),
  heals: field.notation.optional(),
  hires: name.optional().describe("The library's foe that they are, if they can be hired."),
  stands: name.optional().describe("The library's foe that they are, if the rules need them in the scene."),
  /** Each follows “wants”. */
  wants: lines,
  greetings: lines,
});

const room = z.strictObject({ name, text: lines, stamps: some(z.enum(stampKinds)), water: off, round: off });
const told = z.strictObject({ name: line, signs: lines });

const site = z.strictObject({
  name,
  icon: z.enum(["cave", "ruin", "tower", "mound", "stones", "camp", "mine", "house"]),
  layout: z.enum(["halls", "caves"]),
  terrains: z.array(z.enum(terrains)).min(1),
  least: field.whole(5, 25),
  most: field.whole(5, 25),
  roles: z.array(z.enum(roles)).min(1),
  lair: off.describe("Whoever lives there raids the country round."),
  ancient: off,
  /** With `{name}` for a person's, and `{stem}` for the start of a place's. */
  names: lines,
  outside: lines,
  builders: z.array(told).min(1).max(50),
  fates: z.array(told).min(1).max(50),
  entrance: room,
  rooms: z.array(room).min(4).max(100),
  secretRoom: room,
  heart: room,
  prizes: z.array(name).min(1).max(100),
});

const errand = z.strictObject({
  name,
  /** The fact that it grows from. */
  cause: z.enum(["want", "lair", "ruin", "beast", "raid", "sickness"]),
  where: z.enum(["here", "settlement", "wild", "site"]),
  /** To `reach` a site is to get to its heart, by any means. */
  task: z.enum(["arrive", "trial", "fight", "reach", "clear"]),
  trades: some(name),
  seasons: some(seasons),
  ways: some(way),
  label: field.line(100).describe("What is to be done, in a few words."),
  pay: field.money,
  returns: off.describe("It is paid for where it was given."),
  things: some(line),
  offers: lines,
  arrive: some(line),
  done: lines,
  /** Each follows “since you”. */
  deeds: lines,
});

const trouble = z.strictObject({
  name,
  site: name.describe("The kind of site where its cause lies."),
  role: z.enum(roles),
  effect: z.enum(["blight", "flood", "wildwood"]),
  woe: z.enum(["raid", "sickness"]),
  signs: lines,
  stages: z.array(line).length(3),
  clues: z.array(line).length(2),
  cause: line,
  force: line.describe("Told when its site is cleared."),
  heart: way.describe("Ends it at the heart of its site."),
  remedy: way.describe("Ends it from a settlement, once its cause is known."),
});

export const loreKinds = {
  words: z.array(words).default([]),
  knacks: z.array(knack).default([]),
  hazards: z.array(hazard).default([]),
  denizens: z.array(denizen).default([]),
  trades: z.array(trade).default([]),
  sites: z.array(site).default([]),
  errands: z.array(errand).default([]),
  troubles: z.array(trouble).default([]),
};

export type Lore = { readonly [Kind in keyof typeof loreKinds]: z.output<(typeof loreKinds)[Kind]> };
export type Way = z.output<typeof way>;
export type Hazard = z.output<typeof hazard>;
export type Denizen = z.output<typeof denizen>;
export type Trade = z.output<typeof trade>;
export type SiteKind = z.output<typeof site>;
export type RoomKind = z.output<typeof room>;
export type Errand = z.output<typeof errand>;
export type TroubleKind = z.output<typeof trouble>;
