import compress from "@fastify/compress";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import websocket from "@fastify/websocket";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { Refused } from "../../kit/refusal.ts";
import { version } from "../../node/package.ts";
import type { PolledLine } from "../live/polled-line.ts";
import { DAMAGED } from "../store/outages.ts";
import { emblemRoutes } from "./emblems.ts";
import { answerError, isRefusalOfAccess } from "./errors.ts";
import { addDoor } from "./guard/door.ts";
import { addGate } from "./guard/gate.ts";
import { boundJson } from "./guard/json.ts";
import { Limits } from "./guard/limits.ts";
import { Events, logOptions } from "./logging.ts";
import { servePages } from "./pages.ts";
import { bookletRoutes, shippedAdventureRoutes } from "./routes/adventures.ts";
import { archiveRoutes } from "./routes/archives.ts";
import { backupRoutes } from "./routes/backups.ts";
import { documentRoutes } from "./routes/documents.ts";
import { shelfRoutes } from "./routes/booklets.ts";
import { forecastRoute } from "./routes/forecast.ts";
import { readinessRoute } from "./routes/health.ts";
import { hostRoutes } from "./routes/host.ts";
import { liveRoute, socketOptions } from "./routes/live.ts";
import { lookupRoutes } from "./routes/lookups.ts";
import { mapRoutes } from "./routes/maps.ts";
import { noteRoutes } from "./routes/notes.ts";
import { noticeRoutes } from "./routes/notices.ts";
import { packRoutes } from "./routes/packs.ts";
import { pictureRoutes } from "./routes/pictures.ts";
import { pollRoute } from "./routes/poll.ts";
import { reachRoutes } from "./routes/reach.ts";
import { realmRoutes } from "./routes/realms.ts";
import { returnRoutes } from "./routes/returning.ts";
import { seatRoutes } from "./routes/seats.ts";
import type { Services } from "./routes/services.ts";
import { storyRoutes } from "./routes/story.ts";
import { tableRoutes } from "./routes/table.ts";
import { compilersFactory } from "./validator.ts";

import Fastify, { type FastifyError, type FastifyInstance } from "fastify";

const bearer = { type: "http", scheme: "bearer" } as const;

const MINUTE = 60_000;

export interface AppOptions {
  /** The folder of a page that was built for another list of games. */
  readonly page?: string;
  readonly publicUrl?: string;
  readonly rateLimit?: boolean;
  /** The addresses and ranges whose X-Forwarded-For is believed. */
  readonly trustProxy?: string[];
  /** Logs the start, the stop and refusals of access, as well as faults. */
  readonly logEvents?: boolean;
}

export async function buildApp(
  given: Omit<Services, "limits" | "events" | "polled">,
  options: AppOptions,
): Promise<FastifyInstance> {
  const app = Fastify({
    ...logOptions,
    trustProxy: options.trustProxy ?? false,
    connectionTimeout: 5 * MINUTE,
    // Time for the largest archive on a slow line.
    requestTimeout: 60 * MINUTE,
    return503OnClosing: false,
    forceCloseConnections: true,
    frameworkErrors: answerError,
    // Given here, so that Fastify does not spend a tenth of the start on loading its own.
    schemaController: { compilersFactory },
  });
  const limits = new Limits(options.rateLimit ?? true);
  const events = new Events(app.log, options.logEvents ?? false);
  const services = { ...given, limits, events, polled: new Map<string, PolledLine>() };
  app.decorateRequest("admitted");
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    if (isRefusalOfAccess(error)) events.refused(request, error.code, request.admitted?.campaign);
    services.health.suspect(error);
    answerError(error, request, reply);
  });
  app.removeContentTypeParser("text/plain");

  events.followLifeOf(app, { version, database: services.store.engine.dialect });
  // Or else the door would wait for them.
  app.addHook("preClose", (done) => {
    for (const line of services.polled.values()) line.drop();
    done();
  });
  // Before the sockets, so that they close after the last command has been published.
  addDoor(app, limits, options.publicUrl);
  await app.register(websocket, socketOptions);
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Realms", version, description: "The routes that the browser uses, and that bots may use too." },
      components: { securitySchemes: { seat: bearer, hostKey: bearer } },
    },
    transform: jsonSchemaTransform,
  });
  await app.register(swaggerUi, { routePrefix: "/api/docs", theme: { title: "Realms API" } });

  readinessRoute(app, services);
  await app.register(
    async (api) => {
      // Or else every seat would be told that its campaign is gone.
      if (services.standIn)
        api.addHook("onRequest", ({ routeOptions }, _reply, next) =>
          next(routeOptions.config.withoutDatabase ? undefined : new Refused(DAMAGED)),
        );
      addGate(api, services.access, limits);
      await api.register(compress, { encodings: ["gzip"], threshold: 8_000, globalDecompression: false });
      boundJson(api, limits);
      api.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
      for (const routes of [
        hostRoutes,
        reachRoutes,
        backupRoutes,
        returnRoutes,
        archiveRoutes,
        seatRoutes,
        tableRoutes,
        storyRoutes,
        lookupRoutes,
        noteRoutes,
        packRoutes,
        shippedAdventureRoutes,
        realmRoutes,
        bookletRoutes,
        shelfRoutes,
        noticeRoutes,
        forecastRoute,
        mapRoutes,
        pictureRoutes,
        documentRoutes,
        liveRoute,
        pollRoute,
      ])
        routes(api, services);
    },
    { prefix: "/api/v1" },
  );
  emblemRoutes(app, services);
  await servePages(app, options.page);
  return app;
}
