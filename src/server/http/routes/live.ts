import type { WebSocket, WebsocketPluginOptions } from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { CAMPAIGN_GONE, type LiveMessage, SEAT_LOST } from "../../../campaign/protocol.ts";
import { Refused } from "../../../kit/refusal.ts";
import type { Line } from "../../live/watchers.ts";
import { bearerOf } from "../access.ts";
import { addressOf } from "../guard/address.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

const TIME_TO_GIVE_TOKEN = 10_000;
const HEARTBEAT = 30_000;
const MOST_UNSENT_BYTES = 16 * 2 ** 20;
const TIME_TO_CLOSE = 1_000;
/** A page says every 5 seconds that it is visible. A locked phone's socket may go on answering for it. */
const VISIBLE_FOR = 20_000;
const [AGAINST_POLICY, SERVER_FAULT, RESTARTING, TRY_LATER] = [1008, 1011, 1012, 1013];

const PONG = JSON.stringify({ type: "pong" } satisfies LiveMessage);

/** The token may be sent bare, or as `{"token": "..."}`. */
function tokenIn(message: string): string | undefined {
  if (!message.startsWith("{")) return message.replace(/^Bearer /i, "");
  try {
    return z.object({ token: z.string() }).parse(JSON.parse(message)).token;
  } catch {
    return undefined;
  }
}

/** Drops a connection that has stopped answering, so that its seat no longer shows as present. */
function keepAlive(socket: WebSocket): void {
  let answered = true;
  socket.on("pong", () => (answered = true));
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT);
  socket.on("close", () => clearInterval(timer));
}

/** A program that never says whether it is `visible` or `hidden` counts as present. */
function followVisibility(socket: WebSocket, setHidden: (hidden: boolean) => void): void {
  let timer: NodeJS.Timeout | undefined;
  socket.on("close", () => clearTimeout(timer));
  socket.on("message", (data: Buffer) => {
    const word = String(data);
    if (word !== "visible" && word !== "hidden") return;
    setHidden(word === "hidden");
    clearTimeout(timer);
    timer = setTimeout(() => setHidden(true), VISIBLE_FOR);
  });
}

/** It does not wait long for the other end to agree. */
function hangUp(socket: WebSocket, code: number, reason?: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), TIME_TO_CLOSE).unref();
}

const A_VIEW = '{"type":"view"';

export const socketOptions: WebsocketPluginOptions = {
  options: {
    maxPayload: 1024,
    // Only large views are packed, because a socket that has packed once keeps 300 kB for it.
    perMessageDeflate: { threshold: 100_000, serverNoContextTakeover: true, clientNoContextTakeover: true },
  },
  // A broken frame is the sender's fault, and not worth a line of the log.
  errorHandler: (_error, socket) => socket.terminate(),
  // It waits, because a seat's leaving is told to other processes through the database, which closes next.
  async preClose(this: FastifyInstance) {
    const sockets = [...this.websocketServer.clients];
    for (const socket of sockets) hangUp(socket, RESTARTING);
    await Promise.all(sockets.map((socket) => new Promise((resolve) => socket.once("close", resolve))));
  },
};

export function liveRoute(api: Api, { access, limits, events, store, health }: Services): void {
  let opened = 0;

  function turnAway(socket: WebSocket, request: FastifyRequest, code: number, reason: string): void {
    if (socket.readyState !== socket.OPEN) return;
    events.refused(request, "rate-limit");
    hangUp(socket, code, reason);
  }

  async function watch(socket: WebSocket, request: FastifyRequest, token: string | undefined): Promise<void> {
    const { id } = request.params as { id: string };
    const line: Line = {
      // A reader this far behind is better served by reconnecting.
      send: (text) =>
        socket.bufferedAmount > MOST_UNSENT_BYTES
          ? socket.terminate()
          : socket.send(text, { compress: text.startsWith(A_VIEW) }),
      dismiss: (reason = "This link or token does not open a seat in this campaign.") =>
        hangUp(socket, SEAT_LOST, reason),
      drop: () => hangUp(socket, RESTARTING),
    };
    try {
      const { live, seatId } = await access.withToken(id, token);
      if (socket.readyState !== socket.OPEN) return;
      limits.strangeSockets.leave(addressOf(request), socket);
      const tooFast = limits.take("costly", id + seatId, id);
      if (tooFast || !limits.socketsOfSeat.enter(id + seatId, socket) || !limits.socketsOfCampaign.enter(id, socket)) {
        const reason = tooFast?.message ?? "A seat has at most 20 connections, and a campaign 400.";
        turnAway(socket, request, TRY_LATER, reason);
        return;
      }
      const closed = new Promise((resolve) => socket.once("close", resolve));
      followVisibility(socket, (hidden) => live.watchers.setHidden(line, hidden));
      await live.watch(seatId, line);
      void closed.then(() => live.watchers.remove(seatId, line));
    } catch (error) {
      if (error instanceof Refused && error.code === "unauthorized") {
        events.refused(request, error.code);
        // Nothing is kept of a deleted campaign, so it is known by its absence.
        const gone = await store.campaigns.called(id).then(
          (found) => !found,
          () => false,
        );
        line.dismiss(gone ? CAMPAIGN_GONE : undefined);
        return;
      }
      api.log.error(error);
      health.suspect(error);
      hangUp(socket, SERVER_FAULT);
    }
  }

  api.route({
    method: "GET",
    url: "/campaigns/:id/live",
    schema: {
      tags: ["Table"],
      security: bySeat,
      summary: "A WebSocket of this seat's new entries and view changes",
      description:
        "The token comes in the header or as the first message. The server sends `view` once, then `update` and " +
        "`presence`. It answers the text `ping` with `pong`, takes `visible` and `hidden`, and closes with 4401 when the token is no good.",
      params: inCampaign,
      response: answers(described("JSON messages, each with a `type`.")),
    },
    handler() {
      throw new Refused({ code: "not-a-websocket", message: "This route is a WebSocket, so connect to it as one." });
    },
    wsHandler(socket, request) {
      if (!limits.strangeSockets.enter(addressOf(request), socket)) {
        turnAway(socket, request, TRY_LATER, "Too many connections from this address have given no token.");
        return;
      }
      const [bearer, name] = [bearerOf(request), String(opened++)];
      const inPace = () => {
        const tooFast = limits.take("message", name);
        if (tooFast) {
          // Reading a flood costs as much as answering it.
          socket.pause();
          turnAway(socket, request, AGAINST_POLICY, tooFast.message);
        }
        return !tooFast;
      };
      keepAlive(socket);
      socket.on("ping", inPace).on("pong", inPace);
      socket.on("message", (data: Buffer) => inPace() && String(data) === "ping" && socket.send(PONG));
      if (bearer !== undefined) return void watch(socket, request, bearer);

      const timer = setTimeout(() => hangUp(socket, AGAINST_POLICY, "No token was sent."), TIME_TO_GIVE_TOKEN);
      socket.on("close", () => clearTimeout(timer));
      socket.once("message", (data: Buffer) => {
        clearTimeout(timer);
        void watch(socket, request, tokenIn(String(data)));
      });
    },
  });
}
