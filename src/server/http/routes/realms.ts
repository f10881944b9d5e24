import { z } from "zod";
import { beforeFounding } from "../../../campaign/engine/state.ts";
import { natureOf } from "../../../campaign/realm/commands.ts";
import { loreOf } from "../../../campaign/realm/realm.ts";
import * as field from "../../../kit/fields.ts";
import { loreKinds } from "../../../kit/realm/lore.ts";
import { newId } from "../../../node/secrets.ts";
import { countyName } from "../../../realm/generate.ts";
import { realmFurnishing } from "../../../storyteller/simulate-realm.ts";
import { answers, type Api, byHost, bySeat, described, inCampaign, type Services } from "./services.ts";

export function realmRoutes(api: Api, { liveCampaigns, catalog, access }: Services): void {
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
          z.object({
            id: z.string(),
            name: z.string(),
            token: z.string(),
            invite: z.string(),
            playerToken: z.string().optional(),
          }),
        ),
      },
    },
    async ({ body: { game, magic, player, seed = newId().slice(-8) } }) => {
      const rules = catalog.rulesFor(game, magic);
      const name = countyName(seed, natureOf({ rules, state: beforeFounding }).lore);
      const founded = await liveCampaigns.found(name, game, magic);
      const live = await liveCampaigns.of(founded.id);
      const seated = player === undefined ? undefined : await live.admit({ name: player, role: "player" });
      const adventures = catalog.adventureNames
        .map((name) => catalog.adventure(name))
        .filter(({ cover }) => cover.game === game && cover.magic === magic);
      for (const request of realmFurnishing(seated !== undefined, seed, adventures))
        await live.unattended(newId(), request);
      return { ...founded, name, playerToken: seated?.token };
    },
  );

  api.get(
    "/campaigns/:id/realm/lore",
    {
      config: { pace: "costly" },
      schema: {
        tags: ["Adventures"],
        security: bySeat,
        params: inCampaign,
        summary: "What the game's realms are made from, with the campaign's own entries of those kinds (Storyteller)",
        response: answers(described("Lists by kind, in the format of the game's packs.")),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      const lore = await live.read(seat.id, (state) => loreOf({ rules: live.rules, state }));
      return Object.fromEntries(Object.entries(lore).filter(([kind]) => kind in loreKinds));
    },
  );
}
