import { z } from "zod";
import type { State } from "../../../campaign/engine/state.ts";
import { approachesFor } from "../../../campaign/maps/approaches.ts";
import { eyesOf } from "../../../campaign/maps/boards.ts";
import { mapView } from "../../../campaign/maps/view.ts";
import { canRead } from "../../../campaign/notebook/view.ts";
import { sceneOf, viewerAt } from "../../../campaign/seats/seating.ts";
import type { Seat } from "../../../campaign/seats/state.ts";
import * as field from "../../../kit/fields.ts";
import { lookUp } from "../../../kit/keyed.ts";
import { fogOf } from "../../../kit/maps/board.ts";
import { MOST_MAP_BYTES, MOST_SQUARES } from "../../../kit/maps/plan.ts";
import { refuse, Refused } from "../../../kit/refusal.ts";
import type { Errand, Upload } from "../../../node/picture-worker.ts";
import { tileFor } from "../../../node/pictures/fogged.ts";
import { newId } from "../../../node/secrets.ts";
import type { LiveCampaign } from "../../live/campaign.ts";
import type { ToCampaign } from "../access.ts";
import { Turns } from "../guard/turns.ts";
import { setMapCommand } from "../map-from-upload.ts";
import { withReceived } from "../received.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

const BYTES = "application/octet-stream";

interface Recipient {
  readonly live: LiveCampaign;
  readonly seat: Seat;
  readonly scene: string;
}

function checkLength(bytes: number): void {
  if (bytes > MOST_MAP_BYTES) refuse("too-large", "A picture or a map takes at most 250 MB.");
}

const through = z.object({
  as: field.id.optional().describe("For the Storyteller: a seat, to look through its eyes."),
});

/** The scene that a seat is looking at, and whose eyes it is looking through. */
function lookOf(state: State, seat: Seat, as: string | undefined) {
  if (as !== undefined && seat.role !== "storyteller") refuse("forbidden", "Only the Storyteller can do that.");
  const other =
    as === undefined ? seat : (lookUp(state.table.seats, as) ?? refuse("not-found", "There is no such seat."));
  return { scene: sceneOf(state, seat), viewer: viewerAt(state, other) };
}

/** Maps and handouts: what is too big for a view, or too fleeting for the log. */
export function mapRoutes(api: Api, { access, uploads, pictures, data }: Services): void {
  const common = { tags: ["Maps"], security: bySeat, params: inCampaign };
  api.addContentTypeParser(BYTES, (_request, body, done) => done(null, body));
  const upload = { bodyLimit: MOST_MAP_BYTES, config: { pace: "bulk" }, onRequest: access.storytellerOnly } as const;
  const [reading, cutting] = [new Turns(), new Turns()];
  /** A body can take long to come, so the seat and its scene are looked up once it has. */
  const receive = <Answer>(
    request: ToCampaign,
    as: Errand["as"],
    use: (upload: Upload, to: Recipient) => Promise<Answer>,
  ) =>
    withReceived(request, { data, type: BYTES, checkLength }, async (file) => {
      const { live, seat } = await access.storyteller(request);
      const scene = await live.read(seat.id, sceneOf);
      return use(await reading.take(request.params.id, () => uploads.read({ file, as })), { live, seat, scene });
    });

  api.post(
    "/campaigns/:id/map",
    {
      ...upload,
      schema: {
        ...common,
        summary:
          "Gives the scene at hand a map, from a picture, a Universal VTT file or a One Page Dungeon (Storyteller)",
        consumes: [BYTES],
        response: answers(z.object({ warnings: z.array(z.string()).readonly() })),
      },
    },
    (request) =>
      receive(request, "map", async ({ map, picture, warnings = [] }, { live, seat, scene }) => {
        const { id } = request.params;
        const kept = picture && { ...picture, id: await pictures.add(id, picture.tiles) };
        await live.command(seat.id, newId(), setMapCommand(scene, map, kept)).catch(async (error: unknown) => {
          // After any other failure the command may have been committed.
          if (kept && error instanceof Refused) await pictures.remove(id, [kept.id]);
          throw error;
        });
        return { warnings };
      }),
  );

  api.get(
    "/campaigns/:id/map",
    {
      schema: {
        ...common,
        summary: "The `map` section of a view",
        querystring: through,
        response: answers(described("Its parts.")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return live.read(seatId, (state, seat) => {
        const { scene, viewer } = lookOf(state, seat, request.query.as);
        return mapView(live.rules, state.play, scene, viewer);
      });
    },
  );

  api.get(
    "/campaigns/:id/map/approaches",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "The ways that one of the seat's characters could go for a `target` on the map, the best first",
        querystring: z.object({ character: field.id, target: field.id }),
        response: answers(described("`approaches`, each with its `name`, `figure`, `text`, `path` and `command`.")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return live.read(seatId, (state, seat) => ({
        approaches: approachesFor(live.rules, state, lookOf(state, seat, undefined), request.query),
      }));
    },
  );

  api.get(
    "/campaigns/:id/map/tiles/:column/:row",
    {
      config: { pace: "tile" },
      schema: {
        ...common,
        summary: "A piece of the map's picture, 512 pixels square, clear wherever the seat has not explored",
        params: inCampaign.extend({ column: z.coerce.number().int(), row: z.coerce.number().int() }),
        querystring: through.extend({ shrink: z.enum(["1", "2", "4", "8"]).default("1") }),
        response: answers(described("A WebP picture.")),
      },
    },
    async (request, reply) => {
      const { live, seatId } = await access.seated(request);
      const { id, column, row } = request.params;
      const { picture, known } = await live.read(seatId, (state, seat) => {
        const { scene, viewer } = lookOf(state, seat, request.query.as);
        const board = state.play.maps[scene];
        const known =
          board && !viewer.storyteller ? fogOf(board, eyesOf(state.play, scene, board, viewer), "explored") : undefined;
        return { picture: known?.cells.includes(1) === false ? undefined : board?.plan.picture, known };
      });
      if (!picture) refuse("not-found", "There is no such picture.");
      const cut = async () =>
        tileFor(await pictures.tile(id, picture.id, column, row), picture, known, Number(request.query.shrink));
      // Two at a time, which leaves other campaigns half of the threads that sharp uses.
      const webp = await cutting.take(`${id} ${(column + row) & 1}`, cut);
      return reply.type("image/webp").send(webp);
    },
  );

  api.post(
    "/campaigns/:id/map/ping",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "Points at a place, for everyone who has that map open. Nothing is kept",
        body: z.strictObject({ x: z.number().min(0).max(MOST_SQUARES), y: z.number().min(0).max(MOST_SQUARES) }),
        response: answers(z.object({})),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      await live.read(seatId, (state, seat) => {
        if (seat.role === "spectator") refuse("forbidden", "A spectator can only watch.");
        live.watchers.ping(sceneOf(state, seat), seatId, request.body);
      });
      return {};
    },
  );

  api.post(
    "/campaigns/:id/pictures",
    {
      ...upload,
      schema: {
        ...common,
        summary: "Takes a picture for a handout, which is a note with that `picture` (Storyteller)",
        consumes: [BYTES],
        response: answers(z.object({ picture: z.string() })),
      },
    },
    (request) =>
      receive(request, "handout", async ({ picture }) => ({
        picture: await pictures.add(request.params.id, picture?.tiles ?? []),
      })),
  );

  api.get(
    "/campaigns/:id/notes/:note/picture",
    {
      schema: {
        ...common,
        summary: "A handout's picture",
        params: inCampaign.extend({ note: field.id }),
        response: answers(described("A WebP picture.")),
      },
    },
    async (request, reply) => {
      const { live, seatId } = await access.seated(request);
      const picture = await live.read(seatId, (state, seat) => {
        const page = lookUp(state.table.notebook, request.params.note);
        return page && canRead(viewerAt(state, seat), page) ? page.picture : undefined;
      });
      return reply.type("image/webp").send((await pictures.tile(request.params.id, picture, 0, 0)).data);
    },
  );
}
