import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { refusal, Refused } from "../kernel/refusal.ts";
import { version } from "../node/package.ts";
import { answerError } from "./errors.ts";
import { servePages } from "./pages.ts";
import { bookletRoutes, shippedAdventureRoutes } from "./routes/adventures.ts";
import { archiveRoutes } from "./routes/archives.ts";
import { forecastRoute } from "./routes/forecast.ts";
import { hostRoutes } from "./routes/host.ts";
import { liveRoute } from "./routes/live.ts";
import { lookupRoutes } from "./routes/lookups.ts";
import { mapRoutes } from "./routes/maps.ts";
import { noticeRoutes } from "./routes/notices.ts";
import { packRoutes } from "./routes/packs.ts";
import { seatRoutes } from "./routes/seats.ts";
import type { Services } from "./routes/services.ts";
import { storyRoutes } from "./routes/story.ts";
import { tableRoutes } from "./routes/table.ts";
import { validator } from "./validator.ts";

const bearer = { type: "http", scheme: "bearer" } as const;

const tooFast = refusal("rate-limit", "That is too fast: the limit is 20 a second, in bursts of 100.");

export async function buildApp(services: Services, limitRates: boolean): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: "error", stream: process.stderr },
    forceCloseConnections: true,
    frameworkErrors: answerError,
  });
  app.setErrorHandler(answerError);
  app.setValidatorCompiler(validator);
  app.setSerializerCompiler(() => JSON.stringify);
  app.removeContentTypeParser("text/plain");

  await app.register(helmet, {
    // Friends on a home network use plain HTTP, which the defaults for these would break or complain of.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] },
    },
  });
  await app.register(websocket, { options: { maxPayload: 1024 } });
  if (limitRates) await app.register(rateLimit, { global: false, errorResponseBuilder: () => new Refused(tooFast) });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Realms", version, description: "The routes that the browser uses, and that bots may use too." },
      components: { securitySchemes: { seat: bearer, hostKey: bearer } },
    },
    transform: jsonSchemaTransform,
  });
  await app.register(swaggerUi, { routePrefix: "/api/docs", theme: { title: "Realms API" } });

  app.get("/healthz", { schema: { tags: ["Hosting"], summary: "Answers 200 when the server is ready" } }, async () => {
    services.store.engine.checkInPlace();
    await services.store.log.head("");
    return { ready: true };
  });
  await app.register(
    (api, _, done) => {
      api.addHook("onSend", async (_request, reply) => void reply.header("cache-control", "no-store"));
      api.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
      for (const routes of [
        hostRoutes,
        archiveRoutes,
        seatRoutes,
        tableRoutes,
        storyRoutes,
        lookupRoutes,
        packRoutes,
        shippedAdventureRoutes,
        bookletRoutes,
        noticeRoutes,
        forecastRoute,
        mapRoutes,
        liveRoute,
      ])
        routes(api, services);
      done();
    },
    { prefix: "/api/v1" },
  );
  await servePages(app);
  return app;
}
