import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { SCREEN } from "../../../kit/roles.ts";
import { refuse, Refused } from "../../../kit/refusal.ts";
import type { Access, ToCampaign } from "../access.ts";
import { addressOf } from "./address.ts";
import { type Limits, type PaceName, TooFast } from "./limits.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** How often one seat may call the route. Without it, `ordinary`. */
    pace?: PaceName;
    /** It answers also where the database cannot be opened. */
    withoutDatabase?: boolean;
    /** It is a POST that changes nothing, so the shared screen may call it too. */
    onlyReads?: boolean;
  }
}

/** A shorter answer is paid for by the count of requests. */
const SLIGHT = 8_000;

/**
 * Gives every route the check that its description promises, and a rate limit. They run before a body is read, so that
 * a stranger can send no large one. A seat is counted as itself, so that no stranger at its address can use up its share.
 */
export function addGate(api: FastifyInstance, access: Access, limits: Limits): void {
  function gateOf({ schema, config, bodyLimit, wsHandler }: RouteOptions) {
    const { pace = "ordinary", onlyReads = false } = config ?? {};
    // A WebSocket may give its token later.
    const keys = wsHandler ? [] : (schema?.security ?? []).flatMap((each) => Object.keys(each));
    const [bySeat, byHost] = [keys.includes("seat"), keys.includes("hostKey")];

    async function admit(request: ToCampaign, reply: FastifyReply): Promise<TooFast | undefined> {
      if (byHost && access.isHost(request)) return limits.take("ordinary", "the host");
      if (!bySeat) return byHost ? access.refuseAsNoHost() : limits.take(pace, addressOf(request));
      const { id } = request.params;
      const { seatId } = await access.seated(request);
      if (seatId === SCREEN && request.method !== "GET" && !onlyReads)
        refuse("forbidden", "A shared screen can only watch.");
      // An imported copy has the same seats as its original.
      const tooFast = limits.overworked(id + seatId, id) ?? limits.take(pace, id + seatId, id);
      if (tooFast || bodyLimit === undefined || reply.raw.destroyed) return tooFast;
      return limits.largeBodies.enter(id, reply.raw) ? undefined : new TooFast("4 large requests at once", 1000);
    }

    return async (request: FastifyRequest, reply: FastifyReply) => {
      let tooFast;
      try {
        tooFast = await admit(request as ToCampaign, reply);
      } catch (error) {
        throw (error instanceof Refused && limits.take("entry", `refused ${addressOf(request)}`)) || error;
      }
      if (tooFast) throw tooFast;
    };
  }

  api.addHook("onSend", (request, _reply, payload, done) => {
    const { admitted } = request;
    if (admitted && typeof payload === "string" && payload.length > SLIGHT) {
      const { campaign, seated } = admitted;
      limits.chargeWork(
        campaign + seated.seatId,
        campaign,
        payload.length,
        request.routeOptions.config.pace === "command",
      );
    }
    done();
  });
  api.addHook("onRoute", (route) => {
    route.onRequest = [gateOf(route), ...[route.onRequest ?? []].flat()];
  });
}
