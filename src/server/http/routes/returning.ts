import { randomInt } from "node:crypto";
import { z } from "zod";
import type { Knocking } from "../../../campaign/protocol.ts";
import { knockAt, playersSeat } from "../../../campaign/seats/returning.ts";
import * as field from "../../../kit/fields.ts";
import { refuse } from "../../../kit/refusal.ts";
import { hashOf, newId, newSecret } from "../../../node/secrets.ts";
import { plainPassphrase } from "../../store/passphrases.ts";
import { answers, type Api, byHost, bySeat, described, inCampaign, type Services } from "./services.ts";

export const passphraseSchema = field
  .text(200)
  .refine((typed) => plainPassphrase(typed).length >= 4, "takes at least 4 characters");

/** Coming back to a seat by the invitation, on any address or device. */
export function returnRoutes(api: Api, { access, keys, limits, liveCampaigns, now }: Services): void {
  const tags = ["Seats"];
  const config = { pace: "entry" } as const;
  const invite = field.text(200);
  const outcome = answers(described("`{id, token}` once they are in, and until then `{id, ticket, code}`"));
  /** The campaigns at which somebody has lately asked or waited, so that the host's page need not open them all. */
  const knockedAt = new Set<string>();

  /** The table is told first, so an archived campaign lets nobody in. A ticket becomes the seat's token. */
  async function letIn(id: string, seat: string, ticket?: string) {
    const knock = ticket === undefined ? undefined : hashOf(ticket);
    await (await liveCampaigns.of(id)).unattended(newId(), { type: "come-back", seat, knock });
    return { id, token: await keys.issue(id, seat, false, ticket) };
  }

  api.post(
    "/return",
    {
      config,
      schema: {
        tags,
        response: outcome,
        summary:
          "Takes a player's `seat` up again: at once with its `passphrase`, and without one by asking to be let in",
        body: z.strictObject({ invite, seat: field.id, passphrase: field.text(200).optional() }),
      },
    },
    async ({ body: { invite, seat, passphrase } }) => {
      const { id } = await keys.invitedTo(invite);
      const live = await liveCampaigns.of(id);
      const { name } = await live.peek((state) => playersSeat(state, seat));
      const tooFast = limits.take("guess", `${id} ${seat} ${passphrase === undefined ? "knock" : "passphrase"}`);
      if (tooFast) throw tooFast;
      if (passphrase !== undefined)
        return (await keys.passphrases.opens(id, seat, passphrase))
          ? letIn(id, seat)
          : refuse("wrong-passphrase", `That is not ${name}’s passphrase.`);
      const [ticket, code] = [newSecret(), randomInt(10, 100)];
      await live.unattended(newId(), { type: "knock", knock: hashOf(ticket), seat, code });
      knockedAt.add(id);
      return { id, ticket, code };
    },
  );

  api.post(
    "/return/answer",
    {
      config,
      schema: {
        tags,
        response: outcome,
        summary: "Says whether whoever has a `ticket` has been let in",
        body: z.strictObject({ invite, ticket: field.text(200) }),
      },
    },
    async ({ body: { invite, ticket } }) => {
      const { id } = await keys.invitedTo(invite);
      // They have been let in already, and that answer was lost on its way.
      if ((await keys.seatWith(id, ticket)) !== undefined) return { id, token: ticket };
      const knock = await (
        await liveCampaigns.of(id)
      ).peek((state) => knockAt(state, hashOf(ticket), now().toISOString()));
      if (!knock) refuse("turned-away", "You were not let in. Ask again, or take a new seat.");
      knockedAt.add(id);
      return knock.allowed ? letIn(id, knock.seat, ticket) : { id, ticket, code: knock.code };
    },
  );

  api.post(
    "/campaigns/:id/passphrase",
    {
      config: { pace: "costly" },
      schema: {
        tags,
        security: bySeat,
        params: inCampaign,
        response: answers(z.object({})),
        summary: "Sets the passphrase by which a player comes back to their own seat. `null` takes it away",
        body: z.strictObject({ passphrase: passphraseSchema.nullable() }),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      const { passphrase } = request.body;
      if ((await live.seat(seatId)).role !== "player")
        refuse("forbidden", "Only a player’s seat comes back by the invitation.");
      await (passphrase === null
        ? keys.passphrases.forget(request.params.id, seatId)
        : keys.passphrases.set(request.params.id, seatId, passphrase));
      return {};
    },
  );

  api.get(
    "/knocks",
    {
      schema: {
        tags,
        security: byHost,
        summary: "Those who wait to be let back into a campaign that the computer runs",
        response: answers(described("`{knocks}`")),
      },
    },
    async () => {
      const knocks: Knocking[] = [];
      for (const campaign of knockedAt) {
        const live = await liveCampaigns.of(campaign).catch(() => undefined);
        const waiting = await live?.peek((state) =>
          Object.keys(state.table.computer ? state.table.knocks : {}).flatMap((knock) => {
            const {
              seat = "",
              code = 0,
              allowed = false,
            } = knockAt(state, knock, now().toISOString()) ?? { allowed: true };
            return allowed
              ? []
              : [{ campaign, campaignName: state.table.name, knock, name: playersSeat(state, seat).name, code }];
          }),
        );
        if (!waiting?.length) knockedAt.delete(campaign);
        knocks.push(...(waiting ?? []));
      }
      return { knocks };
    },
  );

  api.post(
    "/campaigns/:id/knocks",
    {
      schema: {
        tags,
        security: byHost,
        params: inCampaign,
        response: answers(z.object({})),
        summary: "The command `answer-knock`, for the host",
        body: z.strictObject({ knock: field.id, yes: z.boolean() }),
      },
    },
    async ({ params, body }) => {
      await (await liveCampaigns.of(params.id)).unattended(newId(), { type: "answer-knock", ...body });
      return {};
    },
  );
}
