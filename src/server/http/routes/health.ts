import type { FastifyInstance } from "fastify";
import { setTimeout as sleep } from "node:timers/promises";
import { refuse, refuseIf } from "../../../kit/refusal.ts";
import type { Services } from "./services.ts";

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
