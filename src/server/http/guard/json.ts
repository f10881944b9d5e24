import type { FastifyInstance } from "fastify";
import { valuesIn } from "../../../kit/json.ts";
import { Refused } from "../../../kit/refusal.ts";
import { addressOf } from "./address.ts";
import type { Limits } from "./limits.ts";

const SMALL = 4_000;
const MOST_VALUES = 750_000;

const tooMany = { code: "too-large", message: "A request holds at most 750,000 values." };

/** Every table waits while JSON is parsed and checked, and that time follows its values more than its bytes. */
export function boundJson(api: FastifyInstance, limits: Limits): void {
  const parse = api.getDefaultJsonParser("error", "error");
  api.addContentTypeParser("application/json", { parseAs: "string" }, (request, body: string, done) => {
    if (body.length > SMALL) {
      const count = valuesIn(body);
      const { id = addressOf(request) } = request.params as { id?: string };
      const refused = count > MOST_VALUES ? new Refused(tooMany) : limits.takeValues(id, count);
      if (refused) return done(refused);
    }
    void parse(request, body, done);
  });
}
