import type { FastifyReply } from "fastify";
import { z } from "zod";
import { cannotJudge, whyNotRun } from "../../../campaign/booklet/judging.ts";
import { bookletCalled } from "../../../campaign/booklet/shelf.ts";
import { libraryOf } from "../../../campaign/library/entries.ts";
import type { ShippedAdventure } from "../../../campaign/protocol.ts";
import { adventureSchema } from "../../../documents/adventures/format.ts";
import * as field from "../../../kit/fields.ts";
import { AdventureReader } from "../../../node/adventure-reader.ts";
import type { Errand } from "../../../node/adventure-worker.ts";
import { newId } from "../../../node/secrets.ts";
import { furnishing } from "../../../storyteller/simulate.ts";
import { Turns } from "../guard/turns.ts";
import { answers, type Api, byHost, bySeat, described, entries, inCampaign, type Services } from "./services.ts";

const MOST_BYTES = 20_000_000;

const byName = z.object({ name: field.id });

/** The adventures that come with Realms. */
export function shippedAdventureRoutes(api: Api, { liveCampaigns, catalog }: Services): void {
  const tags = ["Adventures"];
  api.get(
    "/adventures",
    {
      schema: {
        tags,
        summary: "Lists the adventures that come with Realms",
        response: answers(z.object({ adventures: z.array(described("`{id, name, game, magic, blurb}`")) })),
      },
    },
    () => ({
      adventures: catalog.adventureNames.map((id): ShippedAdventure => {
        const { name, game, magic, blurb = "" } = catalog.adventure(id).cover;
        return { id, name, game, magic, blurb };
      }),
    }),
  );

  api.post(
    "/adventures/:name/campaigns",
    {
      schema: {
        tags,
        security: byHost,
        params: byName,
        summary: "Makes a campaign that is furnished with an adventure",
        body: z.strictObject({
          player: field.name.optional().describe("Seats a player, and the computer as Storyteller."),
        }),
        response: answers(
          z.object({ id: z.string(), token: z.string(), invite: z.string(), playerToken: z.string().optional() }),
        ),
      },
    },
    async ({ params, body: { player } }) => {
      const adventure = catalog.adventure(params.name);
      const { name, game, magic } = adventure.cover;
      const founded = await liveCampaigns.found(name, game, magic);
      const live = await liveCampaigns.of(founded.id);
      const seated = player === undefined ? undefined : await live.admit({ name: player, role: "player" });
      for (const request of furnishing(adventure, seated !== undefined)) await live.unattended(newId(), request);
      return { ...founded, playerToken: seated?.token };
    },
  );
}

/** The Storyteller's booklet, which is too large to travel with the view. */
export function bookletRoutes(api: Api, { access, catalog }: Services): void {
  const common = { tags: ["Adventures"], security: bySeat, params: inCampaign };
  const large = { bodyLimit: MOST_BYTES, config: { pace: "bulk" }, onRequest: access.storytellerOnly } as const;
  const [reader, turns] = [new AdventureReader(catalog), new Turns()];
  api.addHook("onClose", () => reader.close());
  async function answer(reply: FastifyReply, campaign: string, errand: Errand) {
    // Work that nobody waits for any more is dropped.
    const json = await turns.take(campaign, async () => (reply.raw.destroyed ? "{}" : reader.run(errand)));
    return reply.type("application/json; charset=utf-8").send(json);
  }

  api.get(
    "/campaigns/:id/adventure",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary:
          "The adventure in a booklet, as data and as YAML, its flaws, and how far the computer can run it (Storyteller)",
        querystring: z.object({ booklet: field.id.optional() }),
        response: answers(described("`{adventure, yaml, flaws, whyNotRun, cannotJudge}`")),
      },
    },
    async (request, reply) => {
      const { live, seat } = await access.storyteller(request);
      const state = await live.read(seat.id, (state) => state);
      const { rules } = live;
      const booklet = bookletCalled(state, request.query.booklet);
      const { adventure } = booklet;
      const library = libraryOf(rules, state.table, true);
      const computer = { whyNotRun: whyNotRun(rules, state, booklet), cannotJudge: cannotJudge(rules, state, booklet) };
      return answer(reply, request.params.id, {
        adventure,
        library,
        computer,
        game: rules.game.id,
        magic: rules.magic?.id,
      });
    },
  );

  api.post(
    "/campaigns/:id/adventure",
    {
      ...large,
      schema: {
        ...common,
        summary:
          "The command `set-adventure`, or to `add` one `add-booklet`, with room for 20 MB, or with the name of one that is `shipped` (Storyteller)",
        body: z.strictObject({
          id: z.guid(),
          adventure: adventureSchema.optional(),
          shipped: field.id.optional(),
          booklet: field.id.optional(),
          add: z.boolean().optional(),
        }),
        response: answers(z.object({ entries })),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      const { id, shipped, booklet, add, adventure = catalog.adventure(shipped ?? "") } = request.body;
      return live.command(seat.id, id.toLowerCase(), {
        type: add ? "add-booklet" : "set-adventure",
        adventure,
        booklet,
      });
    },
  );

  api.post(
    "/campaigns/:id/adventure/reading",
    {
      ...large,
      schema: {
        ...common,
        summary: "Reads an adventure's files or its zip, and saves nothing (Storyteller)",
        body: z.strictObject({
          files: z.array(z.strictObject({ name: field.text(500), base64: z.base64() })).max(500),
        }),
        response: answers(described("`{adventure, faults}`. With only broken links, there is still an `adventure`.")),
      },
    },
    ({ params, body }, reply) => answer(reply, params.id, body),
  );
}
