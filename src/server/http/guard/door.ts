import type { FastifyInstance } from "fastify";
import { setTimeout as sleep } from "node:timers/promises";
import { Refused } from "../../../kit/refusal.ts";
import { addressOf } from "./address.ts";
import { headersFor } from "./headers.ts";
import type { Limits } from "./limits.ts";
import { isForeign } from "./origin.ts";

/** Less than the ten seconds that Docker allows. */
const TIME_TO_FINISH = 8_000;

const stopping = { code: "unavailable", message: "The server is stopping, so try again in a moment." };
const foreign = {
  code: "foreign-origin",
  message: "Realms answers only its own pages. If this is one, start the server with --public-url set to its address.",
};

/** What every request passes through. On closing, it turns new ones away and waits for those that are in. */
export function addDoor(app: FastifyInstance, limits: Limits, publicUrl?: string): void {
  let [inside, closing] = [0, false];
  const leave = () => inside--;

  app.addHook("onRequest", (request, reply, done) => {
    const { url } = request.routeOptions;
    void reply.headers(headersFor(url));
    // No HTTP server looks after the socket of an upgrade that is refused.
    if (request.headers.upgrade !== undefined) reply.raw.once("finish", () => request.socket.destroy());
    else if (!closing) {
      inside++;
      reply.raw.on("close", leave);
    }
    if (closing) {
      void reply.headers({ connection: "close", "retry-after": 2 });
      return done(new Refused(stopping));
    }
    if (isForeign(request.headers, publicUrl)) return done(new Refused(foreign));
    // The API's routes have a gate of their own, and a balancer has to be answered however busy its address is.
    const exempt = url === "/healthz" || url?.startsWith("/api/v1/");
    const pace = url?.startsWith("/emblems/") ? "emblem" : "ordinary";
    done(exempt ? undefined : limits.take(pace, `pages for ${addressOf(request)}`));
  });

  app.addHook("preClose", async () => {
    closing = true;
    const deadline = performance.now() + TIME_TO_FINISH;
    while (inside > 0 && performance.now() < deadline) await sleep(10);
  });
}
