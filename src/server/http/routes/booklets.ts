import { z } from "zod";
import { foundIn } from "../../../campaign/booklet/finding.ts";
import { packed } from "../../../campaign/booklet/packing.ts";
import { bookletCalled } from "../../../campaign/booklet/shelf.ts";
import * as field from "../../../kit/fields.ts";
import { MOST_MAP_BYTES } from "../../../kit/maps/plan.ts";
import { refuse } from "../../../kit/refusal.ts";
import { newId } from "../../../node/secrets.ts";
import { withReceived } from "../received.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

const ZIP = "application/zip";

function checkLength(bytes: number): void {
  if (bytes > MOST_MAP_BYTES) refuse("too-large", "A booklet’s zip takes at most 250 MB.");
}

// Loaded when it is needed, so that the server starts without it.
const zipping = () => import("../../archive/booklet.ts");

/** A campaign's many booklets. */
export function shelfRoutes(api: Api, { access, pictures, data }: Services): void {
  const common = { tags: ["Adventures"], security: bySeat, params: inCampaign };
  const params = inCampaign.extend({ booklet: field.id });

  api.get(
    "/campaigns/:id/booklets",
    {
      schema: {
        ...common,
        summary: "The places, pages and tables of any booklet that have some words, the likeliest first (Storyteller)",
        querystring: z.object({ search: field.text(200).default("") }),
        response: answers(described("`found`, each with its `booklet`, `part`, `at` and `name`.")),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      return live.read(seat.id, ({ table }) => ({
        found: foundIn(Object.values(table.booklets), request.query.search),
      }));
    },
  );

  api.get(
    "/campaigns/:id/booklets/:booklet",
    {
      schema: {
        ...common,
        params,
        summary: "What is written in a booklet (Storyteller)",
        response: answers(described("`{adventure}`")),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      return live.read(seat.id, (state) => ({ adventure: bookletCalled(state, request.params.booklet).adventure }));
    },
  );

  api.get(
    "/campaigns/:id/booklets/:booklet/zip",
    {
      config: { pace: "bulk" },
      schema: {
        ...common,
        params,
        summary: "A booklet with its maps, its pins and its creatures' pictures, and none of its play (Storyteller)",
        response: answers(described("A zip.")),
      },
    },
    async (request, reply) => {
      const { live, seat } = await access.storyteller(request);
      const { id, booklet } = request.params;
      const whole = await live.read(seat.id, (state) => packed(live.rules, state, bookletCalled(state, booklet)));
      const zip = (await zipping()).zipOf(pictures, id, whole);
      return reply.type(ZIP).header("content-disposition", 'attachment; filename="booklet.zip"').send(zip);
    },
  );

  api.post(
    "/campaigns/:id/booklets",
    {
      bodyLimit: MOST_MAP_BYTES,
      config: { pace: "bulk" },
      onRequest: access.storytellerOnly,
      schema: {
        ...common,
        consumes: [ZIP],
        summary: "Adds a booklet from its zip. Its maps become scenes that are being prepared (Storyteller)",
        response: answers(z.object({ booklet: z.string() })),
      },
    },
    (request) =>
      withReceived(request, { data, type: ZIP, checkLength }, async (file) => {
        const { live, seat } = await access.storyteller(request);
        const booklet = newId();
        const add = (fields: object) => live.command(seat.id, newId(), { ...fields, type: "add-booklet", booklet });
        await (await zipping()).unzip(pictures, request.params.id, file, add);
        return { booklet };
      }),
  );
}
