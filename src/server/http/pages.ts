import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { refusal } from "../../kit/refusal.ts";
import { packaged } from "../../node/package.ts";
import { sendRefusal } from "./errors.ts";

/** Serves the built web app. Any address that a browser asks a page for is one of its screens. */
export async function servePages(app: FastifyInstance, root = packaged("dist/web")): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    dotfiles: "ignore",
    cacheControl: false,
    // An asset's name changes with its content.
    setHeaders: (reply, path) =>
      void reply.header(
        "cache-control",
        /[\\/]assets[\\/][^\\/]+$/.test(path) ? "max-age=31536000, immutable" : "no-cache",
      ),
  });
  app.setNotFoundHandler((request, reply) => {
    const isPage = request.method === "GET" && !/^\/(api|assets)\//.test(request.url);
    return isPage
      ? reply.sendFile("index.html")
      : sendRefusal(reply, refusal("not-found", "There is no such route; /api/docs lists them all."));
  });
}
