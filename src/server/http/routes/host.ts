import { z } from "zod";
import type { CampaignCast } from "../../../campaign/protocol.ts";
import type { Seat } from "../../../campaign/seats/state.ts";
import * as field from "../../../kit/fields.ts";
import { sameName } from "../../../kit/phrase.ts";
import { refuse } from "../../../kit/refusal.ts";
import { resumeJobs } from "../../store/write.ts";
import { answers, type Api, byHost, described, inCampaign, type Services } from "./services.ts";

const isStoryteller = ({ role }: Seat) => role === "storyteller";

/** What the person who runs the server can do. */
export function hostRoutes(api: Api, { liveCampaigns, store, keys, facts, wakeJobs }: Services): void {
  const common = { tags: ["Hosting"], security: byHost };
  const seatIn = async (campaign: string, wanted: (seat: Seat) => boolean) =>
    (await (await liveCampaigns.of(campaign)).seats()).find(wanted) ?? refuse("not-found", "There is no such seat.");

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
    ({ body: { name, game, magic } }) => liveCampaigns.found(name, game, magic ?? undefined),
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
      await liveCampaigns.refresh(id);
      // A deadline that passed meanwhile was refused.
      if (!archived) await (await liveCampaigns.of(id)).peek((state) => resumeJobs(store.database, id, state));
      wakeJobs();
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
      await liveCampaigns.remove(id);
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
      const seat = await seatIn(id, isStoryteller);
      return { id, token: await keys.issue(id, seat.id, false) };
    },
  );

  api.get(
    "/campaigns/:id/cast",
    {
      schema: {
        ...common,
        summary: "Who plays in a campaign, and whether the computer is its Storyteller",
        params: inCampaign,
        response: answers(described("`{computer, players, party}`")),
      },
    },
    async ({ params: { id } }): Promise<CampaignCast> => {
      const storyteller = await seatIn(id, isStoryteller);
      return (await liveCampaigns.of(id)).read(storyteller.id, ({ table, play }) => ({
        computer: table.computer ?? false,
        players: Object.values(table.seats).flatMap(({ id, name, role }) => (role === "player" ? { id, name } : [])),
        party: Object.values(play.characters).flatMap(({ name, side }) => (side === "party" ? name : [])),
      }));
    },
  );

  api.post(
    "/campaigns/:id/player",
    {
      schema: {
        ...common,
        summary: "Gives another token for a player's `seat`, so that a host who plays need not see the secrets",
        params: inCampaign,
        body: z.strictObject({ seat: field.id }),
        response: answers(z.object({ id: z.string(), token: z.string() })),
      },
    },
    async ({ params: { id }, body }) => {
      const seat = await seatIn(id, (each) => each.id === body.seat && each.role === "player");
      return { id, token: await keys.issue(id, seat.id, false) };
    },
  );
}
