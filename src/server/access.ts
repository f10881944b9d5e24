import type { FastifyRequest } from "fastify";
import { checkRole } from "../campaign/decide.ts";
import type { Seat } from "../campaign/state.ts";
import { refuse } from "../kernel/refusal.ts";
import { hashOf } from "../node/secrets.ts";
import type { Sitting } from "./sitting.ts";
import type { Sittings } from "./sittings.ts";
import type { Keys } from "./store/keys.ts";

export const bearerOf = (request: FastifyRequest): string | undefined =>
  /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];

type ToCampaign = FastifyRequest<{ Params: { id: string } }>;

/** Who is this? */
export class Access {
  private readonly hostKeyHash: string;
  private readonly keys: Keys;
  private readonly sittings: Sittings;

  constructor(hostKey: string, keys: Keys, sittings: Sittings) {
    this.hostKeyHash = hashOf(hostKey);
    this.keys = keys;
    this.sittings = sittings;
  }

  /** Hashes are compared, so the time taken tells nothing of the key. */
  isHost(request: FastifyRequest): boolean {
    return hashOf(bearerOf(request) ?? "") === this.hostKeyHash;
  }

  private checkHost(request: FastifyRequest): void {
    if (!this.isHost(request)) {
      refuse("unauthorized", "This needs the host key, which is in the link that the server prints when it starts.");
    }
  }

  /** Hooks that run before a body is read, so that a stranger can send no large one and learns nothing from its refusal. */
  readonly hostOnly = (request: FastifyRequest): Promise<void> => Promise.resolve().then(() => this.checkHost(request));

  readonly storytellerOnly = async (request: FastifyRequest): Promise<void> => {
    await this.storyteller(request as ToCampaign);
  };

  /** A token for another campaign, and a campaign that does not exist, answer like a wrong token. */
  async withToken(campaign: string, token: string | undefined): Promise<{ sitting: Sitting; seatId: string }> {
    const seatId = token === undefined ? undefined : await this.keys.seatWith(campaign, token);
    if (seatId === undefined) refuse("unauthorized", "This link or token does not open a seat in this campaign.");
    return { sitting: await this.sittings.of(campaign), seatId };
  }

  seated(request: ToCampaign) {
    return this.withToken(request.params.id, bearerOf(request));
  }

  async storyteller(request: ToCampaign): Promise<{ sitting: Sitting; seat: Seat }> {
    const { sitting, seatId } = await this.seated(request);
    const seat = await sitting.seat(seatId);
    checkRole(seat.role, "storyteller");
    return { sitting, seat };
  }
}
