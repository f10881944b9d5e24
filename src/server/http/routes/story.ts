import { Readable } from "node:stream";
import { z } from "zod";
import { sheetKnownTo } from "../../../campaign/seats/seating.ts";
import { entryKinds } from "../../../kit/entries.ts";
import * as field from "../../../kit/fields.ts";
import { StorySetter } from "../../../node/story-setter.ts";
import { LONGEST_PAGE } from "../../store/journal.ts";
import { PROOFS_A_PAGE } from "../../store/proofs.ts";
import { answers, type Api, bySeat, described, entries, inCampaign, type Services } from "./services.ts";

/** An empty value is none, as a form or a script's template leaves it. */
const optional = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  z.preprocess((value) => (value === "" ? undefined : value), schema.optional()).describe(description);

const wanted = z.object({
  limit: z
    .string()
    .regex(/^(0*[1-9]\d*)?$/, "must be a whole number of 1 or more")
    .optional(),
  before: optional(field.id, "The `before` of the last page."),
  after: optional(field.id, "An entry, or `start`. Gives those that follow it, and an `after` for the next page."),
  search: optional(field.text(500), "Words that an entry must hold. Each may be the start of a word."),
  character: optional(field.text(200), "A name that an entry must be spoken under, or must hold whole."),
  kind: optional(z.enum(entryKinds), "Narration, speech in character, talk out of character, or rolls and results."),
  scene: optional(field.id, "A scene. Gives its thread."),
  about: optional(field.id, "A character. Gives the history of their sheet."),
});

const bookmark = answers(z.object({ entry: z.string().nullable(), unread: z.int() }));

/** Reading the story. */
export function storyRoutes(api: Api, { access }: Services): void {
  const common = { tags: ["Story"], security: bySeat, params: inCampaign };
  const setter = new StorySetter();
  api.addHook("onClose", () => setter.close());
  async function readerOf(request: Parameters<typeof access.seated>[0]) {
    const { live, seatId } = await access.seated(request);
    return live.read(seatId, (state, seat) => ({ state, seat, journal: live.journalOf(seat) }));
  }

  api.get(
    "/campaigns/:id/journal",
    {
      schema: {
        ...common,
        summary: `The newest ${LONGEST_PAGE} entries at most, oldest first`,
        querystring: wanted,
        response: answers(z.object({ entries, before: z.string().nullable(), after: z.string().nullish() })),
      },
    },
    async (request) => {
      const { state, seat, journal } = await readerOf(request);
      const { limit, ...filters } = request.query;
      if (filters.about !== undefined) sheetKnownTo(state, seat, filters.about);
      return journal.page({ limit: Number(limit) || LONGEST_PAGE, ...filters });
    },
  );

  api.get(
    "/campaigns/:id/journal/:entry",
    {
      schema: {
        ...common,
        summary: "One entry",
        params: inCampaign.extend({ entry: field.id }),
        response: answers(described("A post or a card.")),
      },
    },
    async (request) => (await (await readerOf(request)).journal.called(request.params.entry)).entry,
  );

  api.get(
    "/campaigns/:id/bookmark",
    {
      schema: { ...common, summary: "The last entry that this seat has read, and how many follow", response: bookmark },
    },
    async (request) => {
      const { seat, journal } = await readerOf(request);
      return journal.bookmarkOf(seat.id);
    },
  );

  api.post(
    "/campaigns/:id/bookmark",
    {
      schema: {
        ...common,
        summary: "Marks the story as read up to an entry. The mark never moves back",
        body: z.strictObject({ entry: field.id }),
        response: bookmark,
      },
    },
    async (request) => {
      const { seat, journal } = await readerOf(request);
      await journal.mark(seat.id, request.body.entry);
      return journal.bookmarkOf(seat.id);
    },
  );

  api.get(
    "/campaigns/:id/dice",
    {
      schema: {
        ...common,
        summary: `The proofs of the newest ${PROOFS_A_PAGE} commands that rolled openly, oldest first`,
        querystring: wanted.pick({ before: true }),
        response: answers(described("`{proofs, before, chains}`")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return live.dice(seatId, request.query.before);
    },
  );

  api.get(
    "/campaigns/:id/story",
    {
      config: { pace: "bulk" },
      schema: {
        ...common,
        summary: "The whole story as this seat knows it, in one file",
        querystring: z.object({ format: z.enum(["html", "markdown"]).default("html") }),
        response: answers(described("An HTML or Markdown file.")),
      },
    },
    async (request, reply) => {
      const { state, seat, journal } = await readerOf(request);
      const { format } = request.query;
      // Loaded here, so that the server starts without a Markdown reader.
      const { storyFile, storyFormats } = await import("../story-file.ts");
      const { type, extension } = storyFormats[format];
      void reply.type(type).header("content-disposition", `attachment; filename="story.${extension}"`);
      return Readable.from(storyFile(setter, journal, state.table, seat, format));
    },
  );
}
