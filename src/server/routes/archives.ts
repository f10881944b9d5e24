import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse } from "../../kernel/refusal.ts";
import { archiveOf } from "../archive/export.ts";
import { MOST_UNPACKED } from "../archive/format.ts";
import { answers, byHost, bySeat, described, inCampaign, type Api, type Services } from "./services.ts";

const ZIP = "application/zip";

const tooLarge = () => refuse("too-large", "An archive takes at most 2 GB unpacked.");

async function* withinLimit(pieces: AsyncIterable<Buffer>) {
  let length = 0;
  for await (const piece of pieces) yield (length += piece.length) > MOST_UNPACKED ? tooLarge() : piece;
}

/** Whole campaigns, going out and coming in. */
export function archiveRoutes(api: Api, { access, store, data }: Services): void {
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
      const zip = Readable.from(archiveOf(store, id));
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
    async ({ body, headers, socket }) => {
      if (!(body instanceof Readable)) refuse("invalid", `Send the archive itself, as ${ZIP}.`);
      if (Number(headers["content-length"]) > MOST_UNPACKED) tooLarge();
      const folder = await mkdtemp(join(data, "importing-"));
      try {
        const file = join(folder, "archive.zip");
        await pipeline(body, withinLimit, createWriteStream(file));
        // The line is silent for as long as the import takes.
        socket.setTimeout(0);
        // Loaded here, so that the server starts without a zip reader.
        const { importArchive } = await import("../archive/import.ts");
        return await importArchive(store, file);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
  );
}
