import type { FastifyReply, FastifyRequest } from "fastify";
import { PassThrough } from "node:stream";
import { z } from "zod";
import { MOST_DOCUMENT_BYTES, TOO_LARGE } from "../../../documents/styled/opened.ts";
import { refusal, refuse, Refused } from "../../../kit/refusal.ts";
import { DocumentReader } from "../../../node/document-reader.ts";
import { Turns } from "../guard/turns.ts";
import { withReceived } from "../received.ts";
import { answers, type Api, byHost, bySeat, described, inCampaign, type Services } from "./services.ts";

const BYTES = "application/octet-stream";

function checkLength(bytes: number): void {
  if (bytes > MOST_DOCUMENT_BYTES) refuse("too-large", TOO_LARGE);
}

/** Turns a module's file into styled text, and keeps nothing. */
export function documentRoutes(api: Api, { access, data }: Services): void {
  const [reader, turns] = [new DocumentReader(), new Turns()];
  api.addHook("onClose", () => reader.close());
  const options = { bodyLimit: MOST_DOCUMENT_BYTES, compress: false, config: { pace: "bulk" } } as const;
  const schema = {
    tags: ["Adventures"],
    consumes: [BYTES],
    querystring: z.object({
      progress: z
        .stringbool()
        .optional()
        .describe("Lines of `{progress}`, from 0 to 1, come first. The last line is the answer, or `{error}`."),
    }),
    response: answers(described("`{document, pages, pictures, warnings}`")),
  };

  async function answer(request: FastifyRequest, reply: FastifyReply, whose: string, withProgress = false) {
    const gone = new AbortController();
    reply.raw.once("close", () => gone.abort());
    let lines: PassThrough | undefined;
    function tell(progress: number) {
      if (!withProgress) return;
      if (!lines) void reply.type("application/x-ndjson; charset=utf-8").send((lines = new PassThrough()));
      lines.write(`${JSON.stringify({ progress })}\n`);
    }
    try {
      const json = await withReceived(request, { data, type: BYTES, checkLength }, (file) =>
        turns.take(whose, () => reader.read(file, gone.signal, tell)),
      );
      if (lines) lines.end(json);
      else void reply.type("application/json; charset=utf-8").send(json);
    } catch (error) {
      if (!lines) throw error;
      if (!(error instanceof Refused)) request.log.error({ route: request.routeOptions.url, err: error });
      const { code, message } = error instanceof Refused ? error : refusal("fault", "Realms hit a fault of its own.");
      lines.end(JSON.stringify({ error: { code, message } }));
    }
    return reply;
  }

  const summary = "Reads a PDF, DOCX, ODT, HTML, Markdown or text as styled text, and saves nothing";
  api.post(
    "/campaigns/:id/documents",
    {
      ...options,
      onRequest: access.storytellerOnly,
      schema: { ...schema, security: bySeat, params: inCampaign, summary: `${summary} (Storyteller)` },
    },
    (request, reply) => answer(request, reply, request.params.id, request.query.progress),
  );
  api.post("/documents", { ...options, schema: { ...schema, security: byHost, summary } }, (request, reply) =>
    answer(request, reply, "the host", request.query.progress),
  );
}
