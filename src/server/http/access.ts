import type { FastifyRequest } from "fastify";
import { checkRole } from "../../campaign/engine/perform.ts";
import type { Seat } from "../../campaign/seats/state.ts";
import { refuse } from "../../kit/refusal.ts";
import { hashOf } from "../../node/secrets.ts";
import type { LiveCampaign } from "../live/campaign.ts";
import type { LiveCampaigns } from "../live/campaigns.ts";
import type { Keys } from "../store/keys.ts";

export const bearerOf = (request: FastifyRequest): string | undefined =>
  /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];

export type ToCampaign = FastifyRequest<{ Params: { id: string } }>;

interface Seated {
  readonly live: LiveCampaign;
  readonly seatId: string;
}

declare module "fastify" {
  interface FastifyRequest {
    /** Set once its token has opened a seat. */
    admitted?: { readonly seated: Seated; readonly campaign: string; readonly at: number };
  }
}

/** A body can be sent slowly, and its token be withdrawn meanwhile. */
const TRUSTED_FOR = 250;

/** Who is this? */
export class Access {
  private readonly hostKeyHash: string;
  private readonly keys: Keys;
  private readonly liveCampaigns: LiveCampaigns;

  constructor(hostKey: string, keys: Keys, liveCampaigns: LiveCampaigns) {
    this.hostKeyHash = hashOf(hostKey);
    this.keys = keys;
    this.liveCampaigns = liveCampaigns;
  }

  /** Hashes are compared, so the time taken tells nothing of the key. */
  isHost(request: FastifyRequest): boolean {
    return hashOf(bearerOf(request) ?? "") === this.hostKeyHash;
  }

  refuseAsNoHost(): never {
    refuse("unauthorized", "This needs the host key, which is in the link that the server prints when it starts.");
  }

  /** A hook that runs before a body is read, so that a player can send no large one. */
  readonly storytellerOnly = async (request: FastifyRequest): Promise<void> => {
    await this.storyteller(request as ToCampaign);
  };

  /** A token for another campaign, and a campaign that does not exist, answer like a wrong token. */
  async withToken(campaign: string, token: string | undefined): Promise<Seated> {
    const seatId = token === undefined ? undefined : await this.keys.seatWith(campaign, token);
    if (seatId === undefined) refuse("unauthorized", "This link or token does not open a seat in this campaign.");
    return { live: await this.liveCampaigns.of(campaign), seatId };
  }

  /** The gate asks first and the route again, for one look at the database. */
  async seated(request: ToCampaign): Promise<Seated> {
    const [{ admitted, params }, at] = [request, performance.now()];
    if (admitted && at - admitted.at < TRUSTED_FOR) return admitted.seated;
    const seated = await this.withToken(params.id, bearerOf(request));
    request.admitted = { seated, campaign: params.id, at };
    return seated;
  }

  async storyteller(request: ToCampaign): Promise<{ live: LiveCampaign; seat: Seat }> {
    const { live, seatId } = await this.seated(request);
    const seat = await live.seat(seatId);
    checkRole(seat.role, "storyteller");
    return { live, seat };
  }
}
