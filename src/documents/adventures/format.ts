import { z } from "zod";
import { tactics } from "../../kit/adventuring.ts";
import * as field from "../../kit/fields.ts";
import { lightings } from "../../kit/maps/light.ts";
import {
  MOST_CORNERS,
  MOST_DOORS,
  MOST_LAMPS,
  MOST_ROOMS,
  MOST_SEGMENTS,
  MOST_SHAPES,
  MOST_SQUARES,
  MOST_STAMPS,
} from "../../kit/maps/plan.ts";
import { stampKinds } from "../../kit/maps/stamps.ts";

// Nothing here is recursive, so every adventure can be checked without being run.

export const MOST_TEXT = 50_000;
export const MOST_PLACES = 3000;
export const MOST_PARTS = 500;

const list = <Item extends z.ZodType>(item: Item, most = 50) => z.array(item).max(most).optional();
const kind = <Item extends z.ZodType>(item: Item, most = MOST_PARTS) => z.array(item).max(most).default([]);
const names = list(field.name);
const text = field.text(20_000).optional();
const flag = z.boolean().optional();
const label = field.line(120).min(1, "cannot be empty");
const minutes = field.whole(0, 1_000_000).optional();
const { name } = field;

const condition = {
  if: names.describe("All these marks are set."),
  unless: names.describe("None of these marks is set."),
  has: names.describe("The party has all these things."),
  lacks: names.describe("The party has none of these things."),
};

const trial = {
  roll: name.optional().describe("A skill or an ability."),
  trained: flag.describe("Only someone who has the skill may try."),
  adjust: field.whole(-200, 200).optional().describe("Added to the chance."),
  difficulty: field.whole(0, 1_000_000).optional().describe("The rating to reach, in a game without dice."),
  spell: name.optional().describe("A spell, or a school of a magic system."),
  power: field.whole(1, 100).optional().describe("How much manna the spell takes."),
};

const effects = {
  ...condition,
  say: text.describe("Read aloud."),
  as: name.optional().describe("Who says it."),
  tip: text.describe("A word on the rules."),
  rule: field.id.optional().describe("The page of the rules that the tip opens."),
  set: names.describe("Marks to set."),
  clear: names.describe("Marks to clear."),
  give: names.describe("Things for the party's stash."),
  take: names.describe("Things that the party loses."),
  money: field.money.optional().describe("For the party's purse."),
  harm: field.notation.optional(),
  heal: field.notation.optional(),
  everyone: flag.describe("The harm or healing is for the whole party."),
  minutes: minutes.describe("Time that passes."),
  draw: name.optional().describe("A table to roll on."),
  meet: name.optional().describe("An encounter to stage."),
  rouse: flag.describe("A fight begins with the place's own foes."),
  rout: flag.describe("The place's own foes go away."),
  loot: flag.describe("The party takes the place's treasure."),
  go: name.optional().describe("A place to move to."),
  end: name.optional().describe("An ending."),
};

const consequence = z.strictObject(effects);
const consequences = list(consequence);

const deed = z.strictObject({
  label,
  ...condition,
  ...trial,
  costs: field.money.optional(),
  minutes,
  repeat: flag.describe("It stays on offer, however it went."),
  together: flag.describe("The group has to agree on it."),
  say: text.describe("Read aloud if it works."),
  then: consequences,
  otherwise: consequences,
});

const exit = z.strictObject({
  to: name,
  label: label.optional(),
  ...condition,
  past: name.optional().describe("An obstacle that bars the way."),
  minutes,
  then: consequences,
});

const square = field.whole(0, MOST_SQUARES);

const count = z.union([field.whole(1, 100), field.notation]);

const foe = z.strictObject({
  name,
  kind: name.optional().describe("The library's entry, if it has another name."),
  count: count.optional().describe("A number, or dice."),
  printed: field.text(5000).optional().describe("Its statistics, for a game that converts none."),
  hitPoints: field.whole(1, 1_000_000).optional(),
});

const treasure = z.strictObject({
  name: name.optional(),
  quantity: field.whole(1, 1_000_000).optional(),
  price: field.money.optional(),
  money: field.money.optional(),
});

const longText = field.text(MOST_TEXT).optional();

export const place = z.strictObject({
  name,
  id: field.id.optional().describe("Tells it from others of its name."),
  key: field.line(40).optional().describe("Its number on the map."),
  section: name.optional(),
  text: longText.describe("Read aloud on the first visit."),
  again: text.describe("Read aloud on later visits."),
  notes: longText.describe("For the Storyteller alone."),
  foes: list(foe, 100).describe("Who is here."),
  wary: flag.describe("Its foes wait to see what the party does, and its treasure waits for “loot”."),
  treasure: list(treasure, 200),
  doubts: list(field.line(500)).describe("What was guessed when it was read in."),
  map: name.optional(),
  at: z.strictObject({ x: square, y: square }).optional().describe("Its square on the map, counted from 0."),
  safe: flag.describe("The party can rest here."),
  shop: names.describe("Things from the library that are sold here."),
  first: consequences.describe("On the first visit."),
  arrive: consequences.describe("On every visit."),
  exits: list(exit),
  deeds: list(deed),
  finds: list(z.strictObject({ name, ...condition, say: text, then: consequences })),
  obstacles: list(z.strictObject({ name, ...condition, ways: z.array(deed).min(1).max(50), then: consequences })),
  traps: list(
    z.strictObject({
      name,
      ...condition,
      notice: z.strictObject(trial).optional(),
      spotted: consequences,
      sprung: consequences,
    }),
  ),
});

const person = z.strictObject({
  name,
  places: z.array(name).min(1).max(50),
  ...condition,
  text: text.describe("Read aloud when they are first met."),
  wants: text.describe("For the Storyteller alone."),
  knows: list(deed),
});

const casting = {
  figures: z.record(name, field.whole(0, 1_000_000)).optional().describe("For a game with no library."),
  magic: z.strictObject({ preset: field.id, schools: z.array(name).min(1).max(50) }).optional(),
};

const encounter = z.strictObject({
  name,
  text,
  notes: text,
  foes: z
    .array(z.strictObject({ name, kind: name.optional(), count: field.whole(1, 50).optional(), ...casting }))
    .min(1)
    .max(20),
  tactics: z.enum(tactics).optional(),
  morale: field.whole(1, 100).optional().describe("The percentage of their health that they lose before they break."),
  surprised: z.enum(["party", "foe"]).optional(),
  duel: flag,
  cornered: flag.describe("The party is not offered a retreat."),
  won: consequences,
  lost: consequences,
  fled: consequences,
});

const numbers = (length: number, most: number) => list(z.array(z.number().min(-1000).max(1000)).length(length), most);

const patches = (most: number) =>
  list(
    z
      .array(z.number().min(0).max(MOST_SQUARES))
      .min(4)
      .max(2 * MOST_CORNERS)
      .refine(({ length }) => length % 2 === 0, "needs an even count of numbers"),
    most,
  ).describe("Each is a box, as x, y, width and height, or the x and y of three or more corners.");

const stamp = z.strictObject({
  kind: z.enum(stampKinds),
  x: field.whole(0, MOST_SQUARES),
  y: field.whole(0, MOST_SQUARES),
  width: field.whole(1, MOST_SQUARES).optional(),
  height: field.whole(1, MOST_SQUARES).optional(),
  turn: field.whole(0, 3).optional().describe("In quarters, clockwise."),
  secret: flag.describe("Only the Storyteller sees it."),
});

const map = z.strictObject({
  name,
  drawing: field.text(100_000).optional().describe("Rows of . for floor, + for a door and s for a secret one."),
  file: field.line(200).optional().describe("A Universal VTT map or a One Page Dungeon beside the YAML."),
  width: field.whole(1, MOST_SQUARES).optional(),
  height: field.whole(1, MOST_SQUARES).optional(),
  rooms: numbers(4, MOST_ROOMS),
  walls: numbers(4, MOST_SEGMENTS),
  doors: numbers(4, MOST_DOORS),
  secretDoors: numbers(4, MOST_DOORS),
  roundRooms: numbers(4, MOST_SHAPES / 3),
  caves: patches(MOST_SHAPES / 3),
  water: patches(MOST_SHAPES / 6),
  shallows: patches(MOST_SHAPES / 6),
  windows: numbers(4, MOST_DOORS / 2),
  bars: numbers(4, MOST_DOORS / 2),
  lamps: numbers(3, MOST_LAMPS).describe("Each is x, y and the radius of its bright light, in squares."),
  stamps: list(stamp, MOST_STAMPS),
  lighting: z.enum(lightings).optional(),
});

export const coverSchema = z.strictObject({
  name,
  game: field.id,
  magic: field.id.optional(),
  blurb: field.text(500).optional(),
  text: text.describe("Read aloud before the characters are chosen."),
  notes: text.describe("For the Storyteller alone."),
  start: name.optional().describe("The first place, for one that is played by its exits."),
  hour: field.whole(0, 23).optional().describe("The time of day at which it begins."),
  party: field.whole(1, 6).default(4).describe("The size of party that the counts of foes are for."),
  site: flag.describe(
    "The party walks its map, can go back or leave from anywhere, and meets as many foes whatever its size.",
  ),
  search: z.strictObject(trial).optional().describe("What searching a place takes."),
  fallen: name.optional().describe("The ending for a party that is all down."),
  settings: z.record(field.id, field.id).optional(),
});

export const table = z.strictObject({
  name,
  section: name.optional(),
  dice: field.notation.optional().describe("For rows that have numbers. Without it, rows go by weight."),
  wandering: flag.describe("Its foes wander."),
  rows: z
    .array(
      z.strictObject({
        weight: field.whole(1, 10_000).optional(),
        from: field.whole(0, 10_000).optional(),
        to: field.whole(0, 10_000).optional(),
        text: text.describe("For the Storyteller, unless it is rolled openly."),
        foes: list(foe),
        ...effects,
      }),
    )
    .min(1)
    .max(1000),
});

export const page = z.strictObject({ name, section: name.optional(), notes: longText });

export const parts = {
  heroes: kind(z.strictObject({ name, text: field.text(500).optional(), ...casting }), 20),
  pages: kind(page),
  places: kind(place, MOST_PLACES),
  people: kind(person),
  encounters: kind(encounter),
  tables: kind(table),
  events: kind(z.strictObject({ name, after: z.number().min(0).max(100_000), ...condition, then: consequences })),
  endings: kind(z.strictObject({ name, text, won: flag })),
  maps: kind(map, 20),
};

export const adventureSchema = z.strictObject({
  cover: coverSchema,
  ...parts,
  /** Its own creatures, gear and characters. */
  library: kind(
    z.strictObject({ kind: field.id, entry: z.looseObject({ name }), hidden: z.boolean().optional() }),
    3000,
  ),
});

export type Adventure = z.output<typeof adventureSchema>;
export type Part = keyof typeof parts;
export type Place = z.output<typeof place>;
export type Foe = z.output<typeof foe>;
export type Treasure = z.output<typeof treasure>;
export type Table = z.output<typeof table>;
export type Deed = z.output<typeof deed>;
export type Encounter = z.output<typeof encounter>;
export type AdventureMap = z.output<typeof map>;
export type Consequence = z.output<typeof consequence>;
export type Conditions = Pick<Consequence, keyof typeof condition>;
