import { z } from "zod";
import * as field from "../../kernel/fields.ts";
import { sameName } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { answers, byHost, described, inCampaign, type Api, type Services } from "./services.ts";

/** What the person who runs the server can do. */
export function hostRoutes(api: Api, { sittings, store, keys, facts }: Services): void {
  const common = { tags: ["Hosting"], security: byHost };

  api.get(
    "/server",
    {
      schema: {
        tags: ["Hosting"],
        summary: "The server's version and games, and who can reach it",
        response: answers(described("`{version, reach, origin, games}`")),
      },
    },
    facts,
  );

  api.post(
    "/campaigns",
    {
      schema: {
        ...common,
        summary: "Makes a campaign, and seats its Storyteller",
        body: z.strictObject({ name: field.name, game: field.id, magic: field.id.nullish() }),
        response: answers(z.object({ id: z.string(), token: z.string(), invite: z.string() })),
      },
    },
    ({ body: { name, game, magic } }) => sittings.found(name, game, magic ?? undefined),
  );

  api.get(
    "/campaigns",
    {
      schema: {
        ...common,
        summary: "Lists the server's campaigns",
        response: answers(
          z.object({
            campaigns: z.array(
              z.object({
                id: z.string(),
                name: z.string(),
                game: z.string(),
                founded: z.string(),
                played: z.string(),
                bytes: z.number(),
                archived: z.boolean(),
              }),
            ),
          }),
        ),
      },
    },
    async () => ({ campaigns: await store.campaigns.listed() }),
  );

  api.post(
    "/campaigns/:id/status",
    {
      schema: {
        ...common,
        summary: "Archives a campaign, so that it can be read and not played, or opens it again",
        params: inCampaign,
        body: z.strictObject({ archived: z.boolean() }),
        response: answers(z.object({})),
      },
    },
    async ({ params: { id }, body: { archived } }) => {
      await store.campaigns.setStatus(id, archived ? "archived" : "open");
      return {};
    },
  );

  api.post(
    "/campaigns/:id/deletion",
    {
      schema: {
        ...common,
        summary: "Deletes a campaign for good. Its `name` has to be given too",
        params: inCampaign,
        body: z.strictObject({ name: field.name }),
        response: answers(z.object({})),
      },
    },
    async ({ params: { id }, body }) => {
      const { name } = (await store.campaigns.called(id)) ?? refuse("not-found", "There is no such campaign.");
      if (!sameName(name, body.name)) refuse("invalid", `That campaign is called ${name}.`);
      await sittings.remove(id);
      return {};
    },
  );

  api.post(
    "/campaigns/:id/storyteller",
    {
      schema: {
        ...common,
        summary: "Gives another token for the first Storyteller's seat, in case every link to it is lost",
        params: inCampaign,
        response: answers(z.object({ id: z.string(), token: z.string() })),
      },
    },
    async ({ params: { id } }) => {
      const seats = await (await sittings.of(id)).seats();
      const seat = seats.find(({ role }) => role === "storyteller") ?? refuse("not-found", "There is no such seat.");
      return { id, token: await keys.issue(id, seat.id, false) };
    },
  );
}
