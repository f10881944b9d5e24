import { z } from "zod";
import { packSchema } from "../../../documents/packs/schema.ts";
import { groundCalled } from "../../../documents/packs/which-game.ts";
import * as field from "../../../kit/fields.ts";
import { refusal } from "../../../kit/refusal.ts";
import { sendRefusal } from "../errors.ts";
import { answers, type Api, bySeat, described, entries, inCampaign, type Services } from "./services.ts";

/** A pack of 5 MB grows as its defaults and aliases are written out. */
const MOST_BYTES = 20_000_000;

const tooLarge = refusal("too-large", "The entries of a pack take at most 20 MB.");

export function packRoutes(api: Api, { access, catalog }: Services): void {
  api.get(
    "/games/:game/schema",
    {
      config: { pace: "costly" },
      schema: {
        tags: ["Table"],
        summary: "The JSON Schema of a game's packs, for editors",
        params: z.object({ game: field.id }),
        response: answers(described("A JSON Schema, of draft 7.")),
      },
    },
    (request) => packSchema(groundCalled(catalog.grounds, request.params.game).modules),
  );

  api.post(
    "/campaigns/:id/library",
    {
      bodyLimit: MOST_BYTES,
      errorHandler(error, _request, reply) {
        if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE") void sendRefusal(reply, tooLarge);
        else throw error;
      },
      config: { pace: "bulk" },
      onRequest: access.storytellerOnly,
      schema: {
        tags: ["Table"],
        security: bySeat,
        params: inCampaign,
        summary: "The command `save-entries`, with room for 20 MB (Storyteller)",
        body: z.strictObject({ id: z.guid(), entries: described("As in the command.") }),
        response: answers(z.object({ entries })),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      const { id, ...fields } = request.body;
      return live.command(seat.id, id.toLowerCase(), { type: "save-entries", ...fields });
    },
  );
}
