import { z } from "zod";
import { type Adventure, adventureSchema, page, place, table } from "../../documents/adventures/format.ts";
import { handleOf, keyedName, placeCalled } from "../../documents/adventures/places.ts";
import { checked } from "../../kit/checked.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { named, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { libraryOf } from "../library/entries.ts";
import { changeBoard } from "../maps/boards.ts";
import { REALM } from "../realm/state.ts";
import { packedFields, unpack } from "./packing.ts";
import { dismissUnseen, pinFor } from "./pinning.ts";
import { followRenamings, renamed, renamingsBetween } from "./renaming.ts";
import { bookletAtHand, bookletCalled, bookletInPlay, pinnedOf, pinOf } from "./shelf.ts";
import { type Booklet, FIRST } from "./state.ts";

const MOST_BOOKLETS = 500;
const document = z.record(z.string(), z.unknown());
const booklet = field.id.optional().describe("Without it, the one in play or else the newest.");

function adventureFor({ rules: { game, magic } }: Decision, given: object): Adventure {
  const adventure = checked(adventureSchema, given, "the adventure");
  const { game: wanted, magic: needed } = adventure.cover;
  if (wanted !== game.id)
    refuse("other-game", `That adventure is for “${wanted}”, and this campaign plays ${game.name}.`);
  if (needed !== undefined && needed !== magic?.id)
    refuse("other-game", `That adventure needs the magic system “${needed}”, so add it in Settings first.`);
  return adventure;
}

function unpin(decision: Decision, pinned: ReturnType<typeof pinnedOf>): void {
  for (const each of pinned) {
    dismissUnseen(decision, each);
    changeBoard(decision, { kind: "pins", key: each.pin.id }, each.scene);
  }
}

function remove(decision: Decision, old: Booklet): void {
  if (bookletInPlay(decision.state) === old) {
    decision.record({ type: "computer-seated", seated: false });
    decision.record({ type: "progress-dropped" });
  }
  unpin(decision, pinnedOf(decision.state, old));
  decision.record({ type: "adventure-set", booklet: old.id });
}

/** The place where an adventure that is going on has the party. */
const partyAt = ({ state }: Decision, { id }: Booklet) =>
  bookletInPlay(state)?.id === id && state.play.progress?.ending === undefined ? state.play.progress?.place : undefined;

const set = command({
  type: "set-adventure",
  summary:
    "Puts an adventure in a booklet, in place of what is there. One that is being played keeps its progress. `null` takes the booklet away.",
  by: "storyteller",
  fields: { adventure: document.nullable(), booklet },
  decide({ adventure: given, booklet: id }, decision) {
    const old = id === undefined ? bookletAtHand(decision.state) : bookletCalled(decision.state, id);
    if (!given) {
      if (old) remove(decision, old);
      return;
    }
    const adventure = adventureFor(decision, given);
    const was = old?.adventure;
    const isEdit =
      was &&
      (sameName(was.cover.name, adventure.cover.name) || was.places.some(({ name }) => named(adventure.places, name)));
    const fresh = isEdit ? renamingsBetween(was, adventure) : [];
    const here = old && partyAt(decision, old);
    if (isEdit && here !== undefined && placeCalled(was, here) && !placeCalled(adventure, renamed(fresh, here)))
      refuse("in-use", `The party is at ${here}, so move it before you take that place out.`);
    const renamings = isEdit ? [...(old.renamings ?? []), ...fresh] : undefined;
    decision.record({ type: "adventure-set", booklet: old?.id ?? FIRST, adventure, renamings });
    followRenamings(decision, old?.id ?? FIRST, fresh);
  },
});

const add = command({
  type: "add-booklet",
  summary:
    "Adds an adventure as another booklet, with the id `booklet`. Its spells and things join the library, unseen, unless their names are taken.",
  by: "storyteller",
  fields: {
    adventure: document,
    booklet: field.id.regex(/^[\w-]+$/, "takes letters, digits and hyphens").optional(),
    ...packedFields,
  },
  decide({ adventure: given, booklet: wanted, ...rest }, decision) {
    const id = wanted ?? decision.newId();
    const { rules, state } = decision;
    const adventure = adventureFor(decision, given);
    if (id === REALM || id in state.table.booklets) refuse("taken", "There is a booklet with that id already.");
    if (Object.keys(state.table.booklets).length >= MOST_BOOKLETS)
      refuse("limit", `A campaign has at most ${MOST_BOOKLETS} booklets.`);
    decision.record({ type: "adventure-set", booklet: id, adventure });
    const library = libraryOf(rules, state.table, true);
    const fresh = adventure.library.filter(
      ({ kind, entry }, at) =>
        kind !== rules.game.adventuring?.foeKind &&
        !named(lookUp(library, kind) ?? [], entry.name) &&
        adventure.library.findIndex((each) => each.kind === kind && sameName(each.entry.name, entry.name)) === at,
    );
    const entries = fresh.map(({ kind, entry }) => ({ kind, entry, shared: false }));
    if (entries.length > 0 && adventure.cover.start === undefined) perform(decision, { type: "save-entries", entries });
    unpack(decision, id, rest);
  },
});

const parts = { places: place, tables: table, pages: page };
const MOST_ENTRIES = { places: 3000, tables: 500, pages: 500 };

const write = command({
  type: "write-in-booklet",
  summary:
    "Adds one of a booklet's `places`, `tables` or `pages`, `after` another or at the end, or in place of the one that it `replaces`. A `null` entry takes that out.",
  by: "storyteller",
  fields: {
    booklet,
    part: z.enum(["places", "tables", "pages"]),
    entry: document.nullable(),
    replaces: field.id.optional().describe("A place's id, or else a name."),
    after: field.id.optional(),
  },
  decide({ booklet: id, part, entry: given, replaces, after }, decision) {
    const book = bookletCalled(decision.state, id);
    const entries: readonly { name: string; id?: string }[] = book.adventure[part];
    const find = (handle: string) => {
      const at = entries.findIndex((each) => sameName(handleOf(each), handle));
      return at >= 0 ? at : refuse("not-found", `The booklet has nothing called “${handle}”.`);
    };
    const at = replaces !== undefined ? find(replaces) : after !== undefined ? find(after) + 1 : entries.length;
    const old = replaces === undefined ? undefined : entries[at];
    if (!given && !old) refuse("invalid", "Give an entry, or the one to take out.");
    if (!old && entries.length >= MOST_ENTRIES[part])
      refuse("limit", `A booklet has at most ${MOST_ENTRIES[part]} ${part}.`);

    const identity = part === "places" && { id: old ? old.id : decision.newId() };
    const entry = given && checked(parts[part], { ...given, ...identity }, "the entry");
    if (entry && entries.some((each) => each !== old && sameName(handleOf(each), handleOf(entry))))
      refuse("taken", `The booklet has ${entry.name} already.`);
    const was = part === "places" && old ? placeCalled(book.adventure, handleOf(old)) : undefined;
    const pinned = was && pinOf(decision.state, { booklet: book, place: was });
    if (was && !entry && partyAt(decision, book) === handleOf(was))
      refuse("in-use", `The party is at ${keyedName(was)}, so move it before you take that place out.`);
    if (pinned && !entry) unpin(decision, [pinned]);

    const renamings = old && entry && handleOf(old) !== handleOf(entry) ? [{ from: old.name, to: entry.name }] : [];
    decision.record({
      type: "booklet-written",
      booklet: book.id,
      part,
      at,
      drop: old ? 1 : 0,
      add: entry ? [entry] : [],
      renamings,
    });
    followRenamings(decision, book.id, renamings);

    const now = bookletCalled(decision.state, book.id);
    const edited = entry && now.adventure.places[at];
    if (!pinned || !edited) return;
    changeBoard(
      decision,
      { kind: "pins", key: pinned.pin.id, value: pinFor({ booklet: now, place: edited }, pinned.pin.at) },
      pinned.scene,
    );
    // Those whom nobody has seen yet are put there again as they are now written.
    if (JSON.stringify(edited.foes) !== JSON.stringify(was.foes)) dismissUnseen(decision, pinned);
    decision.scene = pinned.scene;
  },
});

export const writingCommands = [set, add, write];
