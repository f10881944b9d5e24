import { z } from "zod";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import type { Happening } from "../../../../src/kit/module.ts";
import { listed } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { highestSkill } from "../../character/magic.ts";
import { rating } from "../../character/skills.ts";
import { host } from "../../health/wounds.ts";
import { bookKinds, DAYS_TO_FIND_A_FAKE, readingDays } from "../../rules/books.ts";
import { branches, branchSkill, magics } from "../../rules/magic.ts";
import { PERCENTILE } from "../../rules/skill-roll.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { command, rollSecretly, type Turn } from "../../types.ts";
import { gearOf, item, spreadSchema } from "../fields.ts";
import { gearIn, setTraits } from "../items/stores.ts";
import type { Book, Project } from "../types.ts";
import { beginProject, endProject, setProject } from "./projects.ts";

type Reading = Project & { kind: "read" };

const ANCIENT_TONGUE = "Ancient tongue";

export const lastDay = (book: Book) => (book.fake ? DAYS_TO_FIND_A_FAKE : readingDays(book));

export const hasFinished = (book: Book, reader: string): boolean => (book.read[reader] ?? 0) >= lastDay(book);

const fakes = ["obvious", "plausible", "masterly"] as const;

function rollFake(turn: Turn): Book["fake"] {
  const quality = rollSecretly(turn, "Whether a book is a fake", "1D10");
  return quality <= 5 ? "obvious" : quality <= 7 ? "plausible" : quality === 8 ? "masterly" : undefined;
}

/** Rolls whichever of a book's secrets are not given. */
function secretsOf(turn: Turn, kind: Book["kind"], given: Partial<Pick<Book, "experience" | "trap">>) {
  const { worth, trapped } = bookKinds[kind];
  return {
    experience: given.experience ?? rollSecretly(turn, "A book’s worth", worth),
    trap: given.trap ?? rollSecretly(turn, "Whether a book is trapped", PERCENTILE) <= trapped,
  };
}

/** In a character file, where no id means anything, the book's holder goes by this. */
const OWNER = "owner";

/** More days than any book takes. */
const TO_THE_END = 1e9;

/** A book for a character file. It keeps its owner's place, and for a player none of its secrets. */
export function packedBook(book: Book, owner: string, storyteller: boolean): Book {
  const days = hasFinished(book, owner) ? TO_THE_END : book.read[owner];
  const own: Pick<Book, "examined" | "read"> = {
    examined: book.examined.includes(owner) ? [OWNER] : [],
    read: days ? { [OWNER]: days } : {},
  };
  if (storyteller) return { ...book, ...own };
  const { kind, magic, branches, copy, exposed } = book;
  const secrets = { experience: 0, trap: false, unrolled: true as const, ...(exposed && { fake: "obvious" as const }) };
  return { kind, magic, branches, copy, exposed, ...own, ...secrets };
}

export function unpackBooks(turn: Turn, { id, belongings }: RoaCharacter): void {
  for (const gear of belongings) {
    const { book } = gear.traits;
    if (!book || !(book.unrolled ?? (OWNER in book.read || book.examined.includes(OWNER)))) continue;
    const { unrolled, examined, read, ...rest } = book;
    const own = { examined: examined.includes(OWNER) ? [id] : [], read: { [id]: read[OWNER] ?? 0 } };
    setTraits(turn, id, gear, { book: { ...rest, ...own, ...(unrolled && secretsOf(turn, book.kind, {})) } });
  }
}

const make = command({
  type: "roa.make-book",
  summary:
    "Gives a character a book of magic, and rolls whichever of its `worth`, `trap` and `fake` are not given. One that is `forSale` is most likely a fake.",
  by: "storyteller",
  fields: {
    character: field.id,
    name: field.name,
    kind: z.enum(["journal", "manual", "fragment", "ancient-work"]),
    magic: z.enum(magics).default("wizard"),
    branches: z.array(z.enum(branches)).min(1).max(branches.length),
    spread: spreadSchema.optional().describe("The author's skill in each branch."),
    copy: z.boolean().default(false),
    forSale: z.boolean().default(false),
    worth: field.whole(1, 100_000).optional().describe("In experience."),
    trap: z.boolean().optional(),
    fake: z.enum(["no", ...fakes]).optional(),
  },
  decide({ character, name, forSale, worth, trap: trapped, fake: forged, ...about }, turn) {
    const holder = turn.seen(character);
    const { experience, trap } = secretsOf(turn, about.kind, { experience: worth, trap: trapped });
    const fake = forged === undefined && forSale ? rollFake(turn) : fakes.find((each) => each === forged);
    const book: Book = {
      ...about,
      branches: [...new Set(about.branches)],
      experience,
      trap,
      fake,
      exposed: false,
      examined: [],
      read: {},
    };
    turn.give(character, { name, quantity: 1, traits: { book } });
    const truth = [
      fake ? `is a fake, and ${fake === "obvious" ? "an" : "a"} ${fake} one` : `is worth ${experience} experience`,
      ...(trap ? ["is trapped"] : []),
    ];
    const notes = [{ text: `It ${listed(truth)}.`, audience: "storyteller" } as const];
    turn.tell({
      style: "notice",
      icon: "pen",
      audience: whoKnowsSheet(holder),
      title: `${holder.name} gains ${name}`,
      notes,
      rule: "books",
    });
  },
});

function bookOf(turn: Turn, character: string, belonging: string) {
  const reader = turn.able(character, "body");
  const gear = gearOf(reader, belonging);
  const book = gear.traits.book ?? refuse("invalid", `${gear.name} is not a book of magic.`);
  return { reader, gear, book, skill: highestSkill(reader.sheet, book.magic) };
}

const examine = command({
  type: "roa.examine-book",
  summary: "Looks a book over for signs of forgery. Each reader has one try, rolled in secret.",
  by: "player",
  fields: item,
  decide({ character, belonging }, turn) {
    const { reader, gear, book, skill } = bookOf(turn, character, belonging);
    if (book.examined.includes(character)) refuse("unchanged", `${reader.name} has looked it over already.`);
    const needed = { obvious: 100, plausible: skill + 50, masterly: skill };
    const spotted =
      skill > 0 && book.fake !== undefined && rollSecretly(turn, "Spotting a fake", PERCENTILE) <= needed[book.fake];
    const exposed = book.exposed || spotted;
    setTraits(turn, character, gear, { book: { ...book, exposed, examined: [...book.examined, character] } });
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: whoKnowsSheet(reader),
      title: `To ${reader.name}, ${gear.name} ${exposed ? "is plainly a fake" : "seems genuine"}`,
    });
  },
});

const begin = command({
  type: "roa.read-book",
  summary: "Begins to study a book of magic, whenever time is passed as routine.",
  by: "player",
  fields: item,
  decide({ character, belonging }, turn) {
    const { reader, gear, book } = bookOf(turn, character, belonging);
    const { name, sheet } = reader;
    const read = book.read[character] ?? 0;
    if (!sheet.awakened) refuse("untrained", `${name} needs a teacher until they have cast a spell.`);
    if (book.exposed) refuse("fake", `${gear.name} is a fake.`);
    if (hasFinished(book, character)) refuse("unchanged", `${name} has learned all that it holds.`);
    if (sheet.projects.some((each) => "belonging" in each && each.belonging === belonging))
      refuse("under-way", `${name} is reading it already.`);
    if (bookKinds[book.kind].ancient && !sheet.skills.some((skill) => skill.name === ANCIENT_TONGUE))
      refuse("untrained", `It takes the skill ${ANCIENT_TONGUE}.`);
    if (
      book.kind === "manual" &&
      book.branches.every((branch) => rating(sheet, branchSkill(book.magic, branch)) >= 50)
    ) {
      refuse("unchanged", `${name} is past what a beginner’s manual can teach.`);
    }
    const notes = beginProject(turn, character, `Reading ${gear.name}`, { kind: "read", belonging, book }, read);
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: whoKnowsSheet(reader),
      title: `${name} begins to read ${gear.name}`,
      notes,
    });
  },
});

export const bookCommands = [make, examine, begin];

export const nextInReading = ({ book, settled }: Reading): number => (book.trap && settled === 0 ? 1 : lastDay(book));

/** The damage, and the even chance that a journal burns, are ours. */
function spring(turn: Turn, reader: RoaCharacter, project: Reading): Happening[] {
  const { id, name, sheet } = reader;
  const { ancient } = bookKinds[project.book.kind];
  const audience = whoKnowsSheet(reader);
  if (
    rollSecretly(turn, "Avoiding a book’s trap", PERCENTILE) <=
    highestSkill(sheet, project.book.magic) - (ancient ? 50 : 0)
  ) {
    return [{ text: `${name} finds a trap in the text, and steps around it.`, audience }];
  }
  const { total } = turn.roll({ purpose: "A book’s trap", notation: ancient ? "6D6" : "2D6", audience });
  const burns = project.book.kind === "journal" && rollSecretly(turn, "Whether it burns", "1D2") === 1;
  if (burns) {
    endProject(turn, id, project);
    turn.useUp(id, project.belonging);
  }
  return [
    {
      text: `${name} tries a passage that is a trap, and takes ${total} damage.${burns ? " The book burns." : ""}`,
      audience,
      stops: true,
    },
    ...host(turn).harm(id, total),
  ];
}

export function read(turn: Turn, reader: RoaCharacter, project: Reading): Happening[] {
  const { id, name } = reader;
  const { book, days, settled } = project;
  const audience = whoKnowsSheet(reader);
  setProject(turn, id, { ...project, settled: days });
  const news = book.trap && settled === 0 ? spring(turn, reader, project) : [];
  const gear = gearIn(turn, id, project.belonging);
  if (days < lastDay(book) || !gear?.traits.book) return news;
  if (book.fake) setTraits(turn, id, gear, { book: { ...gear.traits.book, exposed: true } });
  endProject(turn, id, project);
  return [
    ...news,
    {
      text: book.fake ? `Nothing in it works: ${name} has been reading a fake.` : `${name} has finished the book.`,
      audience,
      stops: true,
    },
  ];
}
