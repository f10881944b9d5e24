import { z } from "zod";
import type { Invitation } from "../../../campaign/protocol.ts";
import * as field from "../../../kit/fields.ts";
import { refuse } from "../../../kit/refusal.ts";
import { roles, SCREEN } from "../../../kit/roles.ts";
import { newId } from "../../../node/secrets.ts";
import { passphraseSchema } from "./returning.ts";
import { answers, type Api, bySeat, inCampaign, type Services } from "./services.ts";

const invitation = z.object({ invite: z.string() });
const seatToken = z.object({ seat: z.string(), token: z.string() });

/** Getting in, and the keys that the Storyteller holds. */
export function seatRoutes(api: Api, { access, liveCampaigns, store, keys, receivers }: Services): void {
  const tags = ["Seats"];
  const common = { tags, security: bySeat, params: inCampaign };
  const config = { pace: "entry" } as const;

  api.post(
    "/invitation",
    {
      config,
      schema: {
        tags,
        summary: "Says which campaign an invitation is to, and who plays there",
        body: z.strictObject({ invite: field.text(200) }),
        response: answers(
          z.object({
            id: z.string(),
            name: z.string(),
            game: z.string(),
            computer: z.boolean(),
            players: z.array(z.object({ id: z.string(), name: z.string(), hasPassphrase: z.boolean() })).readonly(),
          }),
        ),
      },
    },
    async ({ body }): Promise<Invitation> => {
      const campaign = await keys.invitedTo(body.invite);
      const guarded = await keys.passphrases.seatsIn(campaign.id);
      return (await liveCampaigns.of(campaign.id)).peek(({ table: { seats, computer = false } }) => ({
        ...campaign,
        computer,
        players: Object.values(seats).flatMap(({ id, name, role }) =>
          role === "player" ? { id, name, hasPassphrase: guarded.includes(id) } : [],
        ),
      }));
    },
  );

  api.post(
    "/join",
    {
      config,
      schema: {
        tags,
        summary: "Takes a player's seat",
        body: z.strictObject({ invite: field.text(200), name: field.name, passphrase: passphraseSchema.optional() }),
        response: answers(z.object({ id: z.string(), token: z.string() })),
      },
    },
    async ({ body: { invite, name, passphrase } }) => {
      const { id } = await keys.invitedTo(invite);
      const { seat, token } = await (await liveCampaigns.of(id)).admit({ name, role: "player" });
      if (passphrase !== undefined) await keys.passphrases.set(id, seat, passphrase);
      return { id, token };
    },
  );

  api.get(
    "/campaigns/:id/invite",
    { schema: { ...common, summary: "The current invitation (Storyteller)", response: answers(invitation) } },
    async (request) => {
      await access.storyteller(request);
      return { invite: (await store.campaigns.called(request.params.id))?.invite ?? "" };
    },
  );

  api.post(
    "/campaigns/:id/invite",
    { schema: { ...common, summary: "Replaces the invitation (Storyteller)", response: answers(invitation) } },
    async (request) => {
      await access.storyteller(request);
      return { invite: await keys.renewInvite(request.params.id) };
    },
  );

  api.post(
    "/campaigns/:id/seats",
    {
      schema: {
        ...common,
        summary: "Adds a seat in any role (Storyteller)",
        body: z.strictObject({ name: field.name, role: z.enum(roles) }),
        response: answers(seatToken),
      },
    },
    async (request) => (await access.storyteller(request)).live.admit(request.body),
  );

  api.post(
    "/campaigns/:id/seats/:seat/token",
    {
      schema: {
        ...common,
        summary: "Reissues a seat: its old tokens stop working, and its connections close (Storyteller)",
        params: inCampaign.extend({ seat: field.id }),
        response: answers(seatToken),
      },
    },
    async (request) => {
      const { id, seat } = request.params;
      const { live } = await access.storyteller(request);
      if (!(await live.seats()).some((each) => each.id === seat)) refuse("not-found", "There is no such seat.");
      const token = await keys.issue(id, seat, true);
      await receivers.forget(id, seat);
      // Whoever had the old link may have chosen the passphrase, or have been let in and not yet come.
      await keys.passphrases.forget(id, seat);
      const knocks = await live.peek(({ table }) =>
        Object.keys(table.knocks).filter((each) => table.knocks[each]?.seat === seat),
      );
      for (const knock of knocks) await live.unattended(newId(), { type: "answer-knock", knock, yes: false });
      // In turn, after any connection that showed the old token and still waits for its view.
      await live.peek(() => live.watchers.dismiss(seat));
      return { seat, token };
    },
  );

  api.post(
    "/campaigns/:id/screen",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "A token for a shared screen, which reads what every player may know and can do nothing (Storyteller)",
        response: answers(z.object({ token: z.string() })),
      },
    },
    async (request) => {
      await access.storyteller(request);
      return { token: await keys.issue(request.params.id, SCREEN, false) };
    },
  );

  api.post(
    "/campaigns/:id/screen/off",
    {
      schema: {
        ...common,
        summary: "Withdraws every shared screen's token, and closes their connections (Storyteller)",
        response: answers(z.object({})),
      },
    },
    async (request) => {
      const { live } = await access.storyteller(request);
      await keys.withdraw(request.params.id, SCREEN);
      await live.peek(() => live.watchers.dismiss(SCREEN));
      return {};
    },
  );
}
