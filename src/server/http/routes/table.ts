import { z } from "zod";
import type { Request } from "../../../kit/command.ts";
import * as field from "../../../kit/fields.ts";
import type { Catalog } from "../../../node/catalog.ts";
import { validator } from "../validator.ts";
import { answers, type Api, bySeat, described, entries, inCampaign, type Services } from "./services.ts";

const commandId = z.guid({ error: ({ input }) => (input === undefined ? undefined : "must be a UUID") });

/** All that the route checks. The rest is checked by the campaign, which knows its own game's commands. */
const envelope = z.looseObject({ id: commandId, type: field.id });

const offer = z.string().optional().describe("In a command from a card's `offers`, which then works only once.");

const anyCommandOf = ({ commands }: Catalog) =>
  z.union(
    commands.map(({ type, summary, by, schema }) =>
      z
        .strictObject({ id: commandId, type: z.literal(type), offer, ...schema.shape })
        .meta({ title: type, description: by === "storyteller" ? `${summary} (Storyteller)` : summary }),
    ),
  );

/** Playing. */
export function tableRoutes(api: Api, { access, catalog }: Services): void {
  const common = { tags: ["Table"], security: bySeat, params: inCampaign };

  api.post(
    "/campaigns/:id/commands",
    {
      config: { pace: "command" },
      validatorCompiler: (route) => validator({ ...route, schema: route.httpPart === "body" ? envelope : inCampaign }),
      schema: {
        ...common,
        summary: "Sends a command",
        description:
          "`id` is a random UUID of the client's choosing, and its share in any open rolls. Sending it again gives the first result and rolls nothing.",
        body: anyCommandOf(catalog),
        response: answers(z.object({ entries, proof: described("For any open rolls.").optional() })),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      const { id, ...command } = request.body as Request & { id: string };
      return live.command(seatId, id.toLowerCase(), command);
    },
  );

  api.get(
    "/campaigns/:id/view",
    {
      schema: {
        ...common,
        summary: "How things stand, as far as this seat may know",
        response: answers(described("Sections of parts by key: `campaign`, `scenes`, `characters` and so on.")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return live.view(seatId);
    },
  );

  api.get(
    "/campaigns/:id/presence",
    {
      schema: {
        ...common,
        summary: "The seats that have the table open. Asking does not count as being there",
        response: answers(z.object({ online: z.array(z.string()) })),
      },
    },
    async (request) => {
      const { live } = await access.seated(request);
      return { online: (await live.seats()).map(({ id }) => id).filter((id) => live.watchers.has(id)) };
    },
  );
}
