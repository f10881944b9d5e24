import { ECDH } from "node:crypto";
import { z } from "zod";
import type { WebhookFacts } from "../../../campaign/protocol.ts";
import { refuse, refuseIf } from "../../../kit/refusal.ts";
import { CHANNEL } from "../../store/receivers.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

const address = z.string().trim().max(2000);

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, "prime256v1", "base64url").length === Buffer.from(key, "base64url").length;
  } catch {
    return false;
  }
}

const subscription = z.object({
  endpoint: address,
  keys: z.object({
    p256dh: z.base64url().max(100).refine(isPublicKey, "must be a P-256 public key"),
    auth: z.base64url().length(22, "must be 16 bytes"),
  }),
  path: z
    .string()
    .regex(/^\/(\w[\w/-]{0,200})?$/, "must be a path on this server")
    .default("/")
    .describe("The page that a notice opens."),
});

/** How “it is your turn” reaches people who have closed the page. */
export function noticeRoutes(api: Api, { access, receivers, notifier }: Services): void {
  const common = { tags: ["Notices"], security: bySeat, params: inCampaign };
  const subscribed = answers(z.object({ subscribed: z.boolean() }));
  const facts = answers(described("`{host, problem}`. Both are `null` where there is none."));

  async function webhookOf(campaign: string): Promise<WebhookFacts> {
    const [webhook] = await receivers.of(campaign, CHANNEL);
    return { host: webhook ? new URL(webhook.url).host : null, problem: webhook?.problem ?? null };
  }

  api.get(
    "/campaigns/:id/push",
    {
      schema: {
        ...common,
        summary: "The server's Web Push key, and the endpoints that this seat has subscribed",
        response: answers(z.object({ key: z.string(), endpoints: z.array(z.string()) })),
      },
    },
    async (request) => {
      const devices = await receivers.of(request.params.id, (await access.seated(request)).seatId);
      return { key: (await receivers.pushKeys()).publicKey, endpoints: devices.map(({ url }) => url) };
    },
  );

  api.post(
    "/campaigns/:id/push",
    {
      schema: {
        ...common,
        summary: "Subscribes a device to this seat's turns",
        body: subscription,
        response: subscribed,
      },
    },
    async (request) => {
      const { seatId } = await access.seated(request);
      const { endpoint, ...device } = request.body;
      refuseIf(notifier.whyNotCall(endpoint));
      await receivers.add(request.params.id, seatId, endpoint, { ...device, origin: request.headers.origin });
      return { subscribed: true };
    },
  );

  api.post(
    "/campaigns/:id/push/off",
    {
      schema: {
        ...common,
        summary: "Unsubscribes a device",
        body: z.object({ endpoint: address }),
        response: subscribed,
      },
    },
    async (request) => {
      await receivers.forget(request.params.id, (await access.seated(request)).seatId, request.body.endpoint);
      return { subscribed: false };
    },
  );

  api.get(
    "/campaigns/:id/webhook",
    { schema: { ...common, summary: "Where the campaign's webhook points (Storyteller)", response: facts } },
    async (request) => {
      await access.storyteller(request);
      return webhookOf(request.params.id);
    },
  );

  api.post(
    "/campaigns/:id/webhook",
    {
      schema: {
        ...common,
        summary: "Sets the campaign's Discord-compatible webhook. `null` removes it (Storyteller)",
        body: z.strictObject({ url: address.nullable() }),
        response: facts,
      },
    },
    async (request) => {
      await access.storyteller(request);
      const { params, body } = request;
      if (body.url === null) await receivers.forget(params.id, CHANNEL);
      else {
        refuseIf(notifier.whyNotCall(body.url));
        await receivers.add(params.id, CHANNEL, body.url);
      }
      return webhookOf(params.id);
    },
  );

  api.post(
    "/campaigns/:id/webhook/test",
    {
      config: { pace: "rare" },
      schema: {
        ...common,
        summary: "Sends the webhook a test message, and waits for its answer (Storyteller)",
        response: facts,
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      const [webhook] = await receivers.of(request.params.id, CHANNEL);
      if (!webhook) refuse("not-found", "This campaign has no webhook.");
      const title = await live.read(seat.id, ({ table }) => table.name);
      await notifier.deliver(webhook, { title, text: "This channel will be told whose turn it is." });
      return webhookOf(request.params.id);
    },
  );
}
