import { z } from "zod";
import { beforeFounding } from "../../../campaign/engine/state.ts";
import { natureOf } from "../../../campaign/realm/commands.ts";
import * as field from "../../../kit/fields.ts";
import { newId } from "../../../node/secrets.ts";
import { countyName } from "../../../realm/generate.ts";
import { realmFurnishing } from "../../../storyteller/simulate-realm.ts";
import { answers, type Api, byHost, type Services } from "./services.ts";

export function realmRoutes(api: Api, { liveCampaigns, catalog }: Services): void {
  api.post(
    "/realms",
    {
      schema: {
        tags: ["Adventures"],
        security: byHost,
        summary: "Makes a campaign in a new open realm",
        body: z.strictObject({
          game: field.id,
          magic: field.id.optional(),
          seed: field.line(100).min(1).optional(),
          player: field.name.optional().describe("Seats a player, and the computer as Storyteller."),
        }),
        response: answers(
          z.object({ id: z.string(), token: z.string(), invite: z.string(), playerToken: z.string().optional() }),
        ),
      },
    },
    async ({ body: { game, magic, player, seed = newId().slice(-8) } }) => {
      const rules = catalog.rulesFor(game, magic);
      const founded = await liveCampaigns.found(
        countyName(seed, natureOf({ rules, state: beforeFounding }).lore),
        game,
        magic,
      );
      const live = await liveCampaigns.of(founded.id);
      const seated = player === undefined ? undefined : await live.admit({ name: player, role: "player" });
      for (const request of realmFurnishing(seated !== undefined, seed)) await live.unattended(newId(), request);
      return { ...founded, playerToken: seated?.token };
    },
  );
}
