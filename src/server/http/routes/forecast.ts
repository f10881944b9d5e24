import { z } from "zod";
import { keyedPlace } from "../../../campaign/booklet/shelf.ts";
import { standingIn } from "../../../campaign/booklet/stocking.ts";
import { sceneOf } from "../../../campaign/seats/seating.ts";
import { battlefieldOf } from "../../../forecast/field.ts";
import { MOST_OF_A_KIND } from "../../../forecast/figures.ts";
import { forecastsOf } from "../../../forecast/forecast.ts";
import * as field from "../../../kit/fields.ts";
import { newId } from "../../../node/secrets.ts";
import { Turns } from "../guard/turns.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

/** Short, so that campaigns take turns, and so that a forecast stops soon after its reader does. */
const MILLISECONDS = 250;

export function forecastRoute(api: Api, { access, forecasters }: Services): void {
  const turns = new Turns();
  api.post(
    "/campaigns/:id/forecast",
    {
      config: { pace: "costly" },
      schema: {
        tags: ["Table"],
        security: bySeat,
        params: inCampaign,
        summary: "Plays a scene's fight out for a quarter of a second, with dice of its own (Storyteller)",
        description: "Ask again and add up the counts, for a smaller margin of error.",
        body: z.strictObject({
          scene: field.id.optional(),
          encounter: field.name.optional().describe("One of the booklet's, as if it were staged now."),
          keyed: z
            .strictObject({ booklet: field.id.optional(), place: field.id })
            .optional()
            .describe("A booklet's place, as if its foes were brought in now."),
          spells: z.boolean().default(true),
          foe: field.id.optional().describe("Supposes `count` of this foe, in place of all of its kind."),
          count: field.whole(1, MOST_OF_A_KIND).optional(),
        }),
        response: answers(described("Counts: `fights`, `won`, `lost`, and by character `fell` and `died`.")),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      const { scene, encounter, keyed, ...question } = request.body;
      forecastsOf(live.rules);
      const supposed = keyed
        ? { type: "bring-place-foes", ...keyed }
        : encounter !== undefined && { type: "turn-to", encounter };
      const state = await (supposed ? live.suppose(seat.id, supposed) : live.read(seat.id, (state) => state));
      const met = keyed && standingIn({ rules: live.rules, state }, keyedPlace(state, keyed))[0];
      const where = met?.scene ?? (supposed ? state.play.scene : sceneOf(state, seat));
      const field = battlefieldOf(state, scene ?? where, question, met?.lair?.place);
      const counts = await turns.take(request.params.id, () =>
        forecasters.run({ field, seed: newId(), milliseconds: MILLISECONDS }),
      );
      const { magic } = live.rules;
      return magic ? { ...counts, leftOut: [...counts.leftOut, `${magic.name} magic`] } : counts;
    },
  );
}
