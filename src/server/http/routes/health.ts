import type { FastifyInstance } from "fastify";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { refuse, refuseIf } from "../../../kit/refusal.ts";
import { Backups } from "../../store/backups.ts";
import { damageIn } from "../../store/files.ts";
import { answers, type Api, byHost, described, type Services } from "./services.ts";

/** A database that takes longer than this is as good as away. */
const PATIENCE = 3_000;

export function readinessRoute(app: FastifyInstance, { store: { engine, log } }: Services): void {
  app.get("/healthz", { schema: { tags: ["Hosting"], summary: "Answers 200 when the server is ready" } }, async () => {
    refuseIf(log.closed);
    engine.checkInPlace();
    const late = await Promise.race([log.head("").then(() => false), sleep(PATIENCE, true, { ref: false })]);
    if (late || log.stalled > PATIENCE) refuse("unavailable", "The database is not answering.");
    return { ready: true };
  });
}

export function backupRoutes(api: Api, { health, data, restore }: Services): void {
  const common = { tags: ["Hosting"], security: byHost };

  api.get(
    "/backups",
    {
      config: { withoutDatabase: true },
      schema: {
        ...common,
        summary: "The backups, and whether the database is damaged",
        response: answers(described("`{damage, problem, sound, backups}`")),
      },
    },
    () => health.facts(),
  );

  api.post(
    "/restoration",
    {
      config: { withoutDatabase: true },
      schema: {
        ...common,
        summary: "Puts a `backup` in the place of every campaign. The server answers, and then restarts",
        body: z.strictObject({ backup: z.string().max(100) }),
        response: answers(z.object({})),
      },
    },
    async ({ body }, reply) => {
      const backup = (await new Backups(data).list()).find(({ file }) => basename(file) === body.backup);
      if (!backup) refuse("not-found", "There is no such backup.");
      if ((await damageIn(backup.file)) !== undefined) refuse("damaged", "That backup is damaged, so choose another.");
      reply.raw.once("close", () => restore(backup.file));
      return {};
    },
  );
}
