import type { FastifyReply } from "fastify";
import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { pictureKinds } from "../../kit/pictures/names.ts";
import { emblemsOf } from "../../node/emblems/emblems.ts";
import type { Api, Services } from "./routes/services.ts";

/** An upgrade may choose better, so they are not kept for ever. */
const A_WEEK = "public, max-age=604800";

const send = (reply: FastifyReply, svg: string) =>
  reply.header("cache-control", A_WEEK).type("image/svg+xml").send(svg);

/** The set's pictures, one at a time. They are part of the page: the same for everyone, and of no campaign. */
export function emblemRoutes(app: Api, { catalog }: Services): void {
  const emblems = () => emblemsOf(catalog.modules);
  const words = field.text(200);

  app.get(
    "/emblems/named",
    { schema: { hide: true, querystring: z.object({ kind: z.enum(pictureKinds), name: words }) } },
    ({ query }, reply) => send(reply, emblems().svg(emblems().iconFor(query))),
  );

  app.get(
    "/emblems/set/:icon",
    { schema: { hide: true, params: z.object({ icon: field.icon }) } },
    ({ params }, reply) => send(reply, emblems().svg(params.icon)),
  );
}
