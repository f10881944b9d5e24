import { z } from "zod";
import { fileOf } from "../../../campaign/characters/file.ts";
import { libraryOf } from "../../../campaign/library/entries.ts";
import { draftRecap } from "../../../campaign/story/recap.ts";
import { sheetKnownTo, viewerAt } from "../../../campaign/seats/seating.ts";
import * as field from "../../../kit/fields.ts";
import { answers, bySeat, described, entries, inCampaign, type Api, type Services } from "./services.ts";

/** What a seat fetches apart from its view. None of it changes anything. */
export function lookupRoutes(api: Api, { access }: Services): void {
  const common = { tags: ["Table"], security: bySeat, params: inCampaign };

  api.get(
    "/campaigns/:id/library",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "The game's packs and the campaign's own entries, as far as this seat may read them",
        response: answers(described("Lists by kind, in the format of the game's packs.")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return live.read(seatId, ({ table }, { role }) => libraryOf(live.rules, table, role === "storyteller"));
    },
  );

  api.get(
    "/campaigns/:id/characters/:character/file",
    {
      schema: {
        ...common,
        summary: "A character as a file, for `import-character` in any campaign of the same game",
        params: inCampaign.extend({ character: field.id }),
        response: answers(described("A character file.")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return live.read(seatId, (state, seat) =>
        fileOf(live.rules, state, viewerAt(state, seat), sheetKnownTo(state, seat, request.params.character)),
      );
    },
  );

  api.post(
    "/campaigns/:id/preview",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "What a `pass-time` or `travel` command would write, without rolling (Storyteller)",
        body: z.looseObject({ type: field.id }),
        response: answers(z.object({ entries })),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      return { entries: await live.preview(seat.id, request.body) };
    },
  );

  api.get(
    "/campaigns/:id/rewind/:entry",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "What a rewind to before an entry would strike (Storyteller)",
        params: inCampaign.extend({ entry: field.id }),
        response: answers(z.object({ entries, count: z.int(), unusedRolls: z.int() })),
      },
    },
    async (request) => (await access.storyteller(request)).live.previewRewind(request.params.entry),
  );

  api.get(
    "/campaigns/:id/recap",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "A draft of this evening's recap, from what everyone saw (Storyteller)",
        response: answers(z.object({ text: z.string() })),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      const since = await live.read(seat.id, ({ table }) => table.evening.since);
      return { text: draftRecap(await live.publicJournal.after(since)) };
    },
  );
}
