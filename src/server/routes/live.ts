import type { WebSocket } from "@fastify/websocket";
import { z } from "zod";
import { SEAT_LOST, type LiveMessage } from "../../campaign/protocol.ts";
import { Refused } from "../../kernel/refusal.ts";
import { bearerOf } from "../access.ts";
import type { Line } from "../watchers.ts";
import { answers, bySeat, described, inCampaign, type Api, type Services } from "./services.ts";

const TIME_TO_GIVE_TOKEN = 10_000;
const HEARTBEAT = 30_000;
const MOST_UNSENT_BYTES = 16 * 2 ** 20;
const [SERVER_FAULT, RESTARTING] = [1011, 1012];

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

export function liveRoute(api: Api, { access }: Services): void {
  async function watch(socket: WebSocket, campaign: string, token: string | undefined): Promise<void> {
    const line: Line = {
      // A reader this far behind is better served by reconnecting.
      send: (text) => (socket.bufferedAmount > MOST_UNSENT_BYTES ? socket.terminate() : socket.send(text)),
      dismiss: () => socket.close(SEAT_LOST, "This link or token does not open a seat in this campaign."),
      drop: () => socket.close(RESTARTING),
    };
    try {
      const { sitting, seatId } = await access.withToken(campaign, token);
      await sitting.watch(seatId, line);
      const leave = () => sitting.watchers.remove(seatId, line);
      if (socket.readyState === socket.CLOSED) leave();
      else socket.on("close", leave);
    } catch (error) {
      if (error instanceof Refused && error.code === "unauthorized") {
        line.dismiss();
        return;
      }
      api.log.error(error);
      socket.close(SERVER_FAULT);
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
        "`presence`. It answers the text `ping` with `pong`, and closes with 4401 when the token is no good.",
      params: inCampaign,
      response: answers(described("JSON messages, each with a `type`.")),
    },
    handler() {
      throw new Refused({ code: "not-a-websocket", message: "This route is a WebSocket, so connect to it as one." });
    },
    wsHandler(socket, request) {
      const { id } = inCampaign.parse(request.params);
      const bearer = bearerOf(request);
      keepAlive(socket);
      socket.on("message", (data: Buffer) => String(data) === "ping" && socket.send(PONG));
      if (bearer !== undefined) return void watch(socket, id, bearer);

      const timer = setTimeout(() => socket.close(1008, "No token was sent."), TIME_TO_GIVE_TOKEN);
      socket.on("close", () => clearTimeout(timer));
      socket.once("message", (data: Buffer) => {
        clearTimeout(timer);
        void watch(socket, id, tokenIn(String(data)));
      });
    },
  });
}
