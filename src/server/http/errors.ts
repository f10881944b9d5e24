import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { refusal, type Refusal, Refused } from "../../kit/refusal.ts";
import { DAMAGED, isDamage, outageOf } from "../store/outages.ts";
import { TooFast } from "./guard/limits.ts";

const statuses: Record<string, number> = {
  unauthorized: 401,
  forbidden: 403,
  "foreign-origin": 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "not-json": 415,
  "rate-limit": 429,
  unavailable: 503,
};

/** The client's faults that Fastify or the database finds. */
const foundElsewhere: Record<string, Refusal> = {
  "22021": refusal("invalid", "A name or an id cannot hold a NUL."),
  FST_ERR_CTP_BODY_TOO_LARGE: refusal(
    "too-large",
    "A request takes at most 1 MB, and a post at most 50,000 characters.",
  ),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: refusal("not-json", "The body must be JSON, sent as application/json."),
  FST_ERR_CTP_INVALID_JSON_BODY: refusal("invalid", "The body is not valid JSON."),
  FST_ERR_CTP_EMPTY_JSON_BODY: refusal("invalid", "The body is empty, and must be JSON."),
};

export const isRefusalOfAccess = (error: unknown): error is Refused =>
  error instanceof Refused && [401, 403, 429].includes(statuses[error.code] ?? 400);

export const sendRefusal = (reply: FastifyReply, { code, message }: Refusal) =>
  reply.status(statuses[code] ?? 400).send({ error: { code, message } });

/** Every fault of the client's is a 4xx with its cause. Anything else is logged, and its details stay here. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, statusCode = 500 } = error;
  const known = error instanceof Refused ? error : foundElsewhere[code];
  if (error instanceof TooFast) void reply.header("retry-after", error.seconds);
  if (known) return void sendRefusal(reply, known);
  if (statusCode < 500) return void reply.status(statusCode).send({ error: { code: "invalid", message } });
  request.log.error({ route: request.routeOptions.url, campaign: request.admitted?.campaign, err: error });
  const outage = isDamage(error) ? DAMAGED : outageOf(error);
  if (outage) return void sendRefusal(reply.header("retry-after", 2), outage);
  void reply
    .status(500)
    .send({ error: { code: "fault", message: "Realms hit a fault of its own, and changed nothing." } });
}
