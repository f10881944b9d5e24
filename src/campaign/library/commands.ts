import { z } from "zod";
import { MOST_DICE, MOST_ENTRIES, TOO_MANY_DICE } from "../../documents/packs/packs.ts";
import { checked } from "../../kit/checked.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { listed, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import type { Library } from "./entries.ts";
import type { LibraryEntry } from "./state.ts";

const TOO_MANY = `A campaign has at most ${MOST_ENTRIES.toLocaleString("en")} entries of its own.`;

const shelving = { kind: field.id, entry: z.record(z.string(), z.unknown()), shared: z.boolean().default(true) };

function entryOf({ rules: { game, magic, content } }: Decision, kind: string, typed: unknown, what: string) {
  const kinds = Object.keys(content as Library);
  if (!kinds.includes(kind)) refuse("invalid", `The library holds ${listed(kinds) || "nothing"}, and no “${kind}”.`);
  const { packs } = magic && kind in (magic.packs.schema.parse({}) as Library) ? magic : game;
  return (checked(packs.schema, { [kind]: [typed] }, what) as Library)[kind]?.[0] ?? { name: "" };
}

const ownEntry = (decision: Decision, id: string) =>
  lookUp(decision.state.table.library, id) ?? refuse("not-found", "The campaign has no such entry of its own.");

const save = command({
  type: "save-entry",
  summary: "Adds an entry to the campaign's library, in the format of the game's packs, in place of any it `replaces`.",
  by: "storyteller",
  fields: { ...shelving, replaces: field.id.optional() },
  decide({ kind, entry: typed, shared, replaces }, decision) {
    const entry = entryOf(decision, kind, typed, "the library");
    if (replaces !== undefined) decision.record({ type: "unshelved", entry: ownEntry(decision, replaces).id });
    const own = Object.values(decision.state.table.library);
    if (own.length >= MOST_ENTRIES) refuse("limit", TOO_MANY);
    if (own.some((each) => each.kind === kind && sameName(each.entry.name, entry.name))) {
      refuse("taken", `The campaign has its own ${entry.name} already, so edit that or choose another name.`);
    }
    decision.record({ type: "shelved", entry: { id: decision.newId(), kind, entry, shared } });
  },
});

const saveMany = command({
  type: "save-entries",
  summary: "Adds the entries of a pack, all or none, each in place of any of the campaign's own with its name.",
  by: "storyteller",
  fields: { entries: z.array(z.strictObject(shelving)).min(1).max(MOST_ENTRIES) },
  *steps({ entries: given }, decision) {
    const keyOf = ({ kind, entry }: LibraryEntry) => `${kind}/${entry.name.toLowerCase()}`;
    const entries = new Map<string, LibraryEntry>();
    const dice = field.trialMeter();
    for (const [index, { kind, entry, shared }] of given.entries()) {
      const read = { id: decision.newId(), kind, entry: entryOf(decision, kind, entry, `entry ${index + 1}`), shared };
      if (dice() > MOST_DICE) refuse("limit", TOO_MANY_DICE);
      if (entries.has(keyOf(read))) refuse("taken", `${read.entry.name} is among the ${kind} twice.`);
      entries.set(keyOf(read), read);
      yield index / given.length;
    }
    const own = Object.values(decision.state.table.library);
    const replaced = own.filter((each) => entries.has(keyOf(each))).map(({ id }) => id);
    if (own.length - replaced.length + entries.size > MOST_ENTRIES) refuse("limit", TOO_MANY);
    decision.record({ type: "restocked", entries: [...entries.values()], replaced });
  },
});

const remove = command({
  type: "remove-entry",
  summary: "Takes one of the campaign's own entries out of the library. Any that it stood in for comes back.",
  by: "storyteller",
  fields: { own: field.id },
  decide: ({ own }, decision) => decision.record({ type: "unshelved", entry: ownEntry(decision, own).id }),
});

export const libraryCommands = [save, saveMany, remove];
