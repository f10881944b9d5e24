import { once } from "node:events";
import { z } from "zod";
import * as field from "../../../kit/fields.ts";
import { PolledLine } from "../../live/polled-line.ts";
import { TooFast } from "../guard/limits.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

/** The same messages as the WebSocket's, over plain requests. */
export function pollRoute(api: Api, { access, limits, polled }: Services): void {
  api.post(
    "/campaigns/:id/poll",
    {
      config: { onlyReads: true },
      schema: {
        tags: ["Table"],
        security: bySeat,
        params: inCampaign,
        summary: "Waits up to 10 seconds for live messages, where a WebSocket cannot be had",
        description: "Without a `cursor`, or with one that is no longer known, the messages begin with a `view`.",
        body: z.strictObject({
          page: field.id.describe("Any name for this client, the same each time."),
          cursor: field.id.optional(),
          hidden: z.boolean().default(false),
        }),
        response: answers(described("`{messages, cursor, dismissed}`")),
      },
    },
    async (request, reply) => {
      const { live, seatId } = await access.seated(request);
      const [{ id }, { page, cursor, hidden }] = [request.params, request.body];
      const key = `${id} ${seatId} ${page}`;

      async function opened(): Promise<PolledLine> {
        polled.get(key)?.drop();
        const tooFast = limits.take("costly", id + seatId, id);
        if (tooFast) throw tooFast;
        const line = Object.assign(new PolledLine(), { hidden });
        polled.set(key, line);
        line.once("close", () => polled.delete(key));
        const closed = once(line, "close");
        if (!limits.socketsOfSeat.enter(id + seatId, line) || !limits.socketsOfCampaign.enter(id, line)) {
          line.drop();
          throw new TooFast("20 connections for a seat, and 400 for a campaign", 10_000);
        }
        await live.watch(seatId, line);
        // It may have closed already, while the table was busy.
        void closed.then(() => live.watchers.remove(seatId, line));
        return line;
      }

      const known = polled.get(key);
      const line = known?.resume(cursor) ? known : await opened();
      live.watchers.setHidden(line, hidden);
      return reply.type("application/json").send(Buffer.from(await line.answer()));
    },
  );
}
