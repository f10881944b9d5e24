import { z } from "zod";
import { checked } from "../../kernel/checked.ts";
import * as field from "../../kernel/fields.ts";
import { lookUp } from "../../kernel/keyed.ts";
import { listed, sameName } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { command, type Decision } from "../decision.ts";
import type { Library } from "../library.ts";

const MOST_ENTRIES = 5000;

const ownEntry = (decision: Decision, id: string) =>
  lookUp(decision.state.table.library, id) ?? refuse("not-found", "The campaign has no such entry of its own.");

const save = command({
  type: "save-entry",
  summary: "Adds an entry to the campaign's library, in the format of the game's packs, in place of any it `replaces`.",
  by: "storyteller",
  fields: {
    kind: field.id,
    entry: z.record(z.string(), z.unknown()),
    shared: z.boolean().default(true),
    replaces: field.id.optional(),
  },
  decide({ kind, entry: typed, shared, replaces }, decision) {
    const { game, magic, content } = decision.rules;
    const kinds = Object.keys(content as Library);
    if (!kinds.includes(kind)) refuse("invalid", `The library holds ${listed(kinds) || "nothing"}, and no “${kind}”.`);
    const { contentSchema } = magic && kind in (magic.contentSchema.parse({}) as Library) ? magic : game;
    const [entry = { name: "" }] = (checked(contentSchema, { [kind]: [typed] }, "the library") as Library)[kind] ?? [];
    if (replaces !== undefined) decision.record({ type: "unshelved", entry: ownEntry(decision, replaces).id });
    const own = Object.values(decision.state.table.library);
    if (own.length >= MOST_ENTRIES)
      refuse("limit", `A campaign has at most ${MOST_ENTRIES.toLocaleString("en")} entries of its own.`);
    if (own.some((each) => each.kind === kind && sameName(each.entry.name, entry.name))) {
      refuse("taken", `The campaign has its own ${entry.name} already, so edit that or choose another name.`);
    }
    decision.record({ type: "shelved", entry: { id: decision.newId(), kind, entry, shared } });
  },
});

const remove = command({
  type: "remove-entry",
  summary: "Takes one of the campaign's own entries out of the library. Any that it stood in for comes back.",
  by: "storyteller",
  fields: { own: field.id },
  decide: ({ own }, decision) => decision.record({ type: "unshelved", entry: ownEntry(decision, own).id }),
});

export const libraryCommands = [save, remove];
