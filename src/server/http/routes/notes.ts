import { z } from "zod";
import { findNote, findNotes } from "../../../campaign/notebook/finding.ts";
import { noteTitles } from "../../../campaign/notebook/view.ts";
import { viewerAt } from "../../../campaign/seats/seating.ts";
import * as field from "../../../kit/fields.ts";
import { pageKinds } from "../../../kit/page-kinds.ts";
import { refuse } from "../../../kit/refusal.ts";
import { inSlices } from "../../live/slices.ts";
import type { ToCampaign } from "../access.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

const wanted = z.object({
  search: field.text(200).default(""),
  kind: z.enum(pageKinds).optional(),
  from: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(50).default(20),
});

/** The notebook, which is too large to travel with the view. */
export function noteRoutes(api: Api, { access }: Services): void {
  const common = { tags: ["Table"], security: bySeat, params: inCampaign };

  /** The reading is done outside the campaign's turn, so that a long search does not hold up its play. */
  async function readerOf(request: ToCampaign) {
    const { live, seatId } = await access.seated(request);
    return live.read(seatId, (state, seat) => [viewerAt(state, seat), state.table] as const);
  }

  api.get(
    "/campaigns/:id/notes",
    {
      schema: {
        ...common,
        summary: "A page of the notes that this seat may read, the newest first",
        querystring: wanted,
        response: answers(described("`{notes, found, all}`")),
      },
    },
    async (request) => inSlices(findNotes(...(await readerOf(request)), request.query)),
  );

  api.get(
    "/campaigns/:id/notes/:note",
    {
      schema: {
        ...common,
        summary: "One note",
        params: inCampaign.extend({ note: field.id }),
        response: answers(described("A note.")),
      },
    },
    async (request) =>
      (await inSlices(findNote(...(await readerOf(request)), request.params.note))) ??
      refuse("not-found", "There is no such note."),
  );

  api.get(
    "/campaigns/:id/note-titles",
    {
      schema: {
        ...common,
        summary: "The titles of all the notes that this seat may read, for links",
        querystring: wanted.pick({ kind: true }),
        response: answers(described("`{titles}`, each `{id, kind, title, formerTitles}`")),
      },
    },
    async (request) => {
      const titles = noteTitles(...(await readerOf(request)));
      return { titles: titles.filter(({ kind }) => kind === (request.query.kind ?? kind)) };
    },
  );
}
