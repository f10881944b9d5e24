import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import type { ServerFacts } from "../../../campaign/protocol.ts";
import * as field from "../../../kit/fields.ts";
import type { Catalog } from "../../../node/catalog.ts";
import type { Forecasters } from "../../../node/forecasters.ts";
import type { Uploads } from "../../../node/pictures.ts";
import type { Health } from "../../jobs/health.ts";
import type { Notifier } from "../../jobs/notifier.ts";
import type { LiveCampaigns } from "../../live/campaigns.ts";
import type { PolledLine } from "../../live/polled-line.ts";
import { Reach } from "../../reach/reach.ts";
import type { Keys } from "../../store/keys.ts";
import type { Pictures } from "../../store/pictures.ts";
import type { Receivers } from "../../store/receivers.ts";
import type { Store } from "../../store/store.ts";
import type { Access } from "../access.ts";
import type { Limits } from "../guard/limits.ts";
import type { Events } from "../logging.ts";

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Services {
  readonly access: Access;
  readonly catalog: Catalog;
  readonly limits: Limits;
  readonly events: Events;
  readonly liveCampaigns: LiveCampaigns;
  readonly store: Store;
  /** The data folder. */
  readonly data: string;
  readonly keys: Keys;
  readonly receivers: Receivers;
  readonly notifier: Notifier;
  readonly uploads: Uploads;
  readonly pictures: Pictures;
  readonly forecasters: Forecasters;
  readonly polled: Map<string, PolledLine>;
  readonly health: Health;
  readonly reach: Reach;
  /** Restarts the server on a backup. */
  readonly restore: (file: string) => void;
  /** Has the job runner look for work. */
  readonly wakeJobs: () => void;
  /** The database could not be opened at all, and `store` is an empty stand-in. */
  readonly standIn: boolean;
  readonly facts: () => ServerFacts;
  readonly now: () => Date;
}

export const inCampaign = z.object({ id: field.id });

export const bySeat = [{ seat: [] }];
export const byHost = [{ hostKey: [] }];

const refused = z.object({ error: z.object({ code: z.string(), message: z.string() }) }).describe("A refusal.");

const unavailable = refused.describe(
  "The disk is full, the database is away or the server is stopping. Send it again, a command with the same `id`.",
);

/** A route's answers, for the API's description. */
export const answers = <Schema extends z.ZodType>(ok: Schema) => ({ 200: ok, "4xx": refused, 503: unavailable });

/** An answer whose fields are set out in docs/api.md. */
export const described = (text: string) => z.unknown().describe(text);

export const entries = z.array(described("A post or a card.")).readonly();
