import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse } from "../../../kit/refusal.ts";
import { roomAt } from "../../archive/room.ts";
import { withReceived } from "../received.ts";
import { answers, type Api, byHost, bySeat, described, inCampaign, type Services } from "./services.ts";

const ZIP = "application/zip";

/** Whole campaigns, going out and coming in. */
export function archiveRoutes(api: Api, { access, store, catalog, data }: Services): void {
  const tags = ["Hosting"];
  api.addContentTypeParser(ZIP, (_request, body, done) => done(null, body));

  api.get(
    "/campaigns/:id/archive",
    {
      config: { pace: "rare" },
      onRequest: async (request: FastifyRequest) => access.isHost(request) || access.storytellerOnly(request),
      schema: {
        tags,
        security: [...bySeat, ...byHost],
        params: inCampaign,
        summary: "The whole campaign as a zip, secrets and pictures included (Storyteller or host)",
        response: answers(described("A zip.")),
      },
    },
    async ({ params: { id } }, reply) => {
      if (!(await store.campaigns.called(id))) refuse("not-found", "There is no such campaign.");
      // Loaded here, so that the server starts without it.
      const zip = (await import("../../archive/export.ts")).archiveOf(store, id);
      return reply.type(ZIP).header("content-disposition", 'attachment; filename="campaign.zip"').send(zip);
    },
  );

  api.post(
    "/archives",
    {
      schema: {
        tags,
        security: byHost,
        consumes: [ZIP],
        summary: "Makes a new campaign of an archive, and gives its Storyteller's seat",
        response: answers(z.object({ id: z.string(), name: z.string(), token: z.string(), invite: z.string() })),
      },
    },
    async (request) => {
      const { importArchive } = await import("../../archive/import.ts");
      const expected = { data, type: ZIP, checkLength: await roomAt(data) };
      return withReceived(request, expected, (file) => importArchive(store, catalog, file));
    },
  );
}
